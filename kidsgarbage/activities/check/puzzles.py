"""The kinds of puzzle in a check. Each has plain counters, one answer and no hint."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from ...game.cards import NUMBERS, ROW
from ...learning.strands.clues import HARD, Range
from ...pieces import arrangements
from ...pieces.drawing import Drawing, Thing
from ...pieces.taps import LARGEST_ANSWER, Button, NumberTap, SeatTap, Tap
from ...speech.sentences import Line, Speech
from ..cards import talk
from ..prizes import SMALL_BASKET
from ..topic import WHICH_IS_MORE, Sign, Sketch, Topic, beside

WHO_HAS_MORE: tuple[Tap, ...] = (SeatTap(0), Button.SAME, SeatTap(1))


@dataclass(frozen=True)
class Item:
    puzzle: str
    amount: int
    """The number that it tests, which is always a hard one."""
    say: Speech
    choices: tuple[Tap, ...]
    answer: Tap
    cards: tuple[Drawing, ...] = ()
    given: int | None = None
    """A numeral that is shown beside an empty card."""
    row_chance: float = 1 / ROW


class Puzzle(Topic, ABC):
    asks: ClassVar[str]
    """The game's question that it is most like."""
    how: ClassVar[str] = ""
    """The line that says what to tap. It is said the first time, and in reminders."""
    heard_only = True
    sketch: ClassVar[Sketch] = "choices"

    @abstractmethod
    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        """The `nth` item of a range. `seed` is the same for all of them."""

    def sign(self, item: Item) -> Sign:
        """What is asked, where no card shows it."""
        return ()

    def among_numerals(self, amount: int, say: Speech, random: Random | None = None) -> Item:
        """With `random` they are shuffled, where their order would tell the answer."""
        numerals = random.sample(NUMBERS, len(NUMBERS)) if random else NUMBERS
        return Item(self.id, amount, say, tuple(map(NumberTap, numerals)), NumberTap(amount))


class CountOut(Puzzle):
    id = "check-give"
    asks = "give"
    strand = "counting"
    how = "give-how"
    sketch = "amount"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        basket = range(1, 1 + (SMALL_BASKET if amount <= ROW else LARGEST_ANSWER))
        item = self.among_numerals(amount, (Line("count-out", amount),))
        return replace(item, choices=tuple(map(NumberTap, basket)))


class CountCard(Puzzle):
    """Its numerals are in order and have their dots, for a child who can't read them."""

    id = "check-how-many"
    asks = "how-many"
    strand = "counting"
    how = "check-how-many-how"
    after_counting = "now-its-numeral"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        item = self.among_numerals(amount, (Line("quick-look"),))
        return replace(item, cards=(_counters(amount, random),))


class FindNumeral(Puzzle):
    id = "check-find"
    asks = "find"
    strand = "numerals"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        return self.among_numerals(amount, (Line("find", amount),), random)


class NextNumber(Puzzle):
    id = "check-next"
    asks = "next"
    strand = "order"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        # Each number comes "after" first, and "before" where the range has room.
        is_before = nth >= 2 and amount % ROW != 0
        given = amount + 1 if is_before else amount - 1
        say = (Line("before" if is_before else "after", given),)
        return replace(self.among_numerals(amount, say, random), given=given)

    def sign(self, item: Item) -> Sign:
        return beside(item.given or 0, item.amount)


class WhoHasMore(Puzzle):
    id = "check-more"
    asks = "winning"
    strand = "comparing"
    how = "winning-how"
    sketch = "boards"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        # Any three in a row hold every answer, so always tapping one face never passes.
        answer = Random(seed).sample(WHO_HAS_MORE, len(WHO_HAS_MORE))[nth % len(WHO_HAS_MORE)]
        fewer = amount - random.randint(1, 2)
        amounts = (amount if answer in (seat, Button.SAME) else fewer for seat in WHO_HAS_MORE[::2])
        return Item(
            self.id,
            amount,
            (Line("check-more"),),
            WHO_HAS_MORE,
            answer,
            cards=tuple(_counters(each, random) for each in amounts),
            row_chance=1 / len(WHO_HAS_MORE),
        )

    def sign(self, item: Item) -> Sign:
        return WHICH_IS_MORE


class Sum(Puzzle):
    id = "check-sum"
    asks = "sum"
    strand = "adding"
    how = "check-sum-how"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        """The amount is the total of a sum, or what a difference starts from."""
        part = random.randint(1, 2) if amount <= ROW else random.randint(2, 3)
        first, change = (amount, -part) if nth % 3 == 2 else (amount - part, part)
        card = Drawing("sum", parts=(first, change))
        item = self.among_numerals(amount, talk.ask(card))
        return replace(item, answer=NumberTap(first + change), cards=(card,))


PUZZLES: dict[str, Puzzle] = {
    kind.id: kind() for kind in (CountOut, CountCard, FindNumeral, NextNumber, WhoHasMore, Sum)
}


def nth_item(tested: Range, nth: int, check_seed: int) -> Item:
    seed = f"{check_seed} {tested.strand} {tested.upto}"
    hard = HARD[tested.upto]
    amount = Random(f"{seed} amounts").sample(hard, len(hard))[nth % len(hard)]
    usual, *other = (puzzle for puzzle in PUZZLES.values() if puzzle.strand == tested.strand)
    # Only one, so that a child who can't choose a numeral passes by counting out.
    puzzle = other[0] if other and nth == 1 else usual
    return puzzle.build(amount, nth, Random(f"{seed} {nth}"), seed)


def _counters(count: int, random: Random) -> Drawing:
    things = tuple(Thing(x, y, "dot") for x, y in arrangements.scattered(count, random))
    return Drawing("dots", things, arrangements.SIZE, "scattered")
