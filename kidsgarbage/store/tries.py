"""Tries: written tap by tap, and read back in the order they were made."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import starmap
from typing import TypeVar

from ..game.cards import NUMBERS
from ..tutor import evidence
from ..tutor.questions import QUESTIONS
from ..tutor.tries import NUMBER_SKILLS, PLACE, RecordedMark, RecordedTry, Try
from .database import Connection

T = TypeVar("T", bound=RecordedMark)

_WRITTEN = [*(field.name for field in fields(Try)), "child_id", "session_id", "game_id", "at"]

# The first tap's row is kept. Later taps update its progress, but only within the same session.
_RECORD = f"""
    INSERT INTO tries ({", ".join(_WRITTEN)}) VALUES ({", ".join(f":{c}" for c in _WRITTEN)})
    ON CONFLICT (game_id, step) DO UPDATE
    SET taps = :taps, outcome = :outcome, mistake = :mistake, hints = :hints, solved = :solved
    WHERE session_id = :session_id"""

# Each window's condition matches an index, so its cost doesn't grow with the years.
_IN_PERIOD = "child_id = :child_id AND at BETWEEN :since AND :until"
_EVIDENCE = "unaided AND outcome IN ('right', 'missed')"
_ON_NUMBER = [f"number = {number} AND skill IN {NUMBER_SKILLS}" for number in NUMBERS]
_WINDOWS = [
    ("TRUE", evidence.GUESSING_WINDOW),
    *((on_number, evidence.MIXUP_WINDOW) for on_number in _ON_NUMBER),
    *((f"{on_number} AND {_EVIDENCE}", evidence.WINDOW) for on_number in _ON_NUMBER),
    *((f"skill = '{skill}' AND {_EVIDENCE}", evidence.WINDOW) for skill in (PLACE, *QUESTIONS)),
]
_RECENT_IDS = " UNION ".join(
    f"""SELECT id FROM (SELECT id FROM tries WHERE {_IN_PERIOD} AND {condition}
                        ORDER BY at DESC, id DESC LIMIT {limit})"""
    for condition, limit in _WINDOWS
)


def record(
    db: Connection, tried: Try, child_id: int, session_id: int, game_id: int, now: float
) -> None:
    values = vars(tried) | {
        "child_id": child_id,
        "session_id": session_id,
        "game_id": game_id,
        "at": now,
    }
    if not db.execute(_RECORD, values).rowcount:
        db.execute(
            """UPDATE tries SET later_taps = substr(:taps, length(taps) + 2)
               WHERE game_id = :game_id AND step = :step""",
            values,
        )


def of_session(db: Connection, session_id: int) -> list[RecordedTry]:
    return list(_select(db, RecordedTry, "session_id = :id", id=session_id))


def of_child(db: Connection, child_id: int, since: float, until: float) -> Iterator[RecordedTry]:
    return _select(db, RecordedTry, _IN_PERIOD, child_id=child_id, since=since, until=until)


def recent(db: Connection, child_id: int, since: float, until: float) -> list[RecordedMark]:
    """Only what the evidence rule looks at, so it concludes what it would from every try."""
    where = f"id IN ({_RECENT_IDS})"
    return list(_select(db, RecordedMark, where, child_id=child_id, since=since, until=until))


def _select(db: Connection, kind: type[T], where: str, **values: float) -> Iterator[T]:
    columns = ", ".join(field.name for field in fields(kind))
    return starmap(
        kind, db.execute(f"SELECT {columns} FROM tries WHERE {where} ORDER BY at, id", values)
    )
