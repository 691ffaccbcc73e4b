"""Tries: written tap by tap, and read back in the order they were made."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import TypeVar

from ..game.cards import NUMBERS
from ..tutor import evidence
from ..tutor.counting.drawing import Drawing
from ..tutor.skills import NUMBER_SKILLS, SCORED
from ..tutor.taps import TAPS, read_taps, write_taps
from ..tutor.tries import RecordedMark, RecordedTry, Try, write_touches
from .codec import decode, encode
from .database import Connection

T = TypeVar("T", bound=RecordedMark)

_WRITTEN = [*(field.name for field in fields(Try)), "child_id", "session_id", "game_id", "at"]
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("choices", "answers", "taps", "later_taps"), read_taps),
    "mistake": TAPS.get,
    "touches": lambda text: tuple(tuple(part.split()) for part in text.split("|")),
    "drawing": lambda text: decode(text, Drawing) if text else None,
}

# The first tap's row is kept. Later taps update its progress, but only within the same session.
_RECORD = f"""
    INSERT INTO tries ({", ".join(_WRITTEN)}) VALUES ({", ".join(f":{c}" for c in _WRITTEN)})
    ON CONFLICT (game_id, step) DO UPDATE
    SET taps = :taps, outcome = :outcome, mistake = :mistake, hints = :hints, solved = :solved,
        helped = :helped, unaided = :unaided, touches = :touches,
        chance = :chance, row_chance = :row_chance
    WHERE session_id = :session_id"""

# Each window's condition matches an index, so its cost doesn't grow with the years.
_IN_PERIOD = "child_id = :child_id AND at BETWEEN :since AND :until"
_EVIDENCE = "unaided AND outcome IN ('right', 'missed')"
# The plus keeps SQLite to the index on the number.
_ON_NUMBER = [f"number = {number} AND +skill IN " for number in NUMBERS]
_WINDOWS = [
    ("TRUE", evidence.GUESSING_WINDOW),
    *((f"{on_number}{NUMBER_SKILLS}", evidence.MIXUP_WINDOW) for on_number in _ON_NUMBER),
    *(
        (f"{on_number}{evidence.STATUS_SKILLS} AND {_EVIDENCE}", evidence.WINDOW)
        for on_number in _ON_NUMBER
    ),
    *((f"skill = '{skill}' AND {_EVIDENCE}", evidence.WINDOW) for skill in SCORED),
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
        **{column: write_taps(getattr(tried, column)) for column in ("choices", "answers", "taps")},
        "touches": write_touches(tried.touches),
        "drawing": encode(tried.drawing) if tried.drawing else "",
        "mistake": str(tried.mistake or ""),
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
    columns = [field.name for field in fields(kind)]
    readers = [(at, _READERS[column]) for at, column in enumerate(columns) if column in _READERS]
    query = f"SELECT {', '.join(columns)} FROM tries WHERE {where} ORDER BY at, id"
    for cells in map(list, db.execute(query, values)):
        for at, read in readers:
            cells[at] = read(cells[at])
        yield kind(*cells)
