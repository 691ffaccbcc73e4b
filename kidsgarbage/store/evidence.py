"""Only the tries that the belief reads, so that it concludes what it would from every one.

Each window's condition matches an index, so its cost doesn't grow with the years.
"""

from ..activities.kinds import SCORED
from ..learning.belief import WINDOW
from ..learning.strands import BANDS, STRANDS
from ..learning.tries import HEARING, RecordedMark
from .database import Connection
from .tries import COUNTED, NEWEST, select

_BAND = " + ".join(f"(amount > {band[-1]})" for band in BANDS[:-1])
_KINDS = [
    *(
        f"strand = '{strand}' AND {_BAND} = {nth} AND counts_at NOT NULL"
        for strand in STRANDS
        for nth in range(len(BANDS))
    ),
    *(f"skill = '{skill}'" for skill in HEARING),
]
_EVERY_KIND = [f"{kind} AND unaided = {unaided}" for kind in _KINDS for unaided in (0, 1)]


def latest(db: Connection, child_id: int, until: int = NEWEST) -> list[RecordedMark]:
    """`until` is the id of the last try to read."""
    return _windows(db, _EVERY_KIND, f"DESC LIMIT {WINDOW}", child_id, until)


def earliest(db: Connection, child_id: int, most: int, until: int = NEWEST) -> list[RecordedMark]:
    return _windows(db, _EVERY_KIND, f"LIMIT {most}", child_id, until)


def by_skill(db: Connection, child_id: int, most: int, until: int = NEWEST) -> list[RecordedMark]:
    kinds = [f"skill = '{skill}' AND unaided = 1" for skill in SCORED]
    return _windows(db, kinds, f"DESC LIMIT {most}", child_id, until)


def _windows(
    db: Connection, kinds: list[str], end: str, child_id: int, until: int
) -> list[RecordedMark]:
    windows = " UNION ALL ".join(
        f"""SELECT id FROM (
            SELECT id FROM tries WHERE child_id = :child_id AND id <= :until AND {kind}
            AND outcome IN ('right', 'missed') ORDER BY id {end})"""
        for kind in kinds
    )
    where = f"id IN ({windows}) AND (strand IS NULL OR {COUNTED})"
    return list(select(db, RecordedMark, where, child_id=child_id, until=until))
