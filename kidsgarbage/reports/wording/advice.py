"""What a child is working on, and one thing to try with real cards or counters."""

from typing import NamedTuple

from ...languages import N_
from ...learning.strands import Range
from ...translation import _
from ..advice import Advice


class Words(NamedTuple):
    focus: str
    """It follows "Is working on", "Is ready for" or "Needs", or stands alone."""
    activity: str
    """It follows "Try next:"."""


_RANGES = {
    ("counting", 3): Words(
        N_("counting up to 3 things"),
        N_("ask for 1, 2 or 3 counters from a pile, and count them together"),
    ),
    ("counting", 5): Words(
        N_("counting up to 5 things"),
        N_("put out 3, 4 or 5 counters, move each aside as it is counted, and ask how many"),
    ),
    ("counting", 10): Words(
        N_("counting 6 to 10 things"),
        N_("ask for exactly 7 counters from a pile, then 8, 9 or 10, and count them together"),
    ),
    ("numerals", 5): Words(
        N_("reading the numerals 1 to 5"),
        N_("spread out the cards 1 to 5, say a number, and let them grab it"),
    ),
    ("numerals", 10): Words(
        N_("reading the numerals 6 to 10"),
        N_("spread out the cards 6 to 10, say a number, and let them grab it"),
    ),
    ("order", 5): Words(
        N_("putting 1 to 5 in order"),
        N_(
            "shuffle the cards 1 to 5, put them in order together, then hide one and ask which is "
            "missing"
        ),
    ),
    ("order", 10): Words(
        N_("putting 6 to 10 in order"),
        N_(
            "shuffle the cards 6 to 10, put them in order together, then hide one and ask which "
            "is missing"
        ),
    ),
    ("comparing", 5): Words(
        N_("comparing groups of up to 5"),
        N_("make two small piles of counters, line them up in pairs, and ask which has more"),
    ),
    ("comparing", 10): Words(
        N_("comparing groups of 6 to 10"),
        N_("each take a big handful of counters, guess who has more, and count to find out"),
    ),
    ("adding", 5): Words(
        N_("adding and taking away within 5"),
        N_("hide 3 counters under a cup, add or take away 1 or 2, and ask how many now"),
    ),
    ("adding", 10): Words(
        N_("adding and taking away within 10"),
        N_("hide 7 counters under a cup, add or take away 2 or 3, and ask how many now"),
    ),
}
_BEYOND = Words(
    N_("numbers past 10"),
    N_("lay out 10 counters and a few more, and count on from 10 to find how many"),
)
_LOOK = Words(
    N_("more time to show what they know"),
    N_("ask for 3 counters from a pile, then 5, then 8, and see how far they go"),
)


def words(advice: Advice) -> Words:
    if advice.kind == "mixup":
        pair = dict(zip(("low", "high"), advice.numbers, strict=True))
        return Words(
            _("telling %(low)d from %(high)d", **pair),
            _("build %(low)d and %(high)d with counters, beside their cards", **pair),
        )
    fixed = {"beyond": _BEYOND, "look": _LOOK}.get(advice.kind)
    return Words(*map(_, fixed)) if fixed else about(advice.focus)


def about(focus: Range) -> Words:
    return Words(*map(_, _RANGES[focus]))
