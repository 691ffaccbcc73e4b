"""Tries: written tap by tap, and read back in the order they were made."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import TypeVar

from ..tutor.counting.drawing import Drawing
from ..tutor.taps import TAPS, read_taps, write_taps
from ..tutor.tries import IN_A_CHECK, RecordedMark, RecordedTry, Try, write_touches
from .codec import decode, encode
from .database import Connection

T = TypeVar("T", bound=RecordedMark)

OF_A_CHECK = f"skill GLOB '{IN_A_CHECK}*'"

_WRITTEN = [
    *(field.name for field in fields(Try)),
    *("by_numeral", "child_id", "session_id", "game_id", "at", "counts_at"),
]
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
        "by_numeral": tried.by_numeral,
        "counts_at": None if tried.in_check else now,
    }
    if not db.execute(_RECORD, values).rowcount:
        db.execute(
            """UPDATE tries SET later_taps = substr(:taps, length(taps) + 2)
               WHERE game_id = :game_id AND step = :step""",
            values,
        )


def count_strand(db: Connection, check_id: int, now: float) -> None:
    """A check's tries count once their strand is finished."""
    query = "UPDATE tries SET counts_at = ? WHERE game_id = ? AND counts_at IS NULL"
    db.execute(query, (now, check_id))


def of_session(db: Connection, session_id: int) -> list[RecordedTry]:
    return list(select(db, RecordedTry, "session_id = :id", id=session_id))


def of_child(db: Connection, child_id: int, since: float, until: float) -> Iterator[RecordedTry]:
    where = "child_id = :child_id AND at BETWEEN :since AND :until"
    return select(db, RecordedTry, where, child_id=child_id, since=since, until=until)


def select(db: Connection, kind: type[T], where: str, **values: float) -> Iterator[T]:
    columns = [field.name for field in fields(kind)]
    readers = [(at, _READERS[column]) for at, column in enumerate(columns) if column in _READERS]
    query = f"SELECT {', '.join(columns)} FROM tries WHERE {where} ORDER BY at, id"
    for cells in map(list, db.execute(query, values)):
        for at, read in readers:
            cells[at] = read(cells[at])
        yield kind(*cells)
