BEGIN;

CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    paired_at REAL NOT NULL,
    class_id INTEGER
);

PRAGMA application_id = 0x4B476172;
PRAGMA user_version = 1;
COMMIT;
