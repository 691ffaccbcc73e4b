"""What every question has."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import ClassVar, Literal

from ....game.view import View
from ....learning.levels import Level
from ....pieces.drawing import NUMERAL, Drawing
from ....pieces.taps import NumberTap, Tap
from ....speech.sentences import Line, Speech, count_along, spot_light, tap_lights
from ...cards.options import Options
from ...shows.show import Show
from ..tasks.skill import Sequel, Skill
from ..tasks.task import Task
from .situation import Situation

CLOSE = 2
"""Two amounts that are further apart can be told at a glance."""


@dataclass(frozen=True)
class Premise:
    """All that a question is built from. The view may be made up, so it needs no game."""

    view: View
    seat: int
    level: Level
    number: int = 0
    """The number to test, where the view doesn't settle it."""
    given: int = 0
    counts_along: bool = False
    thing: str = ""
    kinds: tuple[str, ...] = ()
    drawing: Drawing = NUMERAL
    brief: bool = False


class Question(Skill):
    sequel: ClassVar[Sequel] = "praise"
    from_level: ClassVar[int] = 0
    paced: ClassVar[bool] = True
    """It is one of a round's few questions, and not part of another or of the round's end."""
    classic: ClassVar[bool] = False
    frequent: ClassVar[bool] = False
    """Its moment comes on most turns, so it gives way to the others."""
    balanced: ClassVar[bool] = False
    """It waits for the answers that the situation `wishes` for."""
    shows_spot: ClassVar[bool] = True
    """Once it is answered, the child has seen where its number goes."""
    names_card: ClassVar[bool] = False
    """Once it is answered, the child has heard the number in their hand."""
    hides_card: ClassVar[bool] = False
    """The card in Pip's hand is its answer, so he doesn't name it first."""
    frames_choices: ClassVar[bool] = False
    """From the second hint on, its numerals get ten-frame dots."""
    board_answers: ClassVar[Literal["spots", "boards", ""]] = ""
    """What else answers to a touch. A face-down spot is its own answer, so that is help."""
    plain_cards: ClassVar[bool] = False
    """The board's cards show one plain picture, since their numerals would mislead or tell."""
    most_a_round: ClassVar[float] = inf
    how: ClassVar[str] = ""
    """The line that says what to tap. It is said the first time, and in reminders."""

    @abstractmethod
    def arises(self, now: Situation) -> Premise | None:
        """What it would be about, or None if this is not its moment."""

    @abstractmethod
    def build(self, premise: Premise, random: Random) -> Task: ...

    @abstractmethod
    def praise(self, task: Task, view: View) -> Speech: ...

    def follow_up(self, task: Task, now: Situation) -> str:
        """The id of a question to ask as soon as this one is answered, if any."""
        return ""

    def on_show(self, task: Task) -> Show | None:
        """What stands in place of the boards, in the `show` layout."""
        return None

    def boards(self, task: Task, view: View) -> Iterable[int]:
        """The seats whose boards are in the middle of the table."""
        if self.layout in ("basket", "options", "show"):
            return ()
        return range(len(view.boards)) if self.layout == "compare" else (task.subject,)

    def task(self, premise: Premise, choices: Iterable[Tap], *right: Tap) -> Task:
        taps, seat = tuple(choices), premise.seat
        return Task(self.id, seat, seat, taps, right, chance=len(right) / len(taps))

    def number_task(self, premise: Premise, choices: Iterable[int], number: int) -> Task:
        """One numeral is right, and it is the number tested."""
        task = self.task(premise, map(NumberTap, choices), NumberTap(number))
        return replace(task, number=number, given=premise.given or None)

    def option_task(self, premise: Premise, options: Options, right: int) -> Task:
        task = self.task(premise, options, NumberTap(right))
        return replace(task, options=tuple(options.values()))


class CardQuestion(Question):
    """It belongs to the card in hand, so it comes in every kind of game, and before the placing."""

    layout = "options"
    sketch = "groups"
    paced = False
    shows_spot = False

    def praise(self, task: Task, view: View) -> Speech:
        """Only a sound, since Pip speaks of the card next."""
        return (Line("chime-2"), Line("yes", quiet=True))


def about(now: Situation, number: int = 0, given: int = 0) -> Premise:
    counts_along = number > 0 and now.learner.needs_counting_words(number)
    return Premise(now.view, now.seat, now.learner.at, number, given, counts_along)


def spots_as_things(seat: int, spots: Iterable[int]) -> tuple[str, ...]:
    return tuple(spot_light(seat, spot) for spot in spots)


def count_numerals(number: int) -> Speech:
    return count_along(tap_lights(map(NumberTap, range(1, number + 1))))
