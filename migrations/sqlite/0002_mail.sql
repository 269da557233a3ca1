-- In lower case. An address counts for nothing until it is confirmed, so several people may claim the same one.
ALTER TABLE people ADD COLUMN address TEXT;
ALTER TABLE people ADD COLUMN pending_address TEXT;
CREATE UNIQUE INDEX people_by_address ON people (address);

-- Secrets that the site makes for itself, once.
CREATE TABLE site_keys (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    person TEXT REFERENCES people (id) ON DELETE CASCADE,
    mailing TEXT NOT NULL,
    letter TEXT NOT NULL,
    created BIGINT NOT NULL,
    -- queued, sent, failed or dropped.
    state TEXT NOT NULL,
    -- The next try. Claiming a letter moves it, so that another courier takes over after a crash.
    due BIGINT NOT NULL,
    claim TEXT NOT NULL DEFAULT '',
    tries BIGINT NOT NULL DEFAULT 0,
    -- What went wrong last, in the mail server's words.
    cause TEXT NOT NULL DEFAULT '',
    -- When the Super Admin last saw its sealed link.
    opened BIGINT
);
CREATE INDEX outbox_by_due ON outbox (state, due);
CREATE INDEX outbox_by_age ON outbox (created);
CREATE INDEX outbox_by_address ON outbox (address);
CREATE INDEX outbox_by_person ON outbox (person);

CREATE TABLE unsubscribed (
    address TEXT NOT NULL,
    mailing TEXT NOT NULL,
    PRIMARY KEY (address, mailing)
);

-- Links that confirm an address or reset a password. A used one stays, expired, for as long as its letter.
CREATE TABLE mailed_links (
    digest TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    address TEXT NOT NULL,
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    -- The digest of the account's password hash when the link was made.
    stamp TEXT NOT NULL,
    letter TEXT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX mailed_links_by_person ON mailed_links (person);

-- Each time that such a link was asked for, whether or not one was sent.
CREATE TABLE links_asked (
    address TEXT NOT NULL,
    purpose TEXT NOT NULL,
    asked BIGINT NOT NULL
);
CREATE INDEX links_asked_by_address ON links_asked (address, purpose, asked);

CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    city TEXT NOT NULL REFERENCES cities (id) ON DELETE CASCADE,
    -- The address or the account's name that the host gave.
    invitee TEXT NOT NULL,
    -- Set when it was made out to an address.
    address TEXT,
    -- The account that it was made out to, or that has taken it.
    person TEXT REFERENCES people (id) ON DELETE CASCADE,
    -- What the pasted list called them, offered as a newcomer's name.
    called TEXT NOT NULL,
    -- waiting, accepted, declined or cancelled.
    state TEXT NOT NULL,
    letter TEXT NOT NULL,
    sent BIGINT NOT NULL,
    UNIQUE (city, invitee)
);
CREATE INDEX invitations_by_address ON invitations (address);
CREATE INDEX invitations_by_person ON invitations (person);

-- What counts towards a host's daily limit. It outlives the city, and `n` settles a race for the last ones.
CREATE TABLE invitations_sent (
    host TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    n BIGINT NOT NULL,
    sent BIGINT NOT NULL,
    PRIMARY KEY (host, n)
);
