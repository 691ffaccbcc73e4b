"""A lesson that came in a session, and how the next tries went."""

from collections.abc import Sequence
from typing import NamedTuple

from ..learning.lessons import GivenLesson, kind_for
from ..learning.strands import half_of
from ..learning.tries import RecordedTry
from .tally import Count, count


class Followed(NamedTuple):
    lesson: GivenLesson
    upto: int
    """Easier numbers would flatter it, so the next tries are those in its own half."""
    after: Count


def followed(lesson: GivenLesson, after_try: int, tries: Sequence[RecordedTry]) -> Followed:
    """The card that it helped with is left out."""
    is_of_two = lesson.kind in ("compare", "add")
    upto = half_of(max(lesson.number, lesson.other) if is_of_two else lesson.number)
    played = [one for one in tries if one.id >= after_try and not one.in_check]
    helped = {_moment(one) for one in played if one.step == lesson.step}
    alike = [
        one
        for one in played
        if one.id > after_try and kind_for(one) == lesson.kind and _moment(one) not in helped
        if half_of(max(one.amount, one.number or 0)) == upto
    ]
    return Followed(lesson, upto, count(alike))


def _moment(tried: RecordedTry) -> tuple[object, ...]:
    return tried.round, tried.boards, tried.hand, tried.garbage
