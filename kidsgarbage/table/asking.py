"""Putting a question on show, when the tutor has one for this moment."""

from dataclasses import replace

from ..game.match import DealerDraw
from ..tutor.pacing import choose_question
from ..tutor.questions import QUESTIONS
from ..tutor.questions.question import Moment
from ..tutor.speech import Line, Speech
from ..tutor.tries import NUMBER_SKILLS
from .state import Scene, Table

HALFWAY = 0.6


def question_now(table: Table, lead: Speech, sound: bool, draw: DealerDraw = ()) -> Table | None:
    view, pace, cast = table.view, table.passing.pace, table.cast
    if not pace.has_room(table.questions):
        return None
    seat = _who_answers(table)
    learner, events = table.learners[seat], table.events
    furthest = max(len(view.showing(s)) / view.size(s) for s in range(cast.seats))
    moment = Moment(
        view,
        () if draw else events,
        cast,
        seat,
        learner,
        round_seed=f"{table.match.seed} questions {table.match.number}",
        step=table.step,
        sound=sound,
        overdue="winning" not in pace.sitting and pace.rounds + furthest >= 1 + HALFWAY,
        dealer_draw=draw,
        just_asked=tuple(asked.number for asked in pace.round if asked.kind in NUMBER_SKILLS),
    )
    task = choose_question(moment, pace, table.questions)
    if task is None:
        return None
    question, task = QUESTIONS[task.kind], replace(task, step=table.step)
    if question.balanced:
        table = table.with_learner(seat, learner.having_heard(question.id, task.answers[0]))
    ask = (*cast.call(seat), *question.ask(task, view))
    reminder = (*ask, Line(question.how)) if question.how else ask
    say = (*lead, *(ask if question.id in learner.taught else reminder))
    scene = Scene("answer", question.layout, task.subject, say, reminder, "curious", task)
    return table.having_taught(seat, question.id).paced(pace.after_asking(task)).showing(scene)


def _who_answers(table: Table) -> int:
    """Whoever's turn it is. In a bot's turn, the person who has been asked least."""
    if table.view.turn in table.learners:
        return table.view.turn
    asked = [question.seat for question in table.passing.pace.round]
    return min(table.cast.people, key=lambda seat: (asked.count(seat), seat))
