"""What a check asks next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...learning.belief import LEAST_MISSES, SHOWN, Belief, Stages, believe
from ...learning.strands import RANGES_OF, STRANDS, Range, Strand
from ...learning.tries import HEARING, RecordedMark
from .puzzles import Item, hear_item, nth_item, pair_item

MOST_ITEMS = 8
"""In one range."""
TO_SHOW_GROWTH, AFTER_A_SLIP = 6, 10
TO_GO_UP = 2
FEW_RANGES = 2
EACH_OF_A_PAIR = 2

Pair = tuple[int, int]


@dataclass(frozen=True)
class Before:
    """What was believed as a check began."""

    stages: dict[Strand, Stages] = field(default_factory=dict)
    mixed: tuple[Pair, ...] = ()
    missed: frozenset[Range] = frozenset()
    """Showing one of these would be growth, which takes more items to be sure of."""

    @classmethod
    def of(cls, belief: Belief) -> "Before":
        missed = (tested for tested, found in belief.of.items() if found.is_missed)
        mixed = tuple((mixup.low, mixup.high) for mixup in belief.mixups)
        return cls(belief.stages, mixed, frozenset(missed))


def next_item(answers: Sequence[RecordedMark], before: Before, seed: int) -> Item | None:
    heard = [one.right for one in answers if one.skill in HEARING]
    if not heard:
        return hear_item(0, seed)
    belief, by_ear = believe(answers, before.stages), all(heard)
    for strand in STRANDS:
        # One right `hear` may have been luck, so nothing is concluded by ear on that alone.
        if strand == "numerals" and heard == [True] and _misses(answers, strand) >= LEAST_MISSES:
            return hear_item(1, seed)
        if tested := next(
            (one for one in _path(strand, belief) if _is_open(one, belief, before)), None
        ):
            asked = sum(t.strand == strand and t.amount in tested.hard for t in answers)
            return nth_item(tested, asked, seed, by_ear)
        if strand == "numerals" and (pair := _unasked(before.mixed, belief)):
            return pair_item(*pair, f"{seed} {len(answers)}", by_ear)
    return None


def _path(strand: Strand, belief: Belief) -> list[Range]:
    """It begins at 5. Showing 10 shows 5 too, so two right answers are enough to go on up."""
    *lowest, lower, upper = RANGES_OF[strand]
    found = belief.of[lower]
    goes_up = found.sureness >= SHOWN and sum(one.right for one in found.tries) >= TO_GO_UP
    return [upper, lower] if goes_up or found.is_shown else [lower, *lowest]


def _is_open(tested: Range, belief: Belief, before: Before) -> bool:
    """Two misses may be two slips, so a child who has missed little gets a third chance."""
    found = belief.of[tested]
    misses = _misses(found.tries, tested.strand)
    if found.is_shown:
        may_be_growth = tested in before.missed and belief.step(tested.strand) == tested.upto
        return may_be_growth and len(found.tries) < (AFTER_A_SLIP if misses else TO_SHOW_GROWTH)
    is_doing_well = sum(one.is_missed for one in belief.of.values()) <= FEW_RANGES
    may_be_slips = is_doing_well and misses <= LEAST_MISSES
    return (may_be_slips or not found.is_missed) and len(found.tries) < MOST_ITEMS


def _unasked(mixed: Sequence[Pair], belief: Belief) -> Pair | None:
    """A numeral that is mixed up, and its twin."""
    asked = [one.number for one in belief.tries if one.strand == "numerals"]
    both_ways = (one for low, high in mixed for one in ((low, high), (high, low)))
    return next((pair for pair in both_ways if asked.count(pair[0]) < EACH_OF_A_PAIR), None)


def _misses(answers: Sequence[RecordedMark], strand: Strand) -> int:
    return sum(one.strand == strand and not one.right for one in answers)
