-- Times are milliseconds since the Unix epoch. Flags are 0 or 1.

-- A guest has neither a password nor name keys, so guests may share a name.
CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_spelling TEXT UNIQUE,
    name_looks TEXT UNIQUE,
    password TEXT,
    created BIGINT NOT NULL
);

-- It has room for one row, which is what settles a race for the first account.
CREATE TABLE super_admin (
    singleton BIGINT PRIMARY KEY CHECK (singleton = 1),
    person TEXT NOT NULL REFERENCES people (id)
);

CREATE TABLE sessions (
    digest TEXT PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people (id),
    expires BIGINT NOT NULL
);
CREATE INDEX sessions_by_expiry ON sessions (expires);

-- What lists and the sweeper need to know of a city without loading it.
CREATE TABLE cities (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    created BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    -- A listed lobby.
    is_open BIGINT NOT NULL,
    is_over BIGINT NOT NULL,
    card TEXT NOT NULL,
    -- When it next has something to do. Secret, since it may be a fuse.
    due BIGINT,
    -- Time lost to outages that its journal does not yet give back.
    owed BIGINT NOT NULL
);
CREATE INDEX cities_by_due ON cities (due);
CREATE INDEX open_cities ON cities (is_open, changed);

CREATE TABLE residents (
    person TEXT NOT NULL REFERENCES people (id),
    city TEXT NOT NULL REFERENCES cities (id),
    PRIMARY KEY (person, city)
);

CREATE TABLE journal (
    city TEXT NOT NULL REFERENCES cities (id),
    seq BIGINT NOT NULL,
    happened BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (city, seq)
);

-- A city as it was after the journal's row `seq`.
CREATE TABLE snapshots (
    city TEXT PRIMARY KEY REFERENCES cities (id),
    seq BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- `n` rises across all the rooms of a city.
CREATE TABLE chat (
    city TEXT NOT NULL REFERENCES cities (id),
    n BIGINT NOT NULL,
    room TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (city, n)
);
CREATE INDEX chat_by_room ON chat (city, room, n);

-- When the server was last known to be up.
CREATE TABLE heartbeat (
    singleton BIGINT PRIMARY KEY CHECK (singleton = 1),
    beat BIGINT
);
INSERT INTO heartbeat (singleton, beat) VALUES (1, NULL);
