BEGIN;

-- Both go by uid, since after a restore a row's id can be another child's or another class's.
CREATE TABLE family_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- A phone's cookie holds it, so it is never used again.
    child_uid TEXT NOT NULL UNIQUE,
    token TEXT NOT NULL UNIQUE
);

CREATE TABLE class_pins (class_uid TEXT PRIMARY KEY, hashed TEXT NOT NULL UNIQUE);

PRAGMA user_version = 4;
COMMIT;
