"""A card, and the touches on its things."""

from ...tutor.counting.drawing import Drawing
from ...tutor.lines import catalogue
from ...tutor.taps import number_of
from ...tutor.tries import Try
from ..cards import Way, first_count
from .words import counted

_WAYS = {
    "counting": "counting to {to}",
    "look": "quick looks to {to}",
    "groups": "two groups to {to}",
    "sum": "sums to {to}",
    "matching": "matching numerals to {to}",
    "with-dots": "finding the place to {to}, with dots when needed",
    "alone": "finding the place alone, to {to}",
    "reading": "reading the card and placing it, to {to}",
}
_THINGS = {"rows": "{} in rows", "ring": "{} in a ring", "scattered": "{}, scattered"}
_LOOKS = {"die": "a quick look at {} on a die", "ten-frame": "a quick look at {} in a ten-frame"}


def way(placed: Way) -> str:
    return _WAYS[placed.kind].format(to=placed.to)


def card(drawing: Drawing) -> str:
    number = len(drawing.names)
    match drawing.face, drawing.parts:
        case "groups", (left, right):
            return f"groups of {left} and {right}"
        case "sum", (first, change):
            return f"{first} plus {change}" if change > 0 else f"{first} take away {-change}"
        case "look", _:
            return _LOOKS.get(drawing.pattern, "a quick look at {}").format(counted(number, "dot"))
    art = drawing.things[0].art
    things = counted(number, art, catalogue("en").things[art].many)
    return _THINGS.get(drawing.pattern, "{}").format(things) if number > 3 else things


def touches(tried: Try) -> str:
    """Nothing, for a card with no things to touch."""
    if tried.drawing is None or tried.drawing.hides_things:
        return ""
    things, marked = tried.drawing.names, first_count(tried)
    left_out = [thing for thing in things if thing not in marked]
    if not marked:
        return "Touched none of them first."
    if not left_out and number_of(tried.mistake) == len(things) - 1:
        return "Touched every one, but chose one short."
    if not left_out:
        return "Touched every one."
    if left_out == [things[-1]]:
        return f"Touched {len(marked)} of the {len(things)}: stopped one short."
    if len(left_out) == 1:
        return f"Touched {len(marked)} of the {len(things)}: skipped one."
    return f"Touched {len(marked)} of the {len(things)}."
