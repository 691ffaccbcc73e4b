"""What Pip says about a card that has to be counted. No prompt tells its number."""

from ...pieces.drawing import SUMS, Drawing
from ...speech.sentences import Line, Speech, count_along, quietly, total_of
from ..shows.stories import story_of


def ask(drawing: Drawing, brief: bool = False) -> Speech:
    """A story is told, and a sum is read out, however well the child knows the game."""
    asking: Speech
    match drawing.face:
        case "look":
            asking = (Line("quick-look"), Line("find-their-spot"))
        case "groups":
            asking = (Line("groups"), Line("find-their-spot"))
        case "story" | "part":
            return (*story_of(drawing).speech, Line("find-their-spot", quiet=brief))
        case "sum":
            asking = (Line("sum" if drawing.parts[1] > 0 else "difference"),)
        case _:
            asking = (Line(f"count-{drawing.things[0].art}"), Line("find-their-spot"))
    return (*_read_sum(drawing), *(quietly(asking) if brief else asking))


def count_again(drawing: Drawing) -> Speech:
    """A sum's hint is its story."""
    if drawing.face in SUMS:
        return (Line("watch-it"), *story_of(drawing, is_lifted=True).speech)
    return (Line("count-again"),)


def count_for_child(drawing: Drawing) -> Speech:
    return (Line("count-with-me"), *count_along(drawing.names), total(drawing))


def total(drawing: Drawing) -> Line:
    number = len(drawing.names)
    if drawing.face in ("groups", "sum"):
        return Line(f"total-{drawing.face}", number)
    return total_of(number, drawing.things[0].art)


def _read_sum(drawing: Drawing) -> Speech:
    if drawing.face != "sum":
        return ()
    first, change = drawing.parts
    return (Line("first-term", first), Line("and-more" if change > 0 else "take-away", abs(change)))
