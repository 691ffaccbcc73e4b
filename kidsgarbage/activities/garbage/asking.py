"""Putting a question on show, when Pip has one for this moment."""

from dataclasses import replace

from ...game.match import DealerDraw
from ...learning.tries import NUMBER_SKILLS, PIPS_COUNT
from ...speech.sentences import Speech
from .pacing import Asked, choose_question
from .questions import QUESTIONS
from .questions.hear import Hear
from .questions.question import about
from .questions.situation import Situation
from .scenes import AwaitAnswer
from .state import Table
from .tasks.task import Task

LATE_IN_A_SITTING = 1.6
"""In rounds."""


def question_now(table: Table, lead: Speech, sound: bool, draw: DealerDraw = ()) -> Table | None:
    if table.cast.grown_ups:  # They do the asking.
        return None
    seat = _who_answers(table)
    if table.questions == "off" or table.view.helps(seat) or table.last_move.about_hand:
        return None
    now = _situation(table, seat, sound, draw)
    # Until its first tap, a sitting has the last session's number.
    if table.pace.begun and (hearing := _if_it_arises(Hear.id, table, now, lead)):
        return hearing
    if not table.pace.has_room(table.questions):
        return None
    if not (task := choose_question(now, table.pace, table.questions)):
        return None
    pace = table.pace.after_asking(Asked(task.skill, task.seat, task.number))
    return _ask(replace(table, pace=pace), task, lead)


def card_question(table: Table, lead: Speech, sound: bool) -> Table | None:
    if not (asks := table.last_move.asks):
        return None
    return _if_it_arises(asks, table, _situation(table, table.view.turn, sound), lead)


def follow_up(table: Table, answered: Task) -> Table | None:
    """It is part of the question before, so it takes none of the round's room."""
    now = _situation(table, answered.seat)
    question = QUESTIONS.get(QUESTIONS[answered.skill].follow_up(answered, now))
    premise = replace(about(now), drawing=answered.drawing)
    return _ask(table, question.build(premise, now.random), ()) if question else None


def _if_it_arises(asks: str, table: Table, now: Situation, lead: Speech) -> Table | None:
    premise = QUESTIONS[asks].arises(now)
    return _ask(table, QUESTIONS[asks].build(premise, now.random), lead) if premise else None


def _situation(table: Table, seat: int, sound: bool = True, draw: DealerDraw = ()) -> Situation:
    view, pace = table.view, table.pace
    late = table.rounds_played >= LATE_IN_A_SITTING
    return Situation(
        view,
        () if draw else table.last_move.events,
        table.cast,
        seat,
        table.learners[seat],
        round_seed=f"{table.match.seed} questions {table.match.number}",
        step=table.step,
        sound=sound,
        overdue=frozenset(QUESTIONS.keys() - pace.heard if late else ()),
        dealer_draw=draw,
        drawing=table.last_move.drawing,
        card_asks=table.last_move.asks,
        shown_by_all=frozenset.intersection(*(one.aim.shown for one in table.learners.values())),
        just_asked=tuple(asked.number for asked in pace.round if asked.skill in NUMBER_SKILLS),
    )


def _ask(table: Table, task: Task, lead: Speech) -> Table:
    question, learner = QUESTIONS[task.skill], table.learners[task.seat]
    if question.hides_card:
        lead = tuple(line for line in lead if line.key != "number")
    if question.id == PIPS_COUNT:
        learner = replace(learner, pip_counted_in=learner.rounds)
    scene = AwaitAnswer(replace(task, step=table.step), lead, question.id not in learner.taught)
    if question.balanced:
        learner = learner.having_heard(question.id, task.answers[0])
    if question.classic or question.id == Hear.id:
        learner = replace(learner, last_asked=learner.last_asked | {question.id: learner.sessions})
    return (
        table.with_learner(task.seat, learner).having_taught(task.seat, question.id).showing(scene)
    )


def _who_answers(table: Table) -> int:
    """Whoever's turn it is. In a bot's turn, the person who has been asked least."""
    if table.view.turn in table.learners:
        return table.view.turn
    asked = [question.seat for question in table.pace.round]
    return min(table.cast.people, key=lambda seat: (asked.count(seat), seat))
