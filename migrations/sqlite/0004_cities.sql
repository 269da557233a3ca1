-- A later table that names a city or a person does so ON DELETE CASCADE, or with no key if it is to outlive them.

ALTER TABLE cities ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- A host need not be a resident.
ALTER TABLE cities ADD COLUMN host TEXT NOT NULL DEFAULT '';
ALTER TABLE cities ADD COLUMN host_name TEXT NOT NULL DEFAULT '';
-- 'lobby', 'running' or 'over'.
ALTER TABLE cities ADD COLUMN stage TEXT NOT NULL DEFAULT 'lobby';
-- 'open', 'password' or 'request'.
ALTER TABLE cities ADD COLUMN door TEXT NOT NULL DEFAULT 'open';
ALTER TABLE cities ADD COLUMN started BIGINT;
ALTER TABLE cities ADD COLUMN ended BIGINT;
-- Its name, host and description, with no capitals or accents.
ALTER TABLE cities ADD COLUMN search TEXT NOT NULL DEFAULT '';
-- When a forgotten lobby is deleted, or a finished or resting game gives up its code.
ALTER TABLE cities ADD COLUMN expires BIGINT;
CREATE INDEX cities_by_host ON cities (host);
CREATE INDEX cities_by_expiry ON cities (expires);
CREATE INDEX residents_by_city ON residents (city);
CREATE INDEX guests_by_age ON people (created) WHERE name_spelling IS NULL;

CREATE TABLE setups (
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    -- The name with no capitals or accents.
    folded TEXT NOT NULL,
    name TEXT NOT NULL,
    settings TEXT NOT NULL,
    PRIMARY KEY (person, folded)
);
