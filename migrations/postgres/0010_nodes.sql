-- All the time for which the site has ever been down, and how much of it a city's `due` allows for.
-- A live city is owed the difference, and journals it when it is next at work.
ALTER TABLE heartbeat ADD COLUMN downtime BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cities RENAME COLUMN owed TO downtime;
CREATE INDEX live_cities_by_due ON cities ((due - downtime)) WHERE scheduled = 0;
CREATE INDEX scheduled_cities_by_due ON cities (due) WHERE scheduled = 1;

-- When it was found damaged, less the site's downtime until then.
ALTER TABLE cities ADD COLUMN set_aside BIGINT;

-- The session that this one replaced, whose pages stay open.
ALTER TABLE sessions ADD COLUMN forerunner TEXT COLLATE "C";
CREATE INDEX sessions_by_forerunner ON sessions (forerunner);

-- Uploaded language packs, each file in base64.
CREATE TABLE packs (
    file TEXT COLLATE "C" PRIMARY KEY,
    content TEXT COLLATE "C" NOT NULL
);

-- The next three hold nothing lasting, and stay empty on SQLite.
-- One for each commit that changed cities, with spaces between their ids.
CREATE TABLE stirs (
    n BIGINT PRIMARY KEY,
    writer BIGINT NOT NULL,
    cities TEXT COLLATE "C" NOT NULL
);

CREATE TABLE nodes (
    id TEXT COLLATE "C" PRIMARY KEY,
    seen BIGINT NOT NULL
);

-- Who has a city open. A stranger's `person` is empty.
CREATE TABLE pages (
    city TEXT COLLATE "C" NOT NULL,
    node TEXT COLLATE "C" NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    person TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (city, node, person)
);

-- By these a server tells whether what it keeps in memory still holds.
CREATE TABLE editions (
    singleton BIGINT PRIMARY KEY CHECK (singleton = 1),
    accounts BIGINT NOT NULL,
    packs BIGINT NOT NULL
);
INSERT INTO editions (singleton, accounts, packs) VALUES (1, 0, 0);

CREATE FUNCTION next_edition() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE editions SET accounts = accounts + 1;
    RETURN NULL;
END $$;
-- Whatever could change who a session stands for, or what they may do.
CREATE TRIGGER people_has_editions AFTER UPDATE OF name, name_spelling, role, suspended, deleted ON people
FOR EACH ROW EXECUTE FUNCTION next_edition();
CREATE TRIGGER sessions_has_editions AFTER UPDATE OF guise, expires OR DELETE ON sessions
FOR EACH ROW EXECUTE FUNCTION next_edition();
CREATE TRIGGER grants_has_editions AFTER INSERT OR UPDATE OR DELETE ON grants
FOR EACH ROW EXECUTE FUNCTION next_edition();
CREATE TRIGGER credits_has_editions AFTER INSERT OR UPDATE OR DELETE ON credits
FOR EACH ROW EXECUTE FUNCTION next_edition();
CREATE TRIGGER super_admin_has_editions AFTER INSERT ON super_admin
FOR EACH ROW EXECUTE FUNCTION next_edition();
