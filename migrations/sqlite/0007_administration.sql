-- What every page shows above itself.
CREATE TABLE bulletin (
    singleton BIGINT PRIMARY KEY CHECK (singleton = 1),
    edition BIGINT NOT NULL,
    announcement TEXT NOT NULL,
    maintenance BIGINT NOT NULL
);
INSERT INTO bulletin (singleton, edition, announcement, maintenance) VALUES (1, 0, '', 0);

-- Reported lines of chat. They have no foreign keys, so that deleting a city does not delete the evidence.
CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    -- A digest of who reported what, so that a second tap adds nothing.
    matter TEXT NOT NULL UNIQUE,
    created BIGINT NOT NULL,
    city TEXT NOT NULL,
    city_name TEXT NOT NULL,
    -- Not from the city's open channel. While the game runs, all from `reporter` to `evidence` is then its secret.
    hidden BIGINT NOT NULL,
    reporter TEXT NOT NULL,
    -- Empty when no account is known to have written the line.
    speaker TEXT NOT NULL,
    speaker_name TEXT NOT NULL,
    line TEXT NOT NULL,
    evidence TEXT NOT NULL,
    -- 'open', 'upheld' or 'dismissed'.
    state TEXT NOT NULL DEFAULT 'open'
);
CREATE INDEX reports_by_state ON reports (state, created);

CREATE INDEX people_by_age ON people (created);
CREATE INDEX people_by_name ON people (LOWER(name));
CREATE INDEX cities_by_age ON cities (created);
CREATE INDEX cities_by_start ON cities (started);
CREATE INDEX audit_by_actor ON audit (actor);
CREATE INDEX audit_by_person ON audit (person);
CREATE INDEX audit_by_city ON audit (city);
