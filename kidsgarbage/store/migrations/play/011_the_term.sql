BEGIN;

CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    child_id INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    strand TEXT,
    upto INTEGER
);
CREATE INDEX notes_by_child ON notes (child_id);

CREATE TABLE group_moves (
    child_id INTEGER PRIMARY KEY REFERENCES children ON DELETE CASCADE,
    to_group TEXT NOT NULL,
    to_table INTEGER NOT NULL
);

ALTER TABLE tries ADD set_aside INTEGER NOT NULL DEFAULT 0;
DROP INDEX tries_by_band;
CREATE INDEX tries_by_band ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7), unaided)
    WHERE outcome IN ('right', 'missed') AND counts_at NOT NULL AND NOT set_aside;
CREATE INDEX tries_by_focus ON tries (child_id, focus);

PRAGMA user_version = 11;
COMMIT;
