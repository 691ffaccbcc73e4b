"""A child's tap at a move or a question: judged, kept as a try, and learnt from."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..tutor.judging import Verdict, judge
from ..tutor.learning import practise, remember
from ..tutor.plays import PLAYS, kind_of_move
from ..tutor.progress import note_card
from ..tutor.skills import SKILLS
from ..tutor.taps import Tap
from ..tutor.task import Task, with_help
from ..tutor.tries import Try
from .records import as_try
from .state import Table

MOST_TOUCHES = 100
"""Before one tap."""


@dataclass(frozen=True)
class TapInput:
    tap: Tap
    sound: bool = True
    seconds: float = 0.0
    """Since the tap before."""
    on_board: bool = False
    """The answer was given by touching its face-down card."""
    touched: tuple[str, ...] = ()
    """The things touched since the tap before, as the page reports them."""
    looked_again: bool = False
    language: str | None = None
    """Of the page that was tapped. A grown-up may have changed the child's since it was drawn."""

    def touches_on(self, things: Collection[str]) -> tuple[str, ...]:
        """Touches that can't have happened are ignored."""
        is_possible = len(self.touched) <= MOST_TOUCHES and set(self.touched) <= set(things)
        return self.touched if is_possible else ()


class Attempt(NamedTuple):
    table: Table
    task: Task
    verdict: Verdict
    tried: Try | None


def judge_tap(table: Table, before: Task, sent: TapInput) -> Attempt:
    task, verdict = judge(_with_touches(table, before, sent), sent.tap)
    tried = as_try(table, task, sent.language) if SKILLS[task.skill].title else None
    if before.outcome == "open" and task.outcome != "open":
        table = _learn(table, task, tried)
    return Attempt(table, task, verdict, tried)


def _with_touches(table: Table, task: Task, sent: TapInput) -> Task:
    touched = sent.touches_on(SKILLS[task.skill].things(task, table.view))
    counted_for = touched and task.counts_along
    looked_again = sent.looked_again and task.drawing.face == "look"
    settled = task.outcome != "open" and not task.needs_all
    if (sent.on_board or counted_for or looked_again) and not settled:
        task = with_help(task)
    return replace(task, touches=(*task.touches, touched))


def _learn(table: Table, task: Task, tried: Try | None) -> Table:
    learner = table.learners[task.seat]
    if tried:
        learner = remember(learner, tried)
    if task.skill in PLAYS:
        learner = practise(learner, kind_of_move(task), right=not task.mistake)
    if task.skill in PLAYS and tried and not tried.is_helping:
        learner = note_card(learner, tried, table.view.size(task.seat))
    return table.with_learner(task.seat, learner)


def having_answered(table: Table, task: Task) -> Table:
    about_hand = task if task.number and task.number == table.view.hand else None
    return replace(table, last_move=replace(table.last_move, about_hand=about_hand))
