"""Tries: written tap by tap, and read back in the order they were made."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import fields
from typing import TypeVar

from ..learning.sessions import Session, TakenCheck
from ..learning.strands import Strand
from ..learning.tries import IN_A_CHECK, RecordedMark, RecordedTry, Try, write_touches
from ..pieces.drawing import Drawing
from ..pieces.taps import TAPS, read_taps, write_taps
from .codec import decode, encode
from .database import Connection

T = TypeVar("T", bound=RecordedMark)

OF_A_CHECK = f"skill GLOB '{IN_A_CHECK}*'"
NEWEST = 2**62
"""As the id of the last try to read."""
COUNTED = f"""counts_at NOT NULL AND (activity_id, strand) NOT IN (
    SELECT activity_id, strand FROM tries INDEXED BY tries_in_checks
    WHERE child_id = :child_id AND {OF_A_CHECK} AND strand NOT NULL AND id > :until)"""
"""By the try `until`. A check's tries count once their strand is finished."""

_WRITTEN = [
    *(field.name for field in fields(Try)),
    *("child_id", "session_id", "activity_id", "at", "counts_at"),
]
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("choices", "answers", "taps", "later_taps"), read_taps),
    "mistake": TAPS.get,
    "touches": lambda text: tuple(tuple(part.split()) for part in text.split("|")),
    "drawing": lambda text: decode(text, Drawing) if text else None,
}

# The first tap's row is kept. Later taps update its progress, but only within the same session.
_RECORD = f"""
    INSERT INTO tries ({", ".join(_WRITTEN)}, from_home)
    SELECT {", ".join(f":{c}" for c in _WRITTEN)}, from_home FROM sessions WHERE id = :session_id
    ON CONFLICT (activity_id, step) DO UPDATE
    SET taps = :taps, outcome = :outcome, mistake = :mistake, hints = :hints, solved = :solved,
        helped = :helped, unaided = :unaided, touches = :touches,
        chance = :chance, row_chance = :row_chance, by_numeral = :by_numeral
    WHERE session_id = :session_id"""


def record(
    db: Connection, tried: Try, child_id: int, session_id: int, activity_id: int, now: float
) -> None:
    values = vars(tried) | {
        **{column: write_taps(getattr(tried, column)) for column in ("choices", "answers", "taps")},
        "touches": write_touches(tried.touches),
        "drawing": encode(tried.drawing) if tried.drawing else "",
        "mistake": str(tried.mistake or ""),
        "child_id": child_id,
        "session_id": session_id,
        "activity_id": activity_id,
        "at": now,
        "counts_at": None if tried.in_check else now,
    }
    if not db.execute(_RECORD, values).rowcount:
        db.execute(
            """UPDATE tries SET later_taps = substr(:taps, length(taps) + 2)
               WHERE activity_id = :activity_id AND step = :step""",
            values,
        )


def settle(db: Connection, activity_id: int, now: float) -> None:
    """Those that were held back count from now."""
    query = "UPDATE tries SET counts_at = ? WHERE activity_id = ? AND counts_at IS NULL"
    db.execute(query, (now, activity_id))


def checks_of(db: Connection, child_id: int, until: int = NEWEST) -> list[TakenCheck]:
    """Oldest first, each as far as it had come."""
    rows = db.execute(
        f"""SELECT activity_id, at, session_id,
                count(DISTINCT CASE WHEN {COUNTED} THEN strand END), max(id), language, set_aside
            FROM tries INDEXED BY tries_in_checks
            WHERE child_id = :child_id AND {OF_A_CHECK} AND id <= :until
            GROUP BY activity_id ORDER BY max(id)""",
        {"child_id": child_id, "until": until},
    )
    return [TakenCheck(*row) for row in rows]


def set_aside(db: Connection, child_id: int, check_id: int, is_aside: bool) -> None:
    query = (
        f"UPDATE tries SET set_aside = ? WHERE child_id = ? AND activity_id = ? AND {OF_A_CHECK}"
    )
    db.execute(query, (is_aside, child_id, check_id))


def first_aimed_at(db: Connection, child_id: int, focus: Strand | None) -> float | None:
    """When the child first had that focus at school. A check has none."""
    query = "SELECT at FROM tries WHERE child_id = ? AND focus IS ? AND NOT from_home ORDER BY id"
    return next((float(at) for (at,) in db.execute(query, (child_id, focus))), None)


def who_answered(db: Connection, session_id: int) -> dict[int, set[int]]:
    """For each check that was answered in a session, every child who has some of its tries."""
    rows = db.execute(
        f"""SELECT activity_id, group_concat(DISTINCT child_id) FROM tries WHERE activity_id IN (
            SELECT activity_id FROM tries WHERE session_id = ? AND {OF_A_CHECK}) GROUP BY 1""",
        (session_id,),
    )
    return {check_id: set(map(int, ids.split(","))) for check_id, ids in rows}


def of_session(db: Connection, session_id: int) -> list[RecordedTry]:
    return list(select(db, RecordedTry, "session_id = :id", id=session_id))


def of_child(db: Connection, child_id: int, since: float, until: float) -> Iterator[RecordedTry]:
    where = "child_id = :child_id AND at BETWEEN :since AND :until"
    return select(db, RecordedTry, where, child_id=child_id, since=since, until=until)


def latest_of_child(
    db: Connection, child_id: int, since: float, until: float, most: int
) -> list[RecordedTry]:
    """At school."""
    where = """id IN (SELECT id FROM tries WHERE child_id = :child_id AND NOT from_home
               AND at BETWEEN :since AND :until ORDER BY at DESC, id DESC LIMIT :most)"""
    values = {"child_id": child_id, "since": since, "until": until, "most": most}
    return list(select(db, RecordedTry, where, **values))


def with_ids(db: Connection, child_id: int, ids: Collection[int]) -> list[RecordedTry]:
    where = "+child_id = :child_id AND id IN (SELECT value FROM json_each(:ids))"
    return list(select(db, RecordedTry, where, child_id=child_id, ids=encode(list(ids))))


def last_by(db: Connection, child_id: int, at: float) -> int:
    """The id of the child's last try by that time."""
    query = "SELECT coalesce(max(id), 0) FROM tries WHERE child_id = ? AND at <= ?"
    return int(db.execute(query, (child_id, at)).fetchone()[0])


def last_by_end_of(db: Connection, session: Session) -> int:
    query = """SELECT (SELECT max(id) FROM tries WHERE session_id = sessions.id) AS last
               FROM sessions WHERE child_id = ? AND id <= ? AND last NOT NULL ORDER BY id DESC"""
    row = db.execute(query, (session.child_id, session.id)).fetchone()
    return int(row[0]) if row else 0


def select(db: Connection, kind: type[T], where: str, **values: float | str) -> Iterator[T]:
    columns = [field.name for field in fields(kind)]
    readers = [(at, _READERS[column]) for at, column in enumerate(columns) if column in _READERS]
    query = f"SELECT {', '.join(columns)} FROM tries WHERE {where} ORDER BY id"
    rows = db.execute(query, values)
    rows.row_factory = None
    for cells in map(list, rows):
        for at, read in readers:
            cells[at] = read(cells[at])
        yield kind(*cells)
