"""What is on show next: an interlude, a question, a bot's step, the child's move or the result."""

from dataclasses import replace

from ..game.moves import Drew, TurnBegan
from ..tutor import narration
from ..tutor.lessons import lesson_for
from ..tutor.levels import LAST_MATCHING_LEVEL
from ..tutor.plays import play_task
from ..tutor.speech import Line, Speech
from ..tutor.task import Task
from .asking import question_now
from .interludes import interlude
from .state import LADDERS, Scene, Table, Wait


def direct(table: Table, lead: Speech = (), sound: bool = True) -> Table:
    """`lead` is what Pip has to say first, about the move just made."""
    if table.view.over:
        return table.showing(_result(table, lead))
    undecided = table.scene.dealer_draw and "dealer" not in table.passing.shown
    if undecided and (asked := question_now(table, lead, sound, table.scene.dealer_draw)):
        return asked
    if between := interlude(table, lead):
        return between
    asked = question_now(table, lead, sound)
    # One new thing at a time.
    return asked if asked and not _has_a_lesson_due(table) else _next_move(table, lead)


def _result(table: Table, lead: Speech) -> Scene:
    result = narration.announce_result(table.view, table.cast, table.match.round.champions)
    again = (Line("again", lights=("next",)),)
    return Scene("round-over", "compare", table.view.turn, (*lead, *result), again, "cheer")


def _has_a_lesson_due(table: Table) -> bool:
    view, learner = table.view, table.learners.get(table.view.turn)
    if learner is None or view.hand is None:
        return False
    return lesson_for(_move_task(table), view, table.events, learner) is not None


def _next_move(table: Table, lead: Speech) -> Table:
    view, events = table.view, table.events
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
    view, answered = table.view, table.passing.about_hand
    learner, last = table.learners[view.turn], table.events[-1]
    seen_as_numeral = answered is not None or (isinstance(last, Drew) and last.from_garbage)
    seed = None if seen_as_numeral else f"{table.match.seed} dots {table.step}"
    task = play_task(view, learner.support(view.hand, seed), table.step)
    if answered is None:
        return task
    # `row` tells the row, and after a miss the spot. Any other question has shown the spot.
    support = replace(task.support, helped=answered.kind != "row" or answered.misses > 0)
    return replace(task, support=support, chance=task.row_chance or task.chance)
