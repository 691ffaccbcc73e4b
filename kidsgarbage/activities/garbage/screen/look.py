"""How each scene looks: what is awaited, the layout, whose board is big, and Pip's mood."""

from typing import Literal, NamedTuple

from ..lessons import step_of
from ..scenes import (
    AwaitAnswer,
    AwaitMove,
    BotStep,
    GrownUpsMove,
    InLesson,
    Mood,
    Praise,
    RoundOver,
    Watch,
)
from ..skills import SKILLS
from ..state import Table
from ..tasks.plays import plain_task
from ..tasks.skill import Layout
from ..tasks.task import Task

Wait = Literal["draw", "place", "answer", "watch", "round-over"]

AMAZING_CHAIN = 3


class Look(NamedTuple):
    wait: Wait
    layout: Layout
    focus: int
    mood: Mood
    task: Task | None = None
    """Awaited, or just answered."""


def look_of(table: Table) -> Look:
    view = table.view
    move: Wait = "draw" if view.hand is None else "place"
    match table.scene:
        case Watch(layout=layout, focus=focus, mood=mood):
            return Look("watch", layout, focus, _at_a_chain(table) if mood == "happy" else mood)
        case BotStep():
            return Look("watch", "compare" if view.revealing else "board", view.filling, "happy")
        case GrownUpsMove(suggestion=asked):  # The board that it is about stays the big one.
            layout = SKILLS[plain_task(view).skill].layout
            return Look(move, layout, asked.seat if asked else view.filling, "happy")
        case AwaitMove(task):
            return _at_task(move, task, _at_a_chain(table))
        case AwaitAnswer(task):
            return _at_task("answer", task, "curious")
        case InLesson(task=task) as scene:
            wait: Wait = "answer" if step_of(scene).show.turns else "watch"
            return Look(wait, "show", task.seat, "happy")
        case Praise(task):
            mood = "happy" if view.finished and not table.may_cheer else "cheer"
            return Look("watch", SKILLS[task.skill].layout, task.subject, mood, task)
        case RoundOver():
            return Look("round-over", "place", table.cast.people[-1], "happy")


def _at_a_chain(table: Table) -> Mood:
    goes_on = table.view.hand is not None and table.view.turn in table.learners
    return "wow" if goes_on and table.last_move.chain >= AMAZING_CHAIN else "happy"


def _at_task(wait: Wait, task: Task, mood: Mood) -> Look:
    mood = "kind" if task.misses and not task.run else mood
    return Look(wait, SKILLS[task.skill].layout, task.subject, mood, task)
