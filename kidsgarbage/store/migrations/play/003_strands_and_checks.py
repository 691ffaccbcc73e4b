"""Format 2 to 3. It imports nothing of the app, so that it means the same in every release."""

import sqlite3

TABLES = """
BEGIN;

-- A check that a child has yet to finish. Once finished, it is only its tries.
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,  -- Random, as a game's is, and its tries' game_id.
    child_id INTEGER NOT NULL UNIQUE REFERENCES children ON DELETE CASCADE,
    state TEXT,  -- Null until it is begun.
    is_done INTEGER NOT NULL DEFAULT 0,  -- Its last scene is on show.
    session_id INTEGER REFERENCES sessions ON DELETE SET NULL,  -- Null once the child has left.
    tapped_at REAL NOT NULL DEFAULT 0
);
ALTER TABLE sessions ADD check_prize INTEGER;

CREATE TABLE comments (
    child_id INTEGER PRIMARY KEY REFERENCES children ON DELETE CASCADE,
    text TEXT NOT NULL
);

ALTER TABLE tries ADD strand TEXT;
ALTER TABLE tries ADD amount INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tries ADD by_numeral INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tries ADD counts_at REAL;  -- Null while a check's strand is unfinished.

UPDATE tries SET counts_at = at, amount = coalesce(number, 0), strand = CASE
    WHEN skill = 'place' AND face = 'sum' THEN 'adding'
    WHEN skill = 'place' AND face = 'groups' THEN CASE touches WHEN '' THEN 'adding' END
    WHEN skill = 'place' AND face NOT IN ('frame', 'numeral') THEN 'counting'
    WHEN skill = 'place' THEN CASE WHEN named THEN 'order' ELSE 'numerals' END
    WHEN skill IN ('give', 'how-many') THEN 'counting'
    WHEN skill = 'find' THEN 'numerals'
    WHEN skill IN ('row', 'need', 'next', 'help-pip') THEN 'order'
    WHEN skill IN ('winning', 'bigger') THEN 'comparing'
    WHEN skill = 'make-ten' THEN 'adding'
END;
UPDATE tries SET amount = 10 WHERE skill = 'make-ten';
UPDATE tries SET amount = largest_answer(answers) WHERE skill = 'need';
UPDATE tries SET amount = close_lead(boards) WHERE skill = 'winning';
UPDATE tries SET amount = max(number, json_extract(drawing, '$.parts[0]')) WHERE face = 'sum';
UPDATE tries SET by_numeral = 1 WHERE strand = 'counting' AND skill != 'give';

CREATE INDEX clues ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7), by_numeral, counts_at)
    WHERE unaided AND outcome IN ('right', 'missed') AND strand IS NOT NULL;
CREATE INDEX tries_in_checks ON tries (child_id, strand, counts_at) WHERE skill GLOB 'check-*';

PRAGMA user_version = 3;
COMMIT;
"""


def migrate(db: sqlite3.Connection) -> None:
    db.create_function("largest_answer", 1, _largest_answer)
    db.create_function("close_lead", 1, _close_lead)
    db.executescript(TABLES)


def _largest_answer(answers: str) -> int:
    return max(int(answer.removeprefix("answer:")) for answer in answers.split())


def _close_lead(boards: str) -> int:
    """A wide one is as easy as the smallest numbers."""
    showing = (sum(card != "?" for card in board.split()) for board in boards.split("|"))
    *_, second, most = sorted(showing)
    return most if most - second <= 2 else 1
