"""A child's tap at a move or a question: judged, kept as a try, and learnt from."""

from dataclasses import replace
from typing import NamedTuple

from ..tutor.judging import Verdict, judge
from ..tutor.learning import remember
from ..tutor.skills import SKILLS
from ..tutor.taps import Tap
from ..tutor.task import Task
from ..tutor.tries import PLACE, Try
from .records import as_try
from .state import Table


class Attempt(NamedTuple):
    table: Table
    task: Task
    verdict: Verdict
    tried: Try | None


def judge_tap(table: Table, before: Task, tap: Tap) -> Attempt:
    task, verdict = judge(before, tap)
    tried = as_try(table, task) if SKILLS[task.skill].title else None
    if tried and before.outcome == "open" and task.outcome != "open":
        table = table.with_learner(task.seat, remember(table.learners[task.seat], tried))
        if task.skill == PLACE:
            table = replace(table, placements=(*table.placements, (task.seat, task.outcome)))
    return Attempt(table, task, verdict, tried)


def having_answered(table: Table, task: Task) -> Table:
    about_hand = task if task.number and task.number == table.view.hand else None
    return replace(table, last_move=replace(table.last_move, about_hand=about_hand))
