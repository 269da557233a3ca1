-- The app role that an account has without a grant. It says nothing of a guest or of the Super Admin.
ALTER TABLE people ADD COLUMN role TEXT NOT NULL DEFAULT 'game_creator'
    CHECK (role IN ('applicant', 'user', 'game_creator', 'admin'));
-- Whether a sign-up rule may still set the role, when an address is confirmed.
ALTER TABLE people ADD COLUMN awaits_rule BIGINT NOT NULL DEFAULT 0;
-- Since when.
ALTER TABLE people ADD COLUMN suspended BIGINT;

-- Whom this session's owner is impersonating.
ALTER TABLE sessions ADD COLUMN guise TEXT;
CREATE INDEX sessions_of_people ON sessions (person);

CREATE TABLE grants (
    id TEXT PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people (id),
    role TEXT NOT NULL CHECK (role IN ('user', 'game_creator', 'admin')),
    until BIGINT NOT NULL,
    note TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX grants_by_person ON grants (person, until);

CREATE TABLE credits (
    id TEXT PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people (id),
    note TEXT NOT NULL,
    created BIGINT NOT NULL,
    -- What it was spent on, which may since have been deleted.
    city TEXT UNIQUE
);
CREATE INDEX credits_by_person ON credits (person, city);

-- Who may register, and the role of a newcomer whom no rule fits.
CREATE TABLE sign_up (
    singleton BIGINT PRIMARY KEY CHECK (singleton = 1),
    mode TEXT NOT NULL,
    role TEXT NOT NULL
);
INSERT INTO sign_up (singleton, mode, role) VALUES (1, 'open', 'game_creator');

CREATE TABLE sign_up_rules (
    id TEXT PRIMARY KEY,
    pattern TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    priority BIGINT NOT NULL,
    enabled BIGINT NOT NULL
);

-- Links that let people register. While one with the role 'super_admin' is here, the first account needs it.
CREATE TABLE passes (
    digest TEXT PRIMARY KEY,
    role TEXT NOT NULL,
    note TEXT NOT NULL,
    places BIGINT NOT NULL,
    used BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

-- It has names beside its ids, and no foreign keys, so that it outlives what it speaks of.
CREATE TABLE audit (
    n INTEGER PRIMARY KEY,
    happened BIGINT NOT NULL,
    actor TEXT NOT NULL,
    actor_name TEXT NOT NULL,
    deed TEXT NOT NULL,
    person TEXT NOT NULL DEFAULT '',
    person_name TEXT NOT NULL DEFAULT '',
    city TEXT NOT NULL DEFAULT '',
    city_name TEXT NOT NULL DEFAULT '',
    detail TEXT NOT NULL DEFAULT ''
);
CREATE TRIGGER audit_is_not_edited BEFORE UPDATE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log only grows'); END;
CREATE TRIGGER audit_is_not_shortened BEFORE DELETE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log only grows'); END;

-- The hall refuses all of these first. They are here for the route that forgets to ask.
CREATE TRIGGER super_admin_is_not_replaced BEFORE UPDATE ON super_admin
BEGIN SELECT RAISE(ABORT, 'the Super Admin stays'); END;
CREATE TRIGGER super_admin_is_not_removed BEFORE DELETE ON super_admin
BEGIN SELECT RAISE(ABORT, 'the Super Admin stays'); END;
CREATE TRIGGER super_admin_is_not_locked_out BEFORE UPDATE ON people
WHEN OLD.id IN (SELECT person FROM super_admin)
    AND (NEW.suspended IS NOT NULL OR NEW.password IS NULL OR NEW.name_spelling IS NULL)
BEGIN SELECT RAISE(ABORT, 'the Super Admin stays'); END;

-- Inserting its row again breaks a unique key, which is how a write calls itself off. See `conflict_if!`.
CREATE TABLE tripwire (singleton BIGINT PRIMARY KEY);
INSERT INTO tripwire (singleton) VALUES (1);
