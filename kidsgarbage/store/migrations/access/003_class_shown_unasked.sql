BEGIN;

-- The class that was the only one, which a device goes on showing when a second comes.
ALTER TABLE devices ADD unasked_class_id INTEGER;

PRAGMA user_version = 3;
COMMIT;
