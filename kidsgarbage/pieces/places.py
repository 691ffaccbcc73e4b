"""A child's own places. A prize after each round fills them, one after another."""

from collections.abc import Sequence
from typing import NamedTuple

PRIZES_TO_FILL = 5

PLACES = {
    "pond": "duck fish swan frog boat  flamingo otter snail goose beaver",
    "garden": "flower apple bird carrot bunny  pear hedgehog tomato worm lemon",
    "farm": "chick pig horse sheep tractor  dog egg goat mouse rooster",
    "sea": "crab dolphin octopus shell whale  shark lobster seal squid penguin",
    "sky": "balloon plane cloud parrot helicopter  umbrella owl feather eagle bat",
    "moon": "star rocket planet alien robot  jewel astronaut monster telescope satellite",
}
"""Each with its things: five for the first time round, and five for the second."""

THINGS = tuple(thing for things in PLACES.values() for thing in things.split())
FAMILIAR = ("fish", "apple", "dog", "star", "flower", "balloon", "boat", "carrot")
"""Things that any child who understands Pip can pick out by name."""


class Flock(NamedTuple):
    """One prize, in its place."""

    thing: str
    number: int


class OwnPlace(NamedTuple):
    name: str
    things: tuple[str, ...]
    flocks: tuple[Flock, ...]

    @property
    def is_full(self) -> bool:
        return len(self.flocks) == PRIZES_TO_FILL

    @property
    def things_met(self) -> tuple[str, ...]:
        """Those that are there, and then the one that the next prize brings."""
        return self.things[: len(self.flocks) + 1]


def nth_place(nth: int, prizes: Sequence[int]) -> OwnPlace:
    """Counted from 0. `prizes` is how many things each round has brought."""
    lap, at = divmod(nth, len(PLACES))
    name = list(PLACES)[at]
    every = PLACES[name].split()
    things = every[lap * PRIZES_TO_FILL % len(every) :][:PRIZES_TO_FILL]
    numbers = prizes[nth * PRIZES_TO_FILL : (nth + 1) * PRIZES_TO_FILL]
    return OwnPlace(name, tuple(things), tuple(map(Flock, things, numbers)))


def places_open(prizes: Sequence[int]) -> int:
    """The next one opens as soon as one is full."""
    return len(prizes) // PRIZES_TO_FILL + 1


def has_just_filled_one(prizes: Sequence[int]) -> bool:
    return bool(prizes) and len(prizes) % PRIZES_TO_FILL == 0


def being_filled(prizes: Sequence[int]) -> OwnPlace:
    return nth_place(places_open(prizes) - 1, prizes)


def last_added_to(prizes: Sequence[int]) -> OwnPlace:
    return nth_place(places_open(prizes[:-1]) - 1, prizes)
