"""What a child is working on, and one thing to try with real cards or counters."""

from typing import NamedTuple

from ..advice import Advice
from .words import number_runs


class Words(NamedTuple):
    focus: str
    """It follows its lead."""
    activity: str
    """It follows "Try next:"."""


LEADS = {
    "mixup": "Is working on",
    "practise": "Is working on",
    "numbers": "Is working on",
    "try": "Is ready for",
    "beyond": "Is ready for",
    "look": "Needs",
}

_RANGES = {
    ("counting", 5): Words(
        "counting up to 5 things",
        "put out 3, 4 or 5 counters, move each aside as it is counted, and ask how many",
    ),
    ("counting", 10): Words(
        "counting 6 to 10 things",
        "ask for just 7 counters from a pile, then 8, 9 or 10, and check together",
    ),
    ("numerals", 5): Words(
        "reading the numerals 1 to 5",
        "spread out the cards 1 to 5, say a number, and let them grab it",
    ),
    ("numerals", 10): Words(
        "reading the numerals 6 to 10",
        "spread out the cards 6 to 10, say a number, and let them grab it",
    ),
    ("order", 5): Words(
        "putting 1 to 5 in order",
        "shuffle the cards 1 to 5, line them up together, and hide one to be named",
    ),
    ("order", 10): Words(
        "putting 6 to 10 in order",
        "shuffle the cards 6 to 10, line them up together, and hide one to be named",
    ),
    ("comparing", 5): Words(
        "comparing groups of up to 5",
        "make two small piles of counters, line them up in pairs, and ask which has more",
    ),
    ("comparing", 10): Words(
        "comparing groups of 6 to 10",
        "each take a big handful of counters, guess who has more, and count to check",
    ),
    ("adding", 5): Words(
        "adding and taking away within 5",
        "hide 3 counters under a cup, add or take away 1 or 2, and ask how many now",
    ),
    ("adding", 10): Words(
        "adding and taking away within 10",
        "hide 7 counters under a cup, add or take away 2 or 3, and ask how many now",
    ),
}
_BEYOND = Words(
    "numbers past 10", "lay out 10 counters and a few more, and count on from 10 to find how many"
)
_LOOK = Words(
    "more time to show what they know",
    "ask for 3 counters from a pile, then 5, then 8, and see how far they go",
)


def words(advice: Advice) -> Words:
    match advice:
        case Advice("mixup", numbers=(low, high)):
            activity = f"build {low} and {high} with counters, beside their cards"
            return Words(f"telling {low} from {high}", activity)
        case Advice("numbers", numbers=numbers):
            which = number_runs(numbers)
            activity = f"build {which} with counters, and find the card that matches"
            return Words(f"the numbers {which}" if numbers[1:] else f"the number {which}", activity)
        case Advice(strand=str(strand), upto=upto):
            return _RANGES[strand, upto]
    return _BEYOND if advice.kind == "beyond" else _LOOK
