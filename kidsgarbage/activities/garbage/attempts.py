"""A child's tap at a move or a question: judged, kept as a try, and learnt from."""

from dataclasses import replace
from typing import NamedTuple

from ...learning.progress import note_card
from ...learning.remembering import practise, remember
from ...learning.tries import Try
from ..activity import TapInput
from .records import as_try
from .skills import SKILLS
from .state import Table
from .tasks.plays import PLAYS, kind_of_move
from .tasks.task import Task, with_help
from .tasks.verdicts import Verdict, verdict_on


class Attempt(NamedTuple):
    table: Table
    task: Task
    verdict: Verdict
    tried: Try | None


def judge_tap(table: Table, before: Task, sent: TapInput) -> Attempt:
    task, verdict = verdict_on(_with_touches(table, before, sent), sent.tap)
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
