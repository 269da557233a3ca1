-- Set when the role was a host's own. The record outlives the city that defined it.
ALTER TABLE results ADD COLUMN role_name TEXT;
ALTER TABLE results ADD COLUMN role_picture TEXT;
