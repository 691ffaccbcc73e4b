"""Format 3 to 4. It imports nothing of the app, so that it means the same in every release."""

import sqlite3
from hashlib import sha256

TABLES = """
BEGIN;

-- A row's id can be another child's in another copy, and a uid can't. New ones are random. Those
-- given here are not, so that a copy from before gets the same ones when its turn comes.
ALTER TABLE children ADD uid TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD uid TEXT NOT NULL DEFAULT '';
UPDATE children SET uid = old_uid('children', id, name);
UPDATE classes SET uid = old_uid('classes', id, name);
CREATE UNIQUE INDEX children_by_uid ON children (uid);

-- Fingerprints, by which a class list still finds a child who has been renamed.
ALTER TABLE children ADD earlier_names TEXT NOT NULL DEFAULT '';
-- The newest session at the time when a grown-up last set the level.
ALTER TABLE children ADD level_set_after INTEGER NOT NULL DEFAULT 0;
ALTER TABLE children ADD earlier_class_id INTEGER;
ALTER TABLE classes ADD hides_guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD put_away_at REAL;

CREATE TABLE new_sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    child_id INTEGER REFERENCES children ON DELETE SET NULL,  -- Null until it has been swept away.
    level INTEGER NOT NULL,  -- At its start.
    started_at REAL NOT NULL,
    last_tap_at REAL NOT NULL,
    taps INTEGER NOT NULL DEFAULT 0,
    is_open INTEGER NOT NULL DEFAULT 1,
    check_prize INTEGER,
    game_id INTEGER,  -- The last that was played in it.
    rise INTEGER NOT NULL DEFAULT 0,  -- How far its rounds moved the level.
    lift INTEGER NOT NULL DEFAULT 0  -- How much of its present child's level is owed to it.
);
INSERT INTO sqlite_sequence SELECT 'new_sessions', seq FROM sqlite_sequence WHERE name = 'sessions';
-- Earlier sessions kept no rise. It is the change up to the next, if their rounds explain it.
INSERT INTO new_sessions
    SELECT id, child_id, level, started_at, last_tap_at, taps, is_open, check_prize,
        (SELECT game_id FROM tries WHERE session_id = played.id ORDER BY id DESC LIMIT 1),
        CASE WHEN abs(next_level - level) <= rounds THEN next_level - level ELSE 0 END, 0
    FROM (
        SELECT sessions.*, (SELECT count(*) FROM rounds WHERE session_id = sessions.id) AS rounds,
            lead(level, 1, json_extract(learner, '$.level'))
                OVER (PARTITION BY child_id ORDER BY sessions.id) AS next_level
        FROM sessions JOIN children ON children.id = child_id
    ) AS played;
UPDATE new_sessions SET lift = rise;
DROP TABLE sessions;
ALTER TABLE new_sessions RENAME TO sessions;
CREATE INDEX sessions_by_child ON sessions (child_id);
CREATE UNIQUE INDEX open_session ON sessions (child_id) WHERE is_open;

-- A child's own table as their latest sessions found it, in case somebody else played those.
CREATE TABLE tables_found (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    state TEXT NOT NULL
);

-- Where each lesson was first heard. Those of before are put down to the first session.
CREATE TABLE lessons (
    child_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    PRIMARY KEY (child_id, topic)
) WITHOUT ROWID;
CREATE INDEX lessons_by_session ON lessons (session_id);
INSERT INTO lessons
    SELECT children.id, value, min(sessions.id)
    FROM children JOIN sessions ON child_id = children.id, json_each(learner, '$.taught')
    GROUP BY children.id, value;

-- The kind of game that a timed round's seconds are compared within.
ALTER TABLE rounds ADD timed_game TEXT;
UPDATE rounds SET timed_game = (
    SELECT key FROM sessions JOIN children ON children.id = child_id,
        json_each(learner, '$.best_seconds')
    WHERE sessions.id = session_id AND abs(value - seconds) < 0.001
) WHERE seconds IS NOT NULL;

-- What has been deleted here, and is still to be erased from the copies.
CREATE TABLE erasures (trace TEXT PRIMARY KEY) WITHOUT ROWID;

-- It changes with every restore, after which an id on an open page may be somebody else's.
CREATE TABLE edition (token TEXT NOT NULL);
INSERT INTO edition VALUES (lower(hex(randomblob(6))));

PRAGMA user_version = 4;
COMMIT;
"""


def migrate(db: sqlite3.Connection) -> None:
    db.create_function("old_uid", 3, _old_uid)
    db.executescript(TABLES)


def _old_uid(table: str, row_id: int, name: str) -> str:
    return "old-" + sha256(f"{table} {row_id} {name}".encode()).hexdigest()
