"""Kinds of simulated child. Each sees the screen, as a child does, and chooses a tap.

Nothing tells the tutor or the reports which kind is playing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from ..game.cards import ROW
from ..table.screen import Screen
from ..tutor.skills import NUMBER_SKILLS
from ..tutor.taps import Button, Tap, number_of
from ..tutor.tries import PLACE

SLIP = 0.05


@dataclass(frozen=True)
class Sight:
    """A screen that awaits a tap."""

    screen: Screen
    random: Random
    rounds: int

    @property
    def skill(self) -> str:
        return self.screen.look.task.skill if self.screen.look.task else ""

    @property
    def number(self) -> int:
        return (self.screen.look.task and self.screen.look.task.number) or 0

    def right(self) -> Tap:
        """A child who sees a usable garbage card takes it."""
        right = self.screen.right
        return Button.GARBAGE if Button.GARBAGE in right else self.random.choice(right)

    def wrong(self) -> Tap:
        wrong = [tap for tap in self.screen.taps if tap not in self.screen.right]
        return self.random.choice(wrong or self.screen.taps)

    def guess(self, above: int = 0) -> Tap:
        """A guesser has at least learnt that cards go on open spots."""
        taps = [tap for tap in self.screen.taps if (number_of(tap) or above + 1) > above]
        if self.screen.look.task and self.screen.look.task.countable:
            spots = self.screen.seats[self.screen.look.focus].spots
            taps = [s.tap for s in spots if s.tap and s.tap in taps and not s.card.isdigit()]
        return self.random.choice(taps or self.screen.taps)

    @property
    def shows_a_label(self) -> bool:
        spots = self.screen.seats[self.screen.look.focus].spots
        wanted = [number_of(tap) for tap in self.screen.right]
        return any(spot.labelled and spot.number in wanted for spot in spots)

    @property
    def shows_dots(self) -> bool:
        return self.screen.hand_art.startswith("frame")


Mind = Callable[[Sight], Tap]


def knows_all(sight: Sight) -> Tap:
    return sight.right()


def guesses(sight: Sight) -> Tap:
    return sight.guess()


def copies(sight: Sight) -> Tap:
    copying = sight.shows_a_label or (sight.skill == PLACE and sight.shows_dots)
    return sight.right() if copying else sight.guess()


def knows_to_five(sight: Sight) -> Tap:
    if sight.number <= ROW or sight.shows_a_label or sight.skill == "row":
        return sight.right()
    return sight.guess(above=ROW)


def swaps(one: int, other: int) -> Mind:
    def mind(sight: Sight) -> Tap:
        twin = {one: other, other: one}.get(sight.number)
        if twin and sight.skill in NUMBER_SKILLS and sight.random.random() < 0.7:
            return next((t for t in sight.screen.taps if number_of(t) == twin), sight.right())
        return sight.right()

    return mind


def counts_by_touch(sight: Sight) -> Tap:
    task = sight.screen.look.task
    if task is None or not task.countable or sight.skill not in NUMBER_SKILLS:
        return sight.right()
    return next(tap for tap in sight.screen.taps if number_of(tap) == task.run + 1)


def learns_after(rounds: int) -> Mind:
    return lambda sight: knows_all(sight) if sight.rounds >= rounds else copies(sight)


@dataclass(frozen=True)
class SimulatedChild:
    mind: Mind
    random: Random = field(default_factory=Random)
    slip: float = SLIP

    def tap(self, screen: Screen, rounds: int = 0) -> Tap:
        sight, task = Sight(screen, self.random, rounds), screen.look.task
        if task is None or screen.taps == (Button.NEXT,):
            return Button.NEXT
        if set(screen.lit) & set(screen.right) or not (screen.question or task.skill == PLACE):
            return sight.right()
        if self.mind is not guesses and self.random.random() < self.slip:
            return sight.wrong()
        return self.mind(sight)
