"""The big card that stands in place of the boards: a lesson, or Pip's own count."""

from typing import NamedTuple

from ....learning.lessons import UNHURRIED
from ....speech.sentences import Line
from ...cards import talk
from ...shows.show import Show
from ..lessons import step_of
from ..questions import QUESTIONS
from ..scenes import InLesson
from ..state import Table
from .look import Look


class EaselView(NamedTuple):
    show: Show
    lesson: str = ""
    phase: str = ""
    unhurried: bool = True
    total: Line | None = None
    """Of the things on it, where they can be counted by touch."""


def easel_view(table: Table, look: Look) -> EaselView | None:
    scene, task = table.scene, look.task
    if isinstance(scene, InLesson):
        (phase, show), kind = step_of(scene), scene.lesson.kind
        times = table.learners[scene.task.seat].coaching.times.get(kind, 0)
        return EaselView(show, kind, phase, unhurried=times <= UNHURRIED)
    if task and task.skill in QUESTIONS and (shown := QUESTIONS[task.skill].on_show(task)):
        return EaselView(shown, total=talk.total(task.drawing))
    return None
