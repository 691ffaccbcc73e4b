"""A card, and the touches on its things."""

from ...languages import N_
from ...learning.tries import Try
from ...pieces.drawing import Drawing
from ...pieces.taps import number_of
from ...speech.lines import catalogue
from ...translation import _, page_language
from ..cards import Way, first_count

_WAYS = {
    "counting": N_("counting to %(to)d"),
    "look": N_("seeing how many at a glance, up to %(to)d"),
    "groups": N_("adding two groups, up to %(to)d"),
    "story": N_("stories of adding and taking away, up to %(to)d"),
    "part": N_("finding how many are hiding, up to %(to)d"),
    "sum": N_("adding and taking away, up to %(to)d"),
    "matching": N_("matching numerals to %(to)d"),
    "with-dots": N_("finding spots up to %(to)d, with dots when needed"),
    "alone": N_("finding unmarked spots, up to %(to)d"),
    "reading": N_("reading the card and placing it, to %(to)d"),
}
_THINGS = {
    "rows": N_("%(things)s in rows"),
    "ring": N_("%(things)s in a ring"),
    "scattered": N_("%(things)s, scattered"),
}
_LOOKS = {
    "die": N_("a quick look at %(dots)s on a die"),
    "ten-frame": N_("a quick look at %(dots)s in a ten-frame"),
}


def way(placed: Way) -> str:
    return _(_WAYS[placed.kind], to=placed.to)


def card(drawing: Drawing) -> str:
    number = len(drawing.names)
    match drawing.face, drawing.parts:
        case "groups", (left, right):
            return _("groups of %(left)d and %(right)d", left=left, right=right)
        case "sum", (first, change) if change > 0:
            return _("%(first)d plus %(more)d", first=first, more=change)
        case "sum", (first, change):
            return _("%(first)d take away %(fewer)d", first=first, fewer=-change)
        case "story", (first, change) if change > 0:
            return _("a story of %(first)d plus %(more)d", first=first, more=change)
        case "story", (first, change):
            return _("a story of %(first)d take away %(fewer)d", first=first, fewer=-change)
        case "part", (whole, change):
            return _(
                "%(whole)d in all, %(seen)d in sight and the rest hiding", whole=whole, seen=-change
            )
        case "look", _parts:
            look = _LOOKS.get(drawing.pattern, N_("a quick look at %(dots)s"))
            return _(look, dots=_so_many(number, "dot"))
    things = _so_many(number, drawing.things[0].art)
    if number > 3 and drawing.pattern in _THINGS:
        return _(_THINGS[drawing.pattern], things=things)
    return things


def touches(tried: Try) -> str:
    """Nothing, for a card with no things to touch."""
    if tried.drawing is None or tried.drawing.hides_things:
        return ""
    things, marked = tried.drawing.names, first_count(tried)
    left_out = [thing for thing in things if thing not in marked]
    if not marked:
        return _("Touched none of them first.")
    if not left_out and number_of(tried.mistake) == len(things) - 1:
        return _("Touched every one, but answered one too few.")
    if not left_out:
        return _("Touched every one.")
    counts = {"some": len(marked), "all": len(things)}
    if left_out == [things[-1]]:
        return _("Touched %(some)d of the %(all)d: stopped one short.", **counts)
    if len(left_out) == 1:
        return _("Touched %(some)d of the %(all)d: skipped one.", **counts)
    return _("Touched %(some)d of the %(all)d.", **counts)


def _so_many(number: int, art: str) -> str:
    noun = catalogue(page_language()).things[art]
    return f"{number} {noun.one if number == 1 else noun.many}"
