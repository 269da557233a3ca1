-- The face that they have chosen, as `Face` writes it.
ALTER TABLE people ADD COLUMN face TEXT;

CREATE TRIGGER people_face_is_an_edition AFTER UPDATE OF face ON people
BEGIN UPDATE editions SET accounts = accounts + 1; END;
