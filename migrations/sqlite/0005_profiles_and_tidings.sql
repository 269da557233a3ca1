-- A deleted account stays as a blank row, so that finished cities keep their seats.
ALTER TABLE people ADD COLUMN deleted BIGINT;

-- Deleted accounts that have yet to leave their cities.
CREATE TABLE leavers (
    person TEXT PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE
);

-- Both are NULL until the session opens its first page.
ALTER TABLE sessions ADD COLUMN seen BIGINT;
ALTER TABLE sessions ADD COLUMN agent TEXT;

CREATE TABLE preferences (
    person TEXT PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    language TEXT,
    zone TEXT,
    -- What their browser last showed, which counts until they choose.
    browser_language TEXT,
    browser_zone TEXT,
    auto_join BIGINT NOT NULL DEFAULT 0,
    -- One bit for each occasion and medium.
    unwanted BIGINT NOT NULL DEFAULT 0,
    -- Minutes after midnight.
    quiet_from BIGINT,
    quiet_until BIGINT
);

-- Cities of which a person wants to hear nothing.
CREATE TABLE hushed (
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    city TEXT NOT NULL REFERENCES cities (id) ON DELETE CASCADE,
    PRIMARY KEY (person, city)
);
CREATE INDEX hushed_by_city ON hushed (city);

CREATE TABLE follows (
    follower TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    host TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    PRIMARY KEY (follower, host)
);
CREATE INDEX follows_by_host ON follows (host);

-- A browser that takes pushes. It stops with its session.
CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    session TEXT NOT NULL UNIQUE REFERENCES sessions (digest) ON DELETE CASCADE,
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    public_key TEXT NOT NULL,
    auth TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_person ON push_subscriptions (person);

-- Something to tell, written with the change that it tells of.
CREATE TABLE tidings (
    id TEXT PRIMARY KEY,
    city TEXT REFERENCES cities (id) ON DELETE CASCADE,
    -- NULL when the city says who hears it.
    person TEXT REFERENCES people (id) ON DELETE CASCADE,
    tiding TEXT NOT NULL,
    -- NULL once its deliveries are written.
    due BIGINT,
    stale BIGINT NOT NULL
);
CREATE INDEX tidings_by_due ON tidings (due);
CREATE INDEX tidings_by_staleness ON tidings (stale);
CREATE INDEX tidings_by_city ON tidings (city);
CREATE INDEX tidings_by_person ON tidings (person);

-- One tiding on its way to one mailbox or browser.
CREATE TABLE deliveries (
    tiding TEXT NOT NULL REFERENCES tidings (id) ON DELETE CASCADE,
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    -- Empty for mail.
    endpoint TEXT NOT NULL,
    -- NULL once it is done with.
    due BIGINT,
    tries BIGINT NOT NULL,
    -- Its mail in the outbox.
    letter TEXT,
    PRIMARY KEY (tiding, person, endpoint)
);
CREATE INDEX deliveries_by_due ON deliveries (due);
CREATE INDEX deliveries_by_person ON deliveries (person);
