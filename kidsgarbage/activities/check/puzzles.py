"""The kinds of puzzle in a check. Each has plain counters, one answer and no hint."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from ...game.cards import NUMBERS, ROW
from ...learning.strands import Range, Strand
from ...pieces import arrangements
from ...pieces.drawing import Drawing, Thing
from ...pieces.taps import LARGEST_ANSWER, Button, NumberTap, SeatTap, Tap
from ...speech.sentences import Line, Speech
from ..cards import options, talk
from ..prizes import SMALL_BASKET
from ..topic import BY_EAR, WHICH_IS_MORE, Sign, Sketch, Topic, beside, how_many_is

WHO_HAS_MORE: tuple[Tap, ...] = (SeatTap(0), Button.SAME, SeatTap(1))
TO_DEMONSTRATE = 2


@dataclass(frozen=True)
class Item:
    puzzle: str
    amount: int
    """The number that it tests."""
    say: Speech
    choices: tuple[Tap, ...]
    answer: Tap
    cards: tuple[Drawing, ...] = ()
    given: int | None = None
    """A numeral that is shown beside an empty card."""
    row_chance: float = 1 / ROW
    options: tuple[Drawing, ...] = ()
    """A picture for each choice, where they aren't numerals."""


class Puzzle(Topic, ABC):
    asks: ClassVar[str]
    """The game's question that it is most like."""
    how: ClassVar[str] = ""
    """The line that says what to tap. It is said the first time, and in reminders."""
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
    strand: ClassVar[Strand | None] = "counting"
    how = "give-how"
    sketch = "amount"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        basket = range(1, 1 + (SMALL_BASKET if amount <= ROW else LARGEST_ANSWER))
        item = self.among_numerals(amount, (Line("count-out", amount),))
        return replace(item, choices=tuple(map(NumberTap, basket)))


class Demonstration(CountOut):
    """A hand shows how to answer."""

    id = "check-lesson"
    asks = "lesson"
    strand = None
    scored = False

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        item = super().build(amount, nth, random, seed)
        return replace(item, say=(Line("check-follow"), *item.say))


class Hear(Puzzle):
    id = "check-hear"
    asks = "hear"
    heard_only = True
    sketch = "nothing"

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        things = options.things_to_hear(random)
        answer = random.choice(list(things))
        say = (Line(f"hear-{things[answer].things[0].art}"),)
        return Item(self.id, 0, say, tuple(things), answer, options=tuple(things.values()))

    def sign(self, item: Item) -> Sign:
        return BY_EAR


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
    heard_only = True

    def build(self, amount: int, nth: int, random: Random, seed: str) -> Item:
        return self.among_numerals(amount, (Line("find", amount),), random)


class MatchNumeral(Puzzle):
    """In place of `find`, for a child who may not hear Pip."""

    id = "check-match"
    asks = "match"
    strand = "numerals"
    sketch = "groups"

    def build(self, amount: int, nth: int, random: Random, seed: str, twin: int = 0) -> Item:
        amounts = options.amounts_for(amount, random, twin)
        item = Item(self.id, amount, (Line("match"),), tuple(amounts), NumberTap(amount))
        return replace(item, row_chance=1 / len(amounts), options=tuple(amounts.values()))

    def sign(self, item: Item) -> Sign:
        return how_many_is(item.amount)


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


_SCORED = (CountOut, CountCard, FindNumeral, MatchNumeral, NextNumber, WhoHasMore, Sum)
PUZZLES: dict[str, Puzzle] = {kind.id: kind() for kind in (Demonstration, Hear, *_SCORED)}


def demonstration() -> Item:
    return Demonstration().build(TO_DEMONSTRATE, 0, Random(0), "")


def hear_item(nth: int, check_seed: int) -> Item:
    return Hear().build(0, nth, Random(f"{check_seed} hear {nth}"), "")


def pair_item(number: int, twin: int, seed: str, by_ear: bool) -> Item:
    """About one of two numerals that have been mixed up."""
    if by_ear:
        return FindNumeral().build(number, 0, Random(seed), seed)
    return MatchNumeral().build(number, 0, Random(seed), seed, twin)


def nth_item(tested: Range, nth: int, check_seed: int, by_ear: bool = True) -> Item:
    seed, hard = f"{check_seed} {tested.strand} {tested.upto}", tested.hard
    amount = Random(f"{seed} amounts").sample(hard, len(hard))[nth % len(hard)]
    usual, *other = (puzzle for puzzle in PUZZLES.values() if puzzle.strand == tested.strand)
    # Only one count ends on a numeral, so that a child who can't choose one passes by counting out.
    is_other = not by_ear if usual.heard_only else nth == 1
    puzzle = other[0] if other and is_other else usual
    return puzzle.build(amount, nth, Random(f"{seed} {nth}"), seed)


def _counters(count: int, random: Random) -> Drawing:
    things = tuple(Thing(x, y, "dot") for x, y in arrangements.scattered(count, random))
    return Drawing("dots", things, arrangements.SIZE, "scattered")
