"""One thing for the child to tap, be it a move or an answer, and how their taps are judged."""

from dataclasses import dataclass, replace
from typing import Literal

from ..game.cards import row_of
from ..game.view import View
from .levels import Support
from .taps import Tap, number_of
from .tries import Outcome

Verdict = Literal["right", "wrong", "counting", "harmless"]


@dataclass(frozen=True)
class Task:
    skill: str
    seat: int
    subject: int
    """The seat whose board it is about."""
    choices: tuple[Tap, ...]
    answers: tuple[Tap, ...]
    number: int | None = None
    given: int | None = None
    """A number that the question mentions, other than the one it tests."""
    support: Support = Support()  # noqa: RUF009
    chance: float = 1.0
    row_chance: float | None = None
    """The chance for a child who knows only whether the number is above five."""
    needs_all: bool = False
    harmless: tuple[Tap, ...] = ()
    countable: bool = False
    step: int = 0
    # Progress
    taps: tuple[Tap, ...] = ()
    outcome: Outcome = "open"
    mistake: Tap | None = None
    misses: int = 0
    run: int = 0
    """How far a count by touch has come."""

    @property
    def remaining(self) -> tuple[Tap, ...]:
        return tuple(answer for answer in self.answers if answer not in self.taps)

    @property
    def offered(self) -> tuple[Tap, ...]:
        return tuple(c for c in self.choices if c not in self.answers or c not in self.taps)

    @property
    def solved(self) -> bool:
        return not self.remaining if self.needs_all else self.remaining != self.answers

    @property
    def target(self) -> int:
        assert self.number is not None
        return self.number


def judge(task: Task, tap: Tap) -> tuple[Task, Verdict]:
    touched = number_of(tap)
    runs_on = task.countable and touched in (1, task.run + 1)
    tapped = replace(task, taps=(*task.taps, tap), run=0)
    if tap in task.answers:
        if task.outcome != "open":
            return tapped, "right"
        if task.run and not runs_on:  # The touches before were no count after all.
            return replace(tapped, outcome="missed", mistake=task.taps[-1]), "right"
        return replace(tapped, outcome="counted" if task.run else "right"), "right"
    if tap in task.harmless:
        return tapped, "harmless"
    if runs_on and touched is not None and touched <= task.target:
        return replace(tapped, run=touched), "counting"
    if task.outcome == "open":
        tapped = replace(tapped, outcome="missed")
    return replace(tapped, misses=task.misses + 1, mistake=task.mistake or tap), "wrong"


def find_the_spot(task: Task, view: View) -> Task:
    """Make it a task of finding a number's spot, which a child may count along to or guess."""
    open_spots = {*view.face_down(task.subject), task.target}
    in_row = open_spots.intersection(row_of(task.target))
    return replace(task, chance=1 / len(open_spots), row_chance=1 / len(in_row), countable=True)
