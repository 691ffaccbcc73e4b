"""The card that was shown, and what the child did with its things."""

from typing import NamedTuple

from ..learning.levels import LEVELS
from ..learning.tries import Try
from ..pieces.drawing import SUMS


class Way(NamedTuple):
    """What placing a card took, on the board that was really played."""

    kind: str
    """`counting`, a face that is worked out, or what the level asks of a numeral."""
    to: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.to}"


def way_of(tried: Try) -> Way:
    level, size = LEVELS[tried.level], len(tried.boards.split("|")[tried.subject].split())
    if tried.face == "look":
        return Way(tried.face, min(size, level.looks_to))
    if tried.face in ("groups", *SUMS):
        return Way(tried.face, size)
    return Way("counting" if tried.is_counted else level.numerals, size)


def first_count(tried: Try) -> set[str]:
    """The things that stood marked at the first tap. Once all are, a touch starts again."""
    marked: set[str] = set()
    for thing in tried.touches[0] if tried.touches else ():
        marked = {thing} if len(marked) == tried.number else marked | {thing}
    return marked
