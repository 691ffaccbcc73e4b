"""A child's tap at a move or a question: judged, kept as a try, and learnt from."""

from dataclasses import replace
from typing import NamedTuple

from ...learning.remembering import practise, remember
from ...learning.tries import MATCH, SPARE, Try
from ..activity import TapInput
from .questions import QUESTIONS
from .records import as_try
from .skills import SKILLS
from .state import Table
from .tasks.plays import PLAYS, kind_of_move
from .tasks.task import Task, counting_on_from_five, with_help
from .tasks.verdicts import Verdict, verdict_on


class Attempt(NamedTuple):
    table: Table
    task: Task
    verdict: Verdict
    tried: Try | None


def judge_tap(table: Table, before: Task, sent: TapInput) -> Attempt:
    if "order" in table.learners[before.seat].coaching.times:
        before = counting_on_from_five(before)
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
    if task.skill in (*PLAYS, MATCH):
        kind = MATCH if task.skill == MATCH else kind_of_move(task)
        learner = practise(learner, kind, right=not task.mistake)
    if tried and tried.skill != SPARE and learner.aim.is_at(tried.strand):
        table = replace(table, pace=table.pace.after_a_try_at_focus(task.seat))
    return table.with_learner(task.seat, learner)


def having_answered(table: Table, task: Task) -> Table:
    last = table.last_move
    if task.skill == last.asks:
        last = replace(last, asks="", named=QUESTIONS[task.skill].names_card, about_hand=task)
    elif task.number and task.number == table.view.hand:
        last = replace(last, asks="", about_hand=task)
    return replace(table, last_move=last)
