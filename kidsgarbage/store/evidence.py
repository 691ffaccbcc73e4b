"""Only the tries that the belief reads, so that it concludes what it would from every one.

Each window's condition matches an index, so its cost doesn't grow with the years. Nobody saw who
helped with play from home, so it steers Pip and is in nothing else.
"""

from ..activities.kinds import SCORED
from ..learning.belief import WINDOW
from ..learning.strands import BANDS, STRANDS
from ..learning.tries import HEARING, RecordedMark
from .database import Connection
from .tries import COUNTED, NEWEST, select

_BAND = " + ".join(f"(amount > {band[-1]})" for band in BANDS[:-1])
_BANDS = [
    f"strand = '{strand}' AND {_BAND} = {nth} AND counts_at NOT NULL"
    for strand in STRANDS
    for nth in range(len(BANDS))
]
_KINDS = [*_BANDS, *(f"skill = '{skill}'" for skill in HEARING)]
_JUDGED = "outcome IN ('right', 'missed')"


def latest(db: Connection, child_id: int, until: int = NEWEST) -> list[RecordedMark]:
    """`until` is the id of the last try to read."""
    return _windows(db, _of_each_kind(WINDOW), "DESC", child_id, until)


def steering(db: Connection, child_id: int, until: int = NEWEST) -> list[RecordedMark]:
    """For the level and the focus."""
    return _windows(db, _of_each_kind(WINDOW), "DESC", child_id, until, from_home=(False, True))


def earliest(db: Connection, child_id: int, most: int, until: int = NEWEST) -> list[RecordedMark]:
    return _windows(db, _of_each_kind(most), "ASC", child_id, until)


def by_skill(db: Connection, child_id: int, most: int, until: int = NEWEST) -> list[RecordedMark]:
    kinds = {f"skill = '{skill}' AND unaided = 1 AND {_JUDGED}": most for skill in SCORED}
    return _windows(db, kinds, "DESC", child_id, until)


def _of_each_kind(most: int) -> dict[str, int]:
    return {
        **{f"{kind} AND unaided = 1 AND {_JUDGED}": most for kind in _KINDS},
        **{f"{kind} AND unaided = 0 AND {_JUDGED}": most // 2 for kind in _KINDS},
        **{f"{band} AND outcome = 'counted'": most // 2 for band in _BANDS},
    }


def _windows(
    db: Connection,
    kinds: dict[str, int],
    order: str,
    child_id: int,
    until: int,
    from_home: tuple[bool, ...] = (False,),
) -> list[RecordedMark]:
    windows = " UNION ALL ".join(
        f"""SELECT id FROM (
            SELECT id FROM tries WHERE child_id = :child_id AND id <= :until AND {kind}
            AND from_home = {where:d} AND NOT set_aside ORDER BY id {order} LIMIT {most})"""
        for kind, most in kinds.items()
        for where in from_home
    )
    wanted = f"id IN ({windows}) AND (strand IS NULL OR {COUNTED})"
    return list(select(db, RecordedMark, wanted, child_id=child_id, until=until))
