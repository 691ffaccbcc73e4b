"""A five-minute plan for each small group."""

from typing import NamedTuple

from ...languages import N_
from ..classroom import Group


class Plan(NamedTuple):
    title: str
    needs: str
    steps: tuple[tuple[int, str], ...]
    """Each with its minutes."""


PLANS: dict[Group, Plan] = {
    "counting-to-5": Plan(
        N_("Counting to 5"),
        N_("The dot cards 1 to 5, and 8 counters each."),
        (
            (1, N_("Count 3 counters aloud together, sliding each aside. Ask “So how many?”")),
            (2, N_("Turn over a card. Each child puts a counter on every dot, and counts them.")),
            (2, N_("Say “Give me 2”, then 3, 4 and 5. Let the child count to make sure.")),
        ),
    ),
    "numerals-to-5": Plan(
        N_("Numerals and order to 5"),
        N_("The cards 1 to 5 for each pair, and counters."),
        (
            (1, N_("Hold up each card in turn. Everyone names it, and shows it on their fingers.")),
            (2, N_("Pairs put their cards in order, and build each number beneath in counters.")),
            (2, N_("One child turns a card over. Their partner says which is hiding.")),
        ),
    ),
    "to-10": Plan(
        N_("From 6 to 10"),
        N_("The cards 6 to 10, and a mat and 12 counters for each pair."),
        (
            (1, N_("Fill the mat’s top row: “Five.” Count on together to 6, 7, 8, 9 and 10.")),
            (2, N_("Turn over a card. One child names it and builds it, and the other counts.")),
            (2, N_("Put the cards in order. Ask “What comes after 7? What comes before 10?”")),
        ),
    ),
    "further": Plan(
        N_("Comparing and adding"),
        N_("The cards 1 to 10, and a mat and 20 counters for each pair."),
        (
            (2, N_("Each child draws a card and builds it. Who has more? How many more?")),
            (
                2,
                N_("Cover 7 counters. Add or take away up to 3. How many now? Look and count."),
            ),
            (1, N_("Turn over a card. How many more make 10? If that is easy, go on past 10.")),
        ),
    ),
}
