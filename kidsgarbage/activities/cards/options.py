"""Pictures to choose between: two groups, amounts for a numeral, and single things."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from ...game.cards import row_of
from ...pieces import arrangements as at
from ...pieces.drawing import Drawing, Thing
from ...pieces.places import FAMILIAR
from ...pieces.taps import NumberTap, Tap

Options = dict[Tap, Drawing]
"""In the order in which they stand."""

SHRUNK = 0.68
TO_MATCH = 3
ALONE = 84
"""The size of a thing that has a card to itself."""


def two_groups(card: Drawing, other: int, random: Random) -> Options:
    """Either may be the one with the bigger things, or the wider spread, so neither tells."""
    art = card.things[0].art
    rival = replace(card, things=tuple(Thing(x, y, art) for x, y in at.scattered(other, random)))
    big, small = random.sample((card, rival), 2)
    spread = random.choice((SHRUNK, 1))
    things = (
        Thing(round(50 + (x - 50) * spread), round(50 + (y - 50) * spread), art)
        for x, y, _ in small.things
    )
    small = replace(small, things=tuple(things), size=round(small.size * SHRUNK))
    return {NumberTap(len(group.things)): group for group in random.sample((big, small), 2)}


def amounts_for(number: int, random: Random, twin: int | None = None) -> Options:
    """From the number's own row, so that knowing the row is no help. A `twin` is among them."""
    near = [n for n in row_of(number) if n not in (number, twin)]
    amounts = [number, *([twin] if twin else []), *random.sample(near, len(near))][:TO_MATCH]
    return {NumberTap(amount): _in_a_frame(amount) for amount in random.sample(amounts, TO_MATCH)}


def things_to_hear(random: Random) -> Options:
    return one_of_each(random.sample(FAMILIAR, len(FAMILIAR)))


def one_of_each(things: Iterable[str]) -> Options:
    each = enumerate(things, 1)
    return {NumberTap(n): Drawing("things", (Thing(50, 50, art),), ALONE) for n, art in each}


def _in_a_frame(amount: int) -> Drawing:
    dots = tuple(Thing(x, y, "dot") for x, y in at.ten_frame(amount))
    return Drawing("dots", dots, at.SMALL, "ten-frame")
