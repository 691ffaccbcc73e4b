"""Format 6 to 7. It imports nothing of the app, so that it means the same in every release."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

Json = dict[str, Any]

TABLES = """
BEGIN;

-- The strand that the round was aimed at.
ALTER TABLE tries ADD focus TEXT;
-- At its start, as its level is.
ALTER TABLE sessions ADD chosen_focus TEXT;
ALTER TABLE sessions ADD stall TEXT;

-- Each is in the order of the ids, since a clock can be wrong.
DROP INDEX clues;
DROP INDEX tries_by_number;
DROP INDEX evidence_by_number;
DROP INDEX evidence_by_skill;
CREATE INDEX tries_by_band ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7), unaided)
    WHERE outcome IN ('right', 'missed') AND counts_at NOT NULL;
CREATE INDEX counts_by_band ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7))
    WHERE outcome = 'counted' AND counts_at NOT NULL;
CREATE INDEX tries_by_skill ON tries (child_id, skill, unaided)
    WHERE outcome IN ('right', 'missed');

-- The first level's spots have dots, and a thing left untouched is no fault of the reading.
UPDATE tries SET by_numeral = 0
    WHERE by_numeral AND ((level = 0 AND skill = 'place') OR skipped(touches, amount));
"""

PUZZLES = {
    "counting": "check-give",
    "numerals": "check-find",
    "order": "check-next",
    "comparing": "check-more",
    "adding": "check-sum",
}


def migrate(db: sqlite3.Connection) -> None:
    db.create_function("skipped", 2, _skipped)
    db.executescript(TABLES)
    _rewrite(db, "children", "learner", _learner)
    _rewrite(db, "activities", "state", _state)
    db.execute("PRAGMA user_version = 7")
    db.commit()


def _rewrite(
    db: sqlite3.Connection, table: str, column: str, change: Callable[[Json], Json]
) -> None:
    """A record that can't be read stays as it is."""
    for row_id, text in db.execute(f"SELECT id, CAST({column} AS BLOB) FROM {table}").fetchall():
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            changed = json.dumps(change(json.loads(text)))
            db.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", (changed, row_id))


def _learner(learner: Json) -> Json:
    """What the earlier rules kept of the tries is in the tries themselves."""
    gone = ("dropped", "played", "sureness", "counts_out_to")
    return {key: value for key, value in learner.items() if key not in gone}


def _state(state: Json) -> Json:
    state["learners"] = {seat: _learner(guest) for seat, guest in state["learners"].items()}
    state.pop("missed_before", None)
    if "answers" in state:
        state["answers"] = [_answer(*clue) for clue in state["answers"]]
    return state


def _answer(
    step: int,
    at: float,
    strand: str,
    amount: int,
    right: bool,
    chance: float,
    by_numeral: bool,
    _: bool,
) -> Json:
    return {
        **{"skill": PUZZLES[strand], "number": amount, "strand": strand, "amount": amount},
        **{"level": 0, "face": "numeral", "named": True, "unaided": True, "by_numeral": by_numeral},
        **{"chance": chance, "row_chance": chance, "outcome": "right" if right else "missed"},
        **{"mistake": None, "hints": 0, "id": step, "at": at, "session_id": 0, "activity_id": 1},
    }


def _skipped(touches: str, amount: int) -> bool:
    return 0 < len(set(touches.partition("|")[0].split())) < amount
