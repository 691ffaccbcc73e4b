"""Kinds of simulated child. Each sees the screen, as a child does, and chooses a tap.

Nothing tells the tutor or the reports which kind is playing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from ..game.cards import ROW
from ..table.screen import Screen
from ..tutor.ladder import TELLING
from ..tutor.tries import NUMBER_SKILLS, PLACE, number_in

SLIP = 0.05


@dataclass(frozen=True)
class Look:
    """A screen that awaits a tap."""

    screen: Screen
    random: Random
    rounds: int

    @property
    def skill(self) -> str:
        return self.screen.scene.task.kind if self.screen.scene.task else ""

    @property
    def number(self) -> int:
        return (self.screen.scene.task and self.screen.scene.task.number) or 0

    def right(self) -> str:
        """A child who sees a usable garbage card takes it."""
        right = self.screen.right
        return "garbage" if "garbage" in right else self.random.choice(right)

    def wrong(self) -> str:
        wrong = [tap for tap in self.screen.taps if tap not in self.screen.right]
        return self.random.choice(wrong or self.screen.taps)

    def guess(self, above: int = 0) -> str:
        """A guesser has at least learnt that cards go on open spots."""
        taps = [tap for tap in self.screen.taps if (number_in(tap) or above + 1) > above]
        if self.skill in (PLACE, "help-pip"):
            spots = self.screen.seats[self.screen.scene.focus].spots
            taps = [s.tap for s in spots if s.tap in taps and not s.card.isdigit()]
        return self.random.choice(taps or self.screen.taps)

    @property
    def shows_a_label(self) -> bool:
        spots = self.screen.seats[self.screen.scene.focus].spots
        wanted = [number_in(tap) for tap in self.screen.right]
        return any(spot.labelled and spot.number in wanted for spot in spots)

    @property
    def shows_dots(self) -> bool:
        return self.screen.hand_art.startswith("frame")


Mind = Callable[[Look], str]


def knows_all(look: Look) -> str:
    return look.right()


def guesses(look: Look) -> str:
    return look.guess()


def copies(look: Look) -> str:
    copying = look.shows_a_label or (look.skill == PLACE and look.shows_dots)
    return look.right() if copying else look.guess()


def knows_to_five(look: Look) -> str:
    if look.number <= ROW or look.shows_a_label or look.skill == "row":
        return look.right()
    return look.guess(above=ROW)


def swaps(one: int, other: int) -> Mind:
    def mind(look: Look) -> str:
        twin = {one: other, other: one}.get(look.number)
        if twin and look.skill in NUMBER_SKILLS and look.random.random() < 0.7:
            return next((t for t in look.screen.taps if number_in(t) == twin), look.right())
        return look.right()

    return mind


def counts_by_touch(look: Look) -> str:
    task = look.screen.scene.task
    if task is None or not task.countable or look.skill not in NUMBER_SKILLS:
        return look.right()
    return next(tap for tap in look.screen.taps if number_in(tap) == task.run + 1)


def learns_after(rounds: int) -> Mind:
    return lambda look: knows_all(look) if look.rounds >= rounds else copies(look)


@dataclass(frozen=True)
class SimulatedChild:
    mind: Mind
    random: Random = field(default_factory=Random)
    slip: float = SLIP

    def tap(self, screen: Screen, rounds: int = 0) -> str:
        look, task = Look(screen, self.random, rounds), screen.scene.task
        if task is None or screen.taps == ("next",):
            return "next"
        if task.misses >= TELLING or not (screen.question or task.kind == PLACE):
            return look.right()
        if self.mind is not guesses and self.random.random() < self.slip:
            return look.wrong()
        return self.mind(look)
