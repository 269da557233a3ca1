-- A browser that has opened /tv lately. It only leads the TV to its city, whose own state says which TVs it lets in.
CREATE TABLE tvs (
    -- Of the token in its cookie.
    digest TEXT PRIMARY KEY,
    -- Set until a host has entered it.
    code TEXT UNIQUE,
    city TEXT,
    expires BIGINT NOT NULL
);
CREATE INDEX tvs_by_expiry ON tvs (expires);

-- The private notes of a friend on a shared phone, who has no row among the people.
CREATE TABLE friend_notes (
    city TEXT NOT NULL REFERENCES cities (id) ON DELETE CASCADE,
    friend TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (city, friend)
);
