"""What Pip believes about a child. The level, the focus, the check and every report read this.

In each strand a child is at one stage: they know nothing, or partly know the first band, or know
it, or partly know the next, and so on. Each try makes some stages likelier, by Bayes' rule.

The constants were tuned on the children of `benchmark.simulated`, and on no real child.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from operator import mul
from typing import Literal, NamedTuple

from . import patterns
from .patterns import MixUp
from .strands import BAND_OF, RANGES_OF, STRANDS, Range, Strand, range_of
from .tries import AT_THE_SPOTS, HEARING, RecordedMark

State = Literal["shown", "nearly", "not-yet", "unseen"]
Stages = tuple[float, ...]
"""How likely each is."""

WINDOW = 20
"""How many of the latest tries are read in each band. Of the others, half as many are."""
_WEIGHTS = (1, 0.4, 1, 0.4, 1, 0.3, 0.3, 0.3, 1)  # A whole range is the likeliest place to be.
START: Stages = tuple(weight / sum(_WEIGHTS) for weight in _WEIGHTS)

RIGHT_IF_KNOWN = 0.93
PARTLY = 0.25
"""How far partly knowing is on the way from luck to that."""
LUCKIEST = 0.85
LEARNS, FORGETS = 0.015, 0.0005
"""Before each try its band may have been learnt or lost, so new evidence can outweigh old."""
LOOSENED = 0.4
"""So much goes back to the start as a check begins."""

SURE, SHOWN, MISSED, LACKING = 0.97, 0.85, 0.2, 0.03
"""Chances that a range is known. A report goes by the middle two, and a level by the outer two."""
LEAST_RIGHT, LEAST_MISSES, PLENTY = 3, 2, 10
MISSES_WITH_HELP, SHARE_WITH_HELP = 3, 1 / 3


class Finding(NamedTuple):
    state: State = "unseen"
    sureness: float = 0.0
    tries: tuple[RecordedMark, ...] = ()

    @property
    def is_shown(self) -> bool:
        return self.state == "shown"

    @property
    def is_missed(self) -> bool:
        return self.state in ("nearly", "not-yet")

    @property
    def is_sure(self) -> bool:
        return self.is_shown and self.sureness >= SURE

    @property
    def is_lacking(self) -> bool:
        return self.is_missed and self.sureness < LACKING


@dataclass(frozen=True)
class Belief:
    of: dict[Range, Finding]
    stages: dict[Strand, Stages]
    tries: list[RecordedMark]
    """Those that were read, without the questions that may not have been heard."""
    mixups: list[MixUp]
    missed_hear: bool
    misses_only_questions: bool

    @property
    def guessing(self) -> bool:
        """In the last check, or in the play since, once there is enough of that to tell."""
        for _, newest_first in groupby(reversed(self.tries), lambda one: one.check_id):
            spell = list(islice(newest_first, patterns.LATELY))
            if len(spell) >= patterns.LEAST_TO_TELL:
                return patterns.looks_like_guessing(spell[::-1])
        return False

    def cannot_read(self, number: int) -> bool:
        return _sureness(self.stages["numerals"], number) < LACKING

    def step(self, strand: Strand) -> int | None:
        """The highest range shown, 0 while the numbers to 5 are missed, and None if neither."""
        ranges = RANGES_OF[strand]
        missed = any(self.of[one].is_missed for one in ranges[:-1])
        shown = (one.upto for one in ranges if self.of[one].is_shown)
        return max(shown, default=0 if missed else None)


def believe(tries: Sequence[RecordedMark], before: Mapping[Strand, Stages] = {}) -> Belief:
    """`tries` are in the order that they were made, and any earlier ones led to `before`."""
    latest = _without_counts_along(first_of_each_kind(reversed(tries), WINDOW)[::-1])
    hearing = [one for one in latest if one.skill in HEARING]
    guessed = patterns.only_questions_missed(latest)
    unheard = {one.occasion for one in (*guessed, *(h for h in hearing if not h.flawless))}
    heard = [
        t for t in latest if t.strand and not (unheard and t.occasion in unheard and t.is_spoken)
    ]
    of_strand = defaultdict[Strand | None, list[RecordedMark]](list)
    for one in heard:
        of_strand[one.strand].append(one)
    mixups = patterns.mixups(heard)
    found: dict[Range, Finding] = {}
    stages: dict[Strand, Stages] = {}
    for strand in sorted(STRANDS, key=lambda strand: strand != "numerals"):  # Counting reads it.
        own = _telling([one for one in of_strand[strand] if not _is_unread(one, stages)])
        stages[strand] = _weigh(own, before.get(strand, START))
        for tested in RANGES_OF[strand]:
            found[tested] = _held_back(_find(tested, own, stages[strand]), tested, mixups)
    missed_hear = bool(hearing) and not hearing[-1].flawless
    return Belief(found, stages, heard, mixups, missed_hear, bool(guessed))


def first_of_each_kind(tries: Iterable[RecordedMark], most: int) -> list[RecordedMark]:
    """`store/evidence.py` fetches just these."""
    seen, kept = defaultdict[object, int](int), []
    for one in tries:
        if one.outcome != "open" and (one.strand or one.skill in HEARING):
            how = "counted" if one.outcome == "counted" else one.unaided
            kind = (one.strand or one.skill, BAND_OF.get(one.amount), how)
            seen[kind] += 1
            if seen[kind] <= (most if one.is_evidence else most // 2):
                kept.append(one)
    return kept


def _without_counts_along(tries: list[RecordedMark]) -> list[RecordedMark]:
    """Counting along the spots proves nothing, so where it mostly works, nor do its slips."""
    at_spots = defaultdict[object, list[RecordedMark]](list)
    for one in tries:
        if one.skill in AT_THE_SPOTS:
            at_spots[one.strand, BAND_OF.get(one.amount)].append(one)
    slips = {
        one.id
        for band in at_spots.values()
        if _is_mostly_counted(band[-WINDOW // 2 :])
        for one in band
        if one.outcome == "missed"
    }
    return [one for one in tries if one.outcome != "counted" and one.id not in slips]


def _is_mostly_counted(tries: list[RecordedMark]) -> bool:
    outcomes = Counter(one.outcome for one in tries)
    return outcomes["counted"] > max(outcomes["right"], outcomes["missed"])


def _is_unread(tried: RecordedMark, stages: Mapping[Strand, Stages]) -> bool:
    """A count that needed a numeral which the child can't read. One out is still a miscount."""
    if not tried.by_numeral or tried.is_one_out:
        return False
    return _sureness(stages["numerals"], tried.amount) < LACKING


