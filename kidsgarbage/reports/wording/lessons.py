"""A lesson, and how the next tries went."""

from ...game.cards import ROW
from ...languages import N_
from ...learning.lessons import GivenLesson, Kind
from ...translation import _
from ..lessons import Followed, half_for

_SHOWED: dict[Kind, str] = {
    "count": N_("how to count to %(number)d, with one word for each thing"),
    "numeral": N_("how the numeral %(number)d is written"),
    "order": N_("how to find spot %(number)d by counting along the row"),
    "compare": N_("how to compare %(number)d and %(other)d by making pairs"),
    "add": N_("how to add %(change)d to %(other)d"),
}
_TAKING_AWAY = N_("how to take %(change)d away from %(other)d")


def showed(lesson: GivenLesson) -> str:
    """It follows "Pip showed"."""
    change = lesson.number - lesson.other
    words = _TAKING_AWAY if lesson.kind == "add" and change < 0 else _SHOWED[lesson.kind]
    return _(words, number=lesson.number, other=lesson.other, change=abs(change))


def next_tries(one: Followed) -> str:
    if not one.tries:
        return _("No more tries like it came in this session.")
    numbers = _("numbers up to 5") if half_for(one.lesson) == ROW else _("numbers from 6 to 10")
    return _(
        "Afterward they got %(right)d of %(tries)d right with no hint (%(about)s).",
        tries=one.tries,
        about=_("reading that numeral") if one.lesson.kind == "numeral" else numbers,
        right=one.without_a_miss,
    )
