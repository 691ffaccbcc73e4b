"""Which range a check asks about next, and the level that its answers suit."""

from collections.abc import Mapping, Sequence

from ...learning.levels import STARTING_LEVEL
from ...learning.strands.clues import HARD, STRANDS, UPTO, WELL_ON, Clue, Range, Strand, among
from ...learning.strands.findings import (
    LEAST_MISSES,
    Finding,
    Score,
    finding,
    is_clearly_better,
    score,
)

MOST_ITEMS = 6
"""In one range."""
ITEMS_A_STRAND = 7
"""While a check keeps to this pace, it is on time."""
MOST_TO_BE_SURE_OF_GROWTH = 10

NEEDS: Mapping[int, tuple[Range, ...]] = {
    1: (Range("counting", 5),),
    2: (Range("numerals", 5),),
    3: (Range("counting", 10), Range("numerals", 10)),
    4: (Range("order", 10),),
    5: (Range("order", 10), Range("comparing", 10)),
    6: (Range("adding", 5),),
    7: (Range("adding", 10),),
}
"""What has to be shown for each level."""


def next_range(answers: Sequence[Clue], missed_before: Mapping[Range, Score]) -> Range | None:
    for nth, strand in enumerate(STRANDS, 1):
        so_far = sum(answer.strand in STRANDS[:nth] for answer in answers)
        for upto in UPTO:
            found, before = _found(answers, strand, upto), missed_before.get(Range(strand, upto))
            if found.is_shown and before and _could_be_growth(before, score(found.clues)):
                return Range(strand, upto)
            if not found.is_shown:
                if _is_open(score(found.clues), upto, on_time=so_far < ITEMS_A_STRAND * nth):
                    return Range(strand, upto)
                break
    return None


def level_for(answers: Sequence[Clue]) -> int:
    """A range that was nearly shown may have been two slips, so it holds no later level back."""
    level = 0
    for higher, needs in NEEDS.items():
        if any(_is_lacking(answers, *needed) for needed in needs):
            break
        if all(_found(answers, *needed).is_shown for needed in needs):
            level = higher
    # One who fumbled the basket and then sailed through the rest is no beginner.
    at_ten = sum(_found(answers, strand, UPTO[-1]).is_shown for strand in STRANDS)
    return max(level, STARTING_LEVEL) if at_ten >= WELL_ON else level


def _is_open(so_far: Score, upto: int, on_time: bool) -> bool:
    """Where there is time, a third miss tells "nearly" from "not yet". A beginner is spared it."""
    is_beginner = upto == UPTO[0] and not so_far.right
    misses = LEAST_MISSES + (on_time and not is_beginner)
    return so_far.tries < MOST_ITEMS and so_far.missed < misses


def _could_be_growth(before: Score, so_far: Score) -> bool:
    """It isn't clear yet, and a few more right answers would make it so."""
    at_best = Score(MOST_TO_BE_SURE_OF_GROWTH - so_far.missed, MOST_TO_BE_SURE_OF_GROWTH)
    return is_clearly_better(before, at_best) and not is_clearly_better(before, so_far)


def _found(answers: Sequence[Clue], strand: Strand, upto: int) -> Finding:
    """Whether the child reads numerals isn't known yet, so choosing a wrong one is forgiven."""
    asked = [clue for clue in among(answers, HARD[upto]) if clue.strand == strand]
    found = finding(asked, upto)
    return found if found.is_shown else finding([c for c in asked if not c.by_numeral], upto)


def _is_lacking(answers: Sequence[Clue], strand: Strand, upto: int) -> bool:
    return any(_found(answers, strand, up).state == "not-yet" for up in UPTO if up <= upto)
