"""Pip's five lessons. Each is "watch me, now together, now you", about one number."""

from collections.abc import Callable

from ....learning.lessons import Kind, Lesson
from . import add, compare, count, numeral, order
from .steps import Step

_SCRIPTS: dict[Kind, Callable[[Lesson], list[Step]]] = {
    "count": count.steps,
    "numeral": numeral.steps,
    "order": order.steps,
    "compare": compare.steps,
    "add": add.steps,
}


def steps_of(lesson: Lesson) -> list[Step]:
    return _SCRIPTS[lesson.kind](lesson)
