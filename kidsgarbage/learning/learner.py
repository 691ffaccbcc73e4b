"""What Pip remembers about a player, to choose their support and their questions."""

from dataclasses import dataclass, field, replace
from random import Random

from ..game.cards import NUMBERS
from ..pieces.places import Arranged, OwnPlace, nth_place, places_open
from ..pieces.taps import Tap
from .lessons import Coaching
from .levels import LEVELS, STARTING_LEVEL, Level
from .strands import Range, Strand, range_of

A_FEW = 3
"""How often a child gets a thing right before Pip's words for it fade."""
SHARE_OF_WHAT_IS_MISSED = 0.3


@dataclass(frozen=True)
class Aim:
    """All that a round needs of the belief. It is set at the deal."""

    focus: Range | None = None
    shown: frozenset[Range] = frozenset()
    missed: frozenset[Range] = frozenset()
    mixups: frozenset[tuple[int, int]] = frozenset()

    def is_at(self, strand: Strand | None) -> bool:
        return self.focus is not None and self.focus.strand == strand

    def suits(self, strand: Strand | None, amount: int, random: Random) -> bool:
        """Nothing is asked above a range that is missed, and little in one that isn't the focus."""
        if strand is None:
            return True
        tested = range_of(strand, amount)
        if tested == self.focus:
            return True
        if any(one.strand == strand and one < tested for one in self.missed):
            return False
        return tested not in self.missed or random.random() < SHARE_OF_WHAT_IS_MISSED


@dataclass(frozen=True)
class Stall:
    """How long a focus has gone with no gain."""

    on: Range
    was_near: bool
    rounds: int = 0


@dataclass(frozen=True)
class Learner:
    level: int = STARTING_LEVEL
    level_fixed: bool = False
    chosen_focus: Strand | None = None
    """By a grown-up."""
    aim: Aim = Aim()
    stall: Stall | None = None
    missed_ranges: frozenset[Range] = frozenset()
    """Since the last round ended."""
    missed_numbers: dict[int, int] = field(default_factory=dict)
    """Each with the number that it was taken for, until the child next gets it right."""
    missed_hear: bool = False
    spoken_misses: int = 0
    """How far the misses on Pip's questions have run ahead of those on cards."""
    coaching: Coaching = field(default_factory=Coaching)
    pip_counted_in: int = 0
    """The round in which he last asked whether he had counted right."""
    rounds: int = 0
    sessions: int = 0
    taught: frozenset[str] = frozenset()
    practised: dict[str, int] = field(default_factory=dict)
    """How many right moves of each kind, up to a few."""
    counted_right: tuple[int, ...] = (0,) * len(NUMBERS)
    """For each number, how often its card has been counted right, up to a few."""
    sums_right: int = 0
    compared_right: int = 0
    without_dots: frozenset[int] = frozenset()
    """Where frames fade, the numbers that were last placed right."""
    right_answers: dict[str, int] = field(default_factory=dict)
    """How often each answer has been the right one, for the questions that balance theirs."""
    last_asked: dict[str, int] = field(default_factory=dict)
    """The session in which each question that can rest was last asked."""
    counts_by_touch: bool = False
    overlooks_garbage: bool = False
    best_seconds: dict[str, float] = field(default_factory=dict)
    prizes: tuple[int, ...] = ()
    """How many things each round has brought to their places."""
    arranged: Arranged = field(default_factory=Arranged)
    calm: bool = False
    may_choose: bool = True
    """Another game, after a round."""

    @property
    def at(self) -> Level:
        return LEVELS[self.level]

    @property
    def needs_dots(self) -> bool:
        """Beside a numeral that answers a count."""
        return self.at.labels_have_dots or any(one.strand == "numerals" for one in self.aim.missed)

    @property
    def place(self) -> OwnPlace:
        """The one that is being filled."""
        return self.nth_place(places_open(self.prizes) - 1)

    @property
    def last_place(self) -> OwnPlace:
        """The one with the latest prize."""
        return self.nth_place(places_open(self.prizes[:-1]) - 1)

    def nth_place(self, nth: int) -> OwnPlace:
        return nth_place(nth, self.prizes, self.arranged)

    def having_moved(self, thing: str, to: tuple[int, int]) -> "Learner":
        """One that they don't have stays nowhere."""
        places = map(self.nth_place, range(places_open(self.prizes)))
        if not any(thing in flock.names for place in places for flock in place.flocks):
            return self
        moved = self.arranged.moved | {thing: to}
        return replace(self, arranged=replace(self.arranged, moved=moved))

    def knows_move(self, kind: str) -> bool:
        return self.practised.get(kind, 0) >= A_FEW

    def needs_counting_words(self, number: int) -> bool:
        return self.counted_right[number - 1] < A_FEW

    def having_heard(self, question: str, answer: Tap) -> "Learner":
        key = f"{question} {answer}"
        return replace(
            self, right_answers=self.right_answers | {key: self.right_answers.get(key, 0) + 1}
        )

    def at_level(self, level: int) -> "Learner":
        if level == self.level:
            return self
        return replace(self, level=level, without_dots=frozenset(), missed_ranges=frozenset())


GUEST = Learner(level_fixed=True)