def _sureness(stages: Stages, amount: int) -> float:
    return sum(stages[2 * BAND_OF[amount] + 2 :])


def _telling(tries: list[RecordedMark]) -> list[RecordedMark]:
    """Tries that can prove nothing still tell, where too many are missed for those to be slips."""
    helped = defaultdict[int, list[bool]](list)
    for one in tries:
        if not one.can_prove:
            helped[BAND_OF[one.amount]].append(not one.flawless)
    hard = {
        band
        for band, misses in helped.items()
        if sum(misses) >= max(MISSES_WITH_HELP, SHARE_WITH_HELP * len(misses))
    }
    return [one for one in tries if BAND_OF[one.amount] in hard or one.can_prove]


def _chances(tried: RecordedMark) -> tuple[float, float, float]:
    """Of getting it right, for a child who doesn't know it, partly knows it, and knows it."""
    luck = min(tried.row_chance, LUCKIEST)
    return luck, luck + PARTLY * (RIGHT_IF_KNOWN - luck), RIGHT_IF_KNOWN


def _weigh(tries: list[RecordedMark], stages: Stages) -> Stages:
    last_check = None
    for one in tries:
        if (right := one.flawless) and not one.can_prove:
            continue
        if one.activity_id != last_check and one.in_check:
            last_check = one.activity_id
            stages = tuple(a + LOOSENED * (b - a) for a, b in zip(stages, START, strict=True))
        unknown, partly, known = _chances(one)
        if not right:
            unknown, partly, known = 1 - unknown, 1 - partly, 1 - known
        at = 2 * BAND_OF[one.amount] + 1
        moved, knows = list(stages), sum(stages[at + 1 :])
        moved[at - 1] += FORGETS * knows
        moved[at] += FORGETS * knows
        moved[at + 1] += LEARNS * (1 - knows)
        fits = [unknown] * at + [partly] + [known] * (len(START) - at - 1)
        weighed = list(map(mul, moved, fits))
        total = sum(weighed)
        stages = tuple([stage / total for stage in weighed])
    return stages


def _find(tested: Range, tries: list[RecordedMark], stages: Stages) -> Finding:
    sureness, hard = _sureness(stages, tested.upto), tested.hard
    above = max((one.upto for one in RANGES_OF[tested.strand] if one < tested), default=0)
    own = tuple(one for one in tries if above < one.amount <= tested.upto)
    proofs = sum(one.amount >= hard.start and one.flawless and one.can_prove for one in tries)
    if sureness >= SHOWN and proofs >= LEAST_RIGHT:
        return Finding("shown", sureness, own)
    misses = sum(not one.flawless for one in own)
    is_plenty = len(own) >= PLENTY or misses > LEAST_MISSES
    is_clear = sureness <= MISSED or (
        is_plenty and sum(t.amount in hard for t in own) >= LEAST_RIGHT
    )
    if is_clear and misses >= LEAST_MISSES:
        is_near = sum(one.flawless - _chances(one)[1] for one in own[-WINDOW:]) >= 0
        return Finding("nearly" if is_near else "not-yet", sureness, own)
    return Finding("unseen", sureness, own)


def _held_back(found: Finding, tested: Range, mixups: list[MixUp]) -> Finding:
    mixed = [range_of("numerals", mixup.high) for mixup in mixups if tested.strand == "numerals"]
    is_held = tested in mixed or (found.is_shown and any(one < tested for one in mixed))
    return found._replace(state="nearly") if is_held and not found.is_missed else found
