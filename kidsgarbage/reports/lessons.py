"""A lesson that came in a session, and how the next tries went."""

from collections.abc import Sequence
from typing import NamedTuple

from ..learning.lessons import GivenLesson, kind_for
from ..learning.strands import half_of
from ..learning.tries import RecordedTry


class Followed(NamedTuple):
    lesson: GivenLesson
    tries: int
    """Those like it, in the rest of the session."""
    without_a_miss: int
    """To count along the spots is no miss, and is what one lesson teaches."""


def followed(lesson: GivenLesson, after_try: int, tries: Sequence[RecordedTry]) -> Followed:
    """The card that it helped with is left out."""
    played = [one for one in tries if one.id >= after_try and not one.in_check]
    helped = {_moment(one) for one in played if one.step == lesson.step}
    later = (one for one in played if one.id > after_try and _moment(one) not in helped)
    alike = [one for one in later if one.outcome != "open" and _is_like(lesson, one)]
    return Followed(lesson, len(alike), sum(not (one.mistake or one.hints) for one in alike))


def half_for(lesson: GivenLesson) -> int:
    is_of_two = lesson.kind in ("compare", "add")
    return half_of(max(lesson.number, lesson.other) if is_of_two else lesson.number)


def _is_like(lesson: GivenLesson, tried: RecordedTry) -> bool:
    """Easier numbers would flatter a lesson, and so would a numeral that could be copied."""
    if kind_for(tried) != lesson.kind:
        return False
    if lesson.kind == "numeral":
        return tried.number == lesson.number and not tried.labelled
    return half_of(max(tried.amount, tried.number or 0)) == half_for(lesson)


def _moment(tried: RecordedTry) -> tuple[object, ...]:
    return tried.round, tried.boards, tried.hand, tried.garbage
