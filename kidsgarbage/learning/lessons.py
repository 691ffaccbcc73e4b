"""When a child is due one of Pip's lessons, and which."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from .strands import Strand
from .tries import Try

Kind = Literal["count", "numeral", "order", "compare", "add"]

FOR_STRAND: dict[Strand | None, Kind] = {
    "counting": "count",
    "numerals": "numeral",
    "order": "order",
    "comparing": "compare",
    "adding": "add",
}
MISSES, WITHIN_ROUNDS = 3, 2
ROUNDS_APART = 3
"""For the same lesson."""
UNHURRIED = 2
"""How often a lesson is seen before a touch hurries it."""


@dataclass(frozen=True)
class Lesson:
    kind: Kind
    number: int
    other: int = 0
    """The numeral that it was taken for, the card to count on from, the other group, or how many
    there were at first."""
    thing: str = ""
    spots: int = 0
    is_mixup: bool = False
    seed: int = 0


@dataclass(frozen=True)
class GivenLesson:
    """As it is kept for the summary."""

    kind: Kind
    number: int
    other: int
    step: int
    """Of the try that it broke into."""


class Miss(NamedTuple):
    kind: Kind
    round: int
    pair: tuple[int, int]


@dataclass(frozen=True)
class Coaching:
    """What Pip remembers of a child's misses and lessons. Rounds are counted over all play."""

    misses: tuple[Miss, ...] = ()
    times: dict[Kind, int] = field(default_factory=dict)
    last_in: dict[Kind, int] = field(default_factory=dict)

    def after_miss(self, miss: Miss) -> "Coaching":
        recent = (one for one in self.misses if miss.round - one.round < WITHIN_ROUNDS)
        return replace(self, misses=(*recent, miss))

    def after_lesson(self, kind: Kind, now: int) -> "Coaching":
        return Coaching(
            tuple(one for one in self.misses if one.kind != kind),
            self.times | {kind: self.times.get(kind, 0) + 1},
            self.last_in | {kind: now},
        )

    def has_room_for(self, kind: Kind, now: int) -> bool:
        is_rested = kind not in self.last_in or now - self.last_in[kind] >= ROUNDS_APART
        return is_rested and now not in self.last_in.values()

    def wonders_about(self, kind: Kind, now: int) -> bool:
        """There has been a miss, and more tries would show whether it is a habit."""
        is_missed = any(one.kind == kind and now - one.round < WITHIN_ROUNDS for one in self.misses)
        return is_missed and self.has_room_for(kind, now)

    @property
    def swaps(self) -> list[Miss]:
        """The misses between the same two numbers as the latest, if reading was one of them."""
        same = [one for one in self.misses if one.pair == self.misses[-1].pair]
        return same if any(one.kind == "numeral" for one in same) and same[0].pair[0] else []

    @property
    def due(self) -> Kind | None:
        """Just after a miss."""
        kind, now, _ = self.misses[-1]
        if len(self.swaps) >= MISSES:
            kind = "numeral"
        elif sum(one.kind == kind for one in self.misses) < MISSES:
            return None
        return kind if self.has_room_for(kind, now) else None


def kind_for(tried: Try) -> Kind | None:
    """The lesson that bears on a try. To find a spot that shows its numeral is only to read."""
    if tried.skill == "need":  # It has several answers, so no one number is missed.
        return None
    return "numeral" if tried.strand == "order" and tried.labelled else FOR_STRAND.get(tried.strand)
