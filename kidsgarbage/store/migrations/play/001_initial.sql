BEGIN;

-- Times are seconds since 1970, UTC.

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    limit_rounds INTEGER,
    limit_minutes INTEGER
);
-- The nameless class holds the children who are in no class.
INSERT INTO classes (id, name) VALUES (1, '');

CREATE TABLE games (
    id INTEGER PRIMARY KEY,  -- Random, so that not even a restored backup reuses one.
    state TEXT NOT NULL,
    passing TEXT NOT NULL,
    passing_format INTEGER NOT NULL,
    device_id INTEGER,  -- Only for a game with no child.
    class_id INTEGER NOT NULL DEFAULT 1 REFERENCES classes ON DELETE SET DEFAULT,
    started_at REAL NOT NULL,
    sat_at REAL,  -- Null once the players have left.
    tapped_at REAL NOT NULL
);

CREATE TABLE children (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    animal TEXT NOT NULL,
    colour TEXT NOT NULL,
    learner TEXT NOT NULL,
    usual_game TEXT,
    game_id INTEGER REFERENCES games ON DELETE SET NULL
);
CREATE INDEX children_by_game ON children (game_id);

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    child_id INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
    level INTEGER NOT NULL,  -- At its start.
    started_at REAL NOT NULL,
    last_tap_at REAL NOT NULL,
    taps INTEGER NOT NULL DEFAULT 0,
    is_open INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX sessions_by_child ON sessions (child_id, started_at);
CREATE UNIQUE INDEX open_session ON sessions (child_id) WHERE is_open;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    result TEXT NOT NULL,
    champion INTEGER NOT NULL,
    spots INTEGER NOT NULL,
    against TEXT NOT NULL,
    seconds REAL
);
CREATE INDEX rounds_by_session ON rounds (session_id);

CREATE TABLE tries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    child_id INTEGER NOT NULL,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    game_id INTEGER NOT NULL,
    at REAL NOT NULL,
    step INTEGER NOT NULL,
    round INTEGER NOT NULL,
    skill TEXT NOT NULL,
    number INTEGER,
    prompt TEXT NOT NULL,
    seat INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    boards TEXT NOT NULL,
    hand TEXT NOT NULL,
    garbage TEXT NOT NULL,
    level INTEGER NOT NULL,
    labels TEXT NOT NULL,
    labelled INTEGER NOT NULL,
    face TEXT NOT NULL,
    named INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    company INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    chance REAL NOT NULL,
    row_chance REAL NOT NULL,
    choices TEXT NOT NULL,
    answers TEXT NOT NULL,
    taps TEXT NOT NULL,
    outcome TEXT NOT NULL,
    mistake TEXT NOT NULL,
    hints INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    later_taps TEXT NOT NULL DEFAULT '',
    UNIQUE (game_id, step)
);
CREATE INDEX tries_by_session ON tries (session_id);
CREATE INDEX tries_by_child ON tries (child_id, at);
CREATE INDEX tries_by_number ON tries (child_id, number, at)
    WHERE skill IN ('place', 'find', 'help-pip');
CREATE INDEX evidence_by_number ON tries (child_id, number, at)
    WHERE skill IN ('place', 'find', 'help-pip') AND unaided AND outcome IN ('right', 'missed');
CREATE INDEX evidence_by_skill ON tries (child_id, skill, at)
    WHERE unaided AND outcome IN ('right', 'missed');

PRAGMA application_id = 0x4B476172;
PRAGMA user_version = 1;
COMMIT;
