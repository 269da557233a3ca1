-- One row for each IRC network that the bot has been on, under its name in the settings file.
CREATE TABLE irc_networks (
    name TEXT COLLATE "C" PRIMARY KEY,
    server TEXT COLLATE "C" NOT NULL,
    channel TEXT COLLATE "C" NOT NULL,
    -- The node that holds the connection. On PostgreSQL its lease runs from `seen`, by the database's clock.
    node TEXT COLLATE "C" NOT NULL,
    seen BIGINT NOT NULL,
    state TEXT COLLATE "C" NOT NULL,
    error TEXT COLLATE "C",
    error_at BIGINT,
    -- What the channel has chosen for its next game, as JSON.
    choices TEXT COLLATE "C",
    -- The channel's city, and the number of the last line of its chat that the channel has been told.
    city TEXT COLLATE "C",
    told BIGINT NOT NULL DEFAULT 0
);
