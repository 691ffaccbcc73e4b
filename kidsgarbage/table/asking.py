"""Putting a question on show, when the tutor has one for this moment."""

from dataclasses import replace

from ..game.match import DealerDraw
from ..tutor.pacing import choose_question
from ..tutor.questions import QUESTIONS
from ..tutor.questions.situation import Situation
from ..tutor.skills import NUMBER_SKILLS
from ..tutor.speech import Speech
from .scenes import AwaitAnswer
from .state import Table

LATE_IN_A_SITTING = 1.6
"""In rounds, where a part of one is how full the fullest board is."""


def question_now(table: Table, lead: Speech, sound: bool, draw: DealerDraw = ()) -> Table | None:
    view, pace, cast = table.view, table.pace, table.cast
    if not pace.has_room(table.questions):
        return None
    seat = _who_answers(table)
    learner, events = table.learners[seat], table.last_move.events
    furthest = max(len(view.showing(s)) / view.size(s) for s in range(cast.seats))
    late = pace.rounds + furthest >= LATE_IN_A_SITTING
    now = Situation(
        view,
        () if draw else events,
        cast,
        seat,
        learner,
        round_seed=f"{table.match.seed} questions {table.match.number}",
        step=table.step,
        sound=sound,
        overdue=frozenset(QUESTIONS.keys() - pace.heard if late else ()),
        dealer_draw=draw,
        just_asked=tuple(asked.number for asked in pace.round if asked.skill in NUMBER_SKILLS),
    )
    task = choose_question(now, pace, table.questions)
    if task is None:
        return None
    question, task = QUESTIONS[task.skill], replace(task, step=table.step)
    if question.balanced:
        table = table.with_learner(seat, learner.having_heard(question.id, task.answers[0]))
    scene = AwaitAnswer(task, lead, says_how=question.id not in learner.taught)
    return replace(
        table.having_taught(seat, question.id), pace=pace.after_asking(task), scene=scene
    )


def _who_answers(table: Table) -> int:
    """Whoever's turn it is. In a bot's turn, the person who has been asked least."""
    if table.view.turn in table.learners:
        return table.view.turn
    asked = [question.seat for question in table.pace.round]
    return min(table.cast.people, key=lambda seat: (asked.count(seat), seat))
