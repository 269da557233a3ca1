-- They go when their writer loses the seat. They have no time, which could show when a result was learned.
CREATE TABLE notes (
    person TEXT NOT NULL,
    city TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (person, city),
    FOREIGN KEY (person, city) REFERENCES residents (person, city) ON DELETE CASCADE
);

-- The last line of chat in each day or night. The lobby is turn -1.
CREATE TABLE chat_turns (
    city TEXT NOT NULL REFERENCES cities (id) ON DELETE CASCADE,
    turn BIGINT NOT NULL,
    last_line BIGINT NOT NULL,
    PRIMARY KEY (city, turn)
);

CREATE TABLE replay_links (
    city TEXT PRIMARY KEY REFERENCES cities (id) ON DELETE CASCADE,
    token TEXT NOT NULL UNIQUE
);

-- One for each person in a game that a team won. It outlives its city, so that no host can delete a loss.
CREATE TABLE results (
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    city TEXT NOT NULL,
    city_name TEXT NOT NULL,
    ended BIGINT NOT NULL,
    -- As dealt.
    role TEXT NOT NULL,
    -- At the end.
    team TEXT NOT NULL,
    won BIGINT NOT NULL,
    with_bots BIGINT NOT NULL,
    PRIMARY KEY (person, city)
);
CREATE INDEX results_by_city ON results (city);
