-- The face that they have chosen, as `Face` writes it.
ALTER TABLE people ADD COLUMN face TEXT COLLATE "C";

CREATE TRIGGER people_face_has_editions AFTER UPDATE OF face ON people
FOR EACH ROW EXECUTE FUNCTION next_edition();
