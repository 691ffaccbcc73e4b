"""What is on show next: an interlude, a question, a bot's step, the child's move or the result."""

from dataclasses import replace

from ..game.match import DealerDraw
from ..game.moves import Drew, Event, TurnBegan
from ..tutor import narration
from ..tutor.lessons import lesson_for
from ..tutor.levels import LAST_MATCHING_LEVEL
from ..tutor.pacing import choose_question
from ..tutor.plays import play_task
from ..tutor.questions import QUESTIONS
from ..tutor.questions.question import Moment
from ..tutor.speech import Line, Speech
from ..tutor.task import Task
from ..tutor.tries import NUMBER_SKILLS
from .interludes import interlude
from .state import LADDERS, Scene, Table, Wait

HALFWAY = 0.6


def direct(table: Table, lead: Speech = (), sound: bool = True) -> Table:
    """`lead` is what Pip has to say first, about the move just made."""
    if table.view.over:
        return table.showing(_result(table, lead))
    undecided = table.scene.dealer_draw and "dealer" not in table.passing.shown
    if undecided and (asked := _question(table, lead, sound, table.scene.dealer_draw)):
        return asked
    return interlude(table, lead) or _question(table, lead, sound) or _next_move(table, lead)


def _events(table: Table) -> tuple[Event, ...]:
    if table.passing.events or table.view.hand is None:
        return table.passing.events or (TurnBegan(table.view.turn),)
    return (Drew(table.view.turn, table.view.hand, from_garbage=False),)


def _result(table: Table, lead: Speech) -> Scene:
    result = narration.announce_result(table.view, table.cast, table.match.round.champions)
    again = (Line("again", lights=("next",)),)
    return Scene("round-over", "compare", table.view.turn, (*lead, *result), again, "cheer")


def _question(table: Table, lead: Speech, sound: bool, draw: DealerDraw = ()) -> Table | None:
    view, pace, cast = table.view, table.passing.pace, table.cast
    if not pace.has_room(table.questions):
        return None
    seat = _who_answers(table)
    learner, events = table.learners[seat], _events(table)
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
    if task is None or _has_a_lesson_due(table):  # One new thing at a time.
        return None
    question, task = QUESTIONS[task.kind], replace(task, step=table.step)
    if question.balanced:
        table = table.with_learner(seat, learner.having_heard(question.id, task.answers[0]))
    ask = (*cast.call(seat), *question.ask(task, view))
    reminder = (*ask, Line(question.how)) if question.how else ask
    say = (*lead, *(ask if question.id in learner.taught else reminder))
    scene = Scene("answer", question.layout, task.subject, say, reminder, "curious", task)
    return table.having_taught(seat, question.id).paced(pace.after_asking(task)).showing(scene)


def _has_a_lesson_due(table: Table) -> bool:
    view, learner = table.view, table.learners.get(table.view.turn)
    if learner is None or view.hand is None:
        return False
    return lesson_for(_move_task(table), view, _events(table), learner) is not None


def _who_answers(table: Table) -> int:
    """Whoever's turn it is. In a bot's turn, the person who has been asked least."""
    if table.view.turn in table.learners:
        return table.view.turn
    asked = [question.seat for question in table.passing.pace.round]
    return min(table.cast.people, key=lambda seat: (asked.count(seat), seat))


def _next_move(table: Table, lead: Speech) -> Table:
    view, events = table.view, _events(table)
    if view.revealing:
        say = (*lead, Line("reveal"), Line("reveal-why"))
        return table.showing(Scene(layout="compare", say=say, moves_on=True))
    if TurnBegan(view.turn) in events:
        lead = (*lead, *narration.announce_turn(view, table.cast))
    if view.turn not in table.learners:
        return table.showing(Scene(focus=view.turn, say=lead, moves_on=True))

    learner, task = table.learners[view.turn], _move_task(table)
    ask, pointer = LADDERS[task.kind].ask(task, view), ""
    can_take = view.hand is None and "garbage" in task.answers
    if lesson := lesson_for(task, view, events, learner):
        table, ask = table.having_taught(view.turn, lesson.topic), lesson.speech
        pointer = lesson.pointer
    elif can_take and (learner.level <= LAST_MATCHING_LEVEL or learner.overlooks_garbage):
        ask = (Line("look-in-garbage", lights=("garbage",)),)
    wait: Wait = "draw" if view.hand is None else "place"
    layout = LADDERS[task.kind].layout
    return table.showing(Scene(wait, layout, view.turn, (*lead, *ask), ask, "happy", task, pointer))


def _move_task(table: Table) -> Task:
    view, row = table.view, table.passing.row_answer
    learner, last = table.learners[view.turn], _events(table)[-1]
    seen_as_numeral = row is not None or (isinstance(last, Drew) and last.from_garbage)
    seed = None if seen_as_numeral else f"{table.match.seed} dots {table.step}"
    task = play_task(view, learner.support(view.hand, seed), table.step)
    if row is None:
        return task
    # The child has been told the row, and after a miss the spot as well.
    support = replace(task.support, helped=row.misses > 0)
    return replace(task, support=support, chance=task.row_chance or task.chance)
