"""Only the tries that a judgement looks at, so that it concludes what it would from every one.

Each window's condition matches an index, so its cost doesn't grow with the years.
"""

from ..activities.kinds import SCORED
from ..game.cards import NUMBERS
from ..learning import evidence
from ..learning.strands.clues import BANDS, HARD, STRANDS, Clue
from ..learning.strands.judgement import EARLIEST, LATEST
from ..learning.tries import NUMBER_SKILLS, ROW_QUESTION, RecordedMark
from .database import Connection
from .tries import OF_A_CHECK, select

_EVIDENCE = "unaided AND outcome IN ('right', 'missed')"


def _window(condition: str, limit: int, by: str = "at", order: str = "DESC") -> str:
    return f"""SELECT id FROM (
        SELECT id FROM tries WHERE child_id = :child_id AND {by} <= :until AND {condition}
        ORDER BY {by} {order}, id {order} LIMIT {limit})"""


# The plus keeps SQLite to the index on the number.
_ON_NUMBER = [f"number = {number} AND +skill IN " for number in NUMBERS]
_FOR_NUMBERS = [
    _window(f"NOT {OF_A_CHECK}", evidence.GUESSING_WINDOW),
    *(_window(f"{on}{NUMBER_SKILLS}", evidence.MIXUP_WINDOW) for on in _ON_NUMBER),
    *(
        _window(f"{on}{evidence.STATUS_SKILLS} AND {_EVIDENCE}", evidence.WINDOW)
        for on in _ON_NUMBER
    ),
]
_FOR_SKILLS = [_window(f"skill = '{skill}' AND {_EVIDENCE}", evidence.WINDOW) for skill in SCORED]

_IN_BAND = [
    (
        band,
        f"""strand = '{strand}' AND (amount > 3) + (amount > 5) + (amount > 7) = {nth}
            AND by_numeral = {by_numeral} AND {_EVIDENCE}""",
    )
    for strand in STRANDS
    for nth, band in enumerate(BANDS)
    for by_numeral in ((0, 1) if strand == "counting" else (0,))
]
_FOR_STRANDS = [
    *(_window(of_band, LATEST, "counts_at") for _, of_band in _IN_BAND),
    *(
        _window(of_band, EARLIEST, "counts_at", "ASC")
        for band, of_band in _IN_BAND
        if band in HARD.values()
    ),
    *(_window(f"strand = '{strand}' AND {OF_A_CHECK}", 1, "counts_at") for strand in STRANDS),
]
_CLUES = f"""
    SELECT id, counts_at, strand, amount, outcome = 'right' AND mistake = '',
        CASE skill WHEN '{ROW_QUESTION}' THEN 1.0 ELSE row_chance END, by_numeral, {OF_A_CHECK}
    FROM tries WHERE id IN ({" UNION ALL ".join(_FOR_STRANDS)}) ORDER BY counts_at, id"""


def for_numbers(db: Connection, child_id: int, until: float) -> list[RecordedMark]:
    return _marks(db, _FOR_NUMBERS, child_id, until)


def for_skills(db: Connection, child_id: int, until: float) -> list[RecordedMark]:
    return _marks(db, _FOR_SKILLS, child_id, until)


def for_strands(db: Connection, child_id: int, until: float) -> list[Clue]:
    return list(map(Clue._make, db.execute(_CLUES, {"child_id": child_id, "until": until})))


def _marks(db: Connection, windows: list[str], child_id: int, until: float) -> list[RecordedMark]:
    where = f"id IN ({' UNION ALL '.join(windows)})"
    return list(select(db, RecordedMark, where, child_id=child_id, until=until))
