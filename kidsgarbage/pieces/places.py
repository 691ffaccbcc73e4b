"""A child's own places. A prize after each round fills them, one after another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

PRIZES_TO_FILL = 5
ACROSS = range(1001)
"""Where a thing can be put, along either side of its place."""

PLACES = {
    "pond": "duck fish swan frog boat  flamingo otter snail goose beaver",
    "garden": "flower apple bird carrot bunny  pear hedgehog tomato worm lemon",
    "farm": "chick pig horse sheep tractor  dog egg goat mouse rooster",
    "sea": "crab dolphin octopus shell whale  shark lobster seal squid penguin",
    "sky": "balloon plane cloud parrot helicopter  umbrella owl feather eagle bat",
    "moon": "star rocket planet alien robot  jewel astronaut monster telescope satellite",
}
"""Each with its things: five for the first time round, and five for the second. A child who picks
a prize has the choice of both."""

THINGS = tuple(thing for things in PLACES.values() for thing in things.split())
TRICKS = {
    thing: trick
    for trick, things in {
        "fly": "bird balloon plane cloud parrot helicopter owl feather eagle bat rocket satellite",
        "swim": "duck fish swan boat otter goose crab dolphin whale shark seal squid tractor",
        "grow": "flower apple carrot pear tomato lemon egg shell umbrella planet jewel telescope",
    }.items()
    for thing in things.split()
}
"""What a thing does when it is tapped. The others tumble."""
FAMILIAR = ("fish", "apple", "dog", "star", "flower", "balloon", "boat", "carrot")
"""Things that any child who understands Pip can pick out by name."""


@dataclass(frozen=True)
class Arranged:
    """What a child has made of their places. Prizes and their things are counted from 1."""

    other_kind: frozenset[int] = frozenset()
    """The prizes for which they picked the second thing on offer."""
    moved: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Where each thing that has been moved stands, by its name: "3-2" is in the third prize."""

    def of_the_first(self, prizes: int) -> "Arranged":
        moved = {name: at for name, at in self.moved.items() if int(name.split("-")[0]) <= prizes}
        return Arranged(frozenset(nth for nth in self.other_kind if nth <= prizes), moved)

    def with_kind(self, nth: int, is_other: bool) -> "Arranged":
        return replace(self, other_kind=self.other_kind - {nth} | ({nth} if is_other else set()))


class Flock(NamedTuple):
    """One prize, in its place."""

    thing: str
    number: int
    nth: int

    @property
    def trick(self) -> str:
        return TRICKS.get(self.thing, "tumble")

    @property
    def names(self) -> list[str]:
        return [f"{self.nth}-{n}" for n in range(1, self.number + 1)]


class OwnPlace(NamedTuple):
    name: str
    things: tuple[str, ...]
    flocks: tuple[Flock, ...]
    moved: Mapping[str, tuple[int, int]]

    @property
    def is_full(self) -> bool:
        return len(self.flocks) == PRIZES_TO_FILL

    @property
    def things_met(self) -> tuple[str, ...]:
        """Those that are there, and then the one that the next prize brings."""
        return self.things[: len(self.flocks) + 1]


def kinds_for(nth: int) -> tuple[str, str]:
    """Of the nth prize. A child who isn't asked gets the first."""
    place, at = divmod(nth - 1, PRIZES_TO_FILL)
    lap, which = divmod(place, len(PLACES))
    one, other = list(PLACES.values())[which].split()[at::PRIZES_TO_FILL]
    return (other, one) if lap % 2 else (one, other)


def nth_place(nth: int, prizes: Sequence[int], arranged: Arranged) -> OwnPlace:
    """Counted from 0. `prizes` is how many things each round has brought."""
    first = nth * PRIZES_TO_FILL
    own = range(first + 1, first + PRIZES_TO_FILL + 1)
    things = tuple(kinds_for(prize)[prize in arranged.other_kind] for prize in own)
    flocks = tuple(map(Flock, things, prizes[first : first + PRIZES_TO_FILL], own))
    return OwnPlace(list(PLACES)[nth % len(PLACES)], things, flocks, arranged.moved)


def places_open(prizes: Sequence[int]) -> int:
    """The next one opens as soon as one is full."""
    return len(prizes) // PRIZES_TO_FILL + 1


def has_just_filled_one(prizes: Sequence[int]) -> bool:
    return bool(prizes) and len(prizes) % PRIZES_TO_FILL == 0
