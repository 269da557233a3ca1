-- All the time for which the site has ever been down, and how much of it a city's `due` allows for.
-- A live city is owed the difference, and journals it when it is next at work.
ALTER TABLE heartbeat ADD COLUMN downtime BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cities RENAME COLUMN owed TO downtime;
CREATE INDEX live_cities_by_due ON cities ((due - downtime)) WHERE scheduled = 0;
CREATE INDEX scheduled_cities_by_due ON cities (due) WHERE scheduled = 1;

-- When it was found damaged, less the site's downtime until then.
ALTER TABLE cities ADD COLUMN set_aside BIGINT;

-- The session that this one replaced, whose pages stay open.
ALTER TABLE sessions ADD COLUMN forerunner TEXT;
CREATE INDEX sessions_by_forerunner ON sessions (forerunner);

-- Uploaded language packs, each file in base64.
CREATE TABLE packs (
    file TEXT PRIMARY KEY,
    content TEXT NOT NULL
);

-- The next three hold nothing lasting, and stay empty on SQLite.
-- One for each commit that changed cities, with spaces between their ids.
CREATE TABLE stirs (
    n BIGINT PRIMARY KEY,
    writer BIGINT NOT NULL,
    cities TEXT NOT NULL
);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    seen BIGINT NOT NULL
);

-- Who has a city open. A stranger's `person` is empty.
CREATE TABLE pages (
    city TEXT NOT NULL,
    node TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    person TEXT NOT NULL,
    PRIMARY KEY (city, node, person)
);

-- By these a server tells whether what it keeps in memory still holds.
CREATE TABLE editions (
    singleton BIGINT PRIMARY KEY CHECK (singleton = 1),
    accounts BIGINT NOT NULL,
    packs BIGINT NOT NULL
);
INSERT INTO editions (singleton, accounts, packs) VALUES (1, 0, 0);

-- Whatever could change who a session stands for, or what they may do.
CREATE TRIGGER people_update_is_an_edition AFTER UPDATE OF name, name_spelling, role, suspended, deleted ON people
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER sessions_update_is_an_edition AFTER UPDATE OF guise, expires ON sessions
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER sessions_delete_is_an_edition AFTER DELETE ON sessions
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER grants_insert_is_an_edition AFTER INSERT ON grants
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER grants_update_is_an_edition AFTER UPDATE ON grants
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER grants_delete_is_an_edition AFTER DELETE ON grants
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER credits_insert_is_an_edition AFTER INSERT ON credits
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER credits_update_is_an_edition AFTER UPDATE ON credits
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER credits_delete_is_an_edition AFTER DELETE ON credits
BEGIN UPDATE editions SET accounts = accounts + 1; END;
CREATE TRIGGER super_admin_insert_is_an_edition AFTER INSERT ON super_admin
BEGIN UPDATE editions SET accounts = accounts + 1; END;
