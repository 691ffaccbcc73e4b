"""The card that was shown, and what the child did with its things, in words."""

from ..game.cards import NUMBERS
from ..tutor.counting.drawing import Drawing
from ..tutor.levels import LEVELS
from ..tutor.lines import PLURALS
from ..tutor.taps import number_of
from ..tutor.tries import Try
from .words import counted

_WAYS = {"look": "quick looks", "groups": "two groups", "sum": "sums"}
_PATTERNS = {"rows": " in rows", "ring": " in a ring", "scattered": ", scattered"}
_LOOKS = {"die": " on a die", "ten-frame": " in a ten-frame"}


def board_size(tried: Try) -> int:
    return len(tried.boards.split("|")[tried.subject].split())


def way_of(tried: Try) -> str:
    """What placing this card took, on the board that was really played."""
    level, size = LEVELS[tried.level], board_size(tried)
    if tried.is_counted:
        most = min(size, level.looks_to) if tried.face == "look" else size
        return f"{_WAYS.get(tried.face, 'counting')} to {most}"
    if level.is_matching:
        return f"{level.numerals} to {size}"
    return level.numerals if size == len(NUMBERS) else f"{level.numerals}, to {size}"


def describe_card(drawing: Drawing) -> str:
    number, art = len(drawing.names), drawing.things[0].art
    match drawing.face, drawing.parts:
        case "groups", (left, right):
            return f"groups of {left} and {right}"
        case "sum", (first, change):
            return f"{first} {'plus' if change > 0 else 'take away'} {abs(change)}"
        case "look", _:
            return f"a quick look at {counted(number, 'dot')}{_LOOKS.get(drawing.pattern, '')}"
    pattern = _PATTERNS.get(drawing.pattern, "") if number > 3 else ""
    return counted(number, art, PLURALS[art]) + pattern


def first_count(tried: Try) -> set[str]:
    """The things that stood marked at the first tap. Once all are, a touch starts again."""
    marked: set[str] = set()
    for thing in tried.touches[0] if tried.touches else ():
        marked = {thing} if len(marked) == tried.number else marked | {thing}
    return marked


def describe_touches(tried: Try) -> str:
    """A sentence, or nothing for a card with no things to touch."""
    if tried.drawing is None or tried.drawing.hides_things:
        return ""
    things, marked = tried.drawing.names, first_count(tried)
    left_out = [thing for thing in things if thing not in marked]
    if not marked:
        return "Touched none of them first."
    if not left_out:
        one_short = number_of(tried.mistake) == len(things) - 1
        return f"Touched every one{', but chose one short' if one_short else ''}."
    touched = f"Touched {len(marked)} of the {len(things)}"
    if len(left_out) > 1:
        return f"{touched}."
    return f"{touched}: {'stopped one short' if left_out[0] == things[-1] else 'skipped one'}."
