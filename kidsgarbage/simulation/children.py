"""Kinds of simulated child. Each sees the screen, as a child does, and chooses a tap.

Nothing tells Pip or the reports which kind is playing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from ..activities.activity import TapInput
from ..activities.check.puzzles import PUZZLES, Item
from ..activities.garbage.screen.table import Screen
from ..activities.garbage.skills import SKILLS
from ..activities.garbage.tasks.task import Task
from ..game.cards import NUMBERS, ROW
from ..learning.strands import Strand
from ..learning.tries import CARDS, FIND, GIVE, HEARING, MORE, NUMBER_SKILLS, PLACE, SPARE
from ..pieces.taps import Button, Tap, number_of

SLIP = 0.05


@dataclass(frozen=True)
class Sight:
    """A screen that awaits a tap."""

    screen: Screen
    task: Task
    random: Random
    rounds: int

    @property
    def number(self) -> int:
        return self.task.number or 0

    @property
    def tested(self) -> tuple[Strand | None, int]:
        return SKILLS[self.task.skill].tests(self.task)

    def right(self) -> Tap:
        """A child who sees a usable garbage card takes it."""
        right = self.screen.right
        return Button.GARBAGE if Button.GARBAGE in right else self.random.choice(right)

    def wrong(self) -> Tap:
        wrong = [tap for tap in self.screen.taps if tap not in self.screen.right]
        return self.random.choice(wrong or self.screen.taps)

    def tap_for(self, number: int | None) -> Tap:
        return next((tap for tap in self.screen.taps if number_of(tap) == number), self.right())

    def guess(self, above: int = 0) -> Tap:
        """A guesser has at least learnt that a card goes on an open spot, or in the can."""
        spots = self.screen.seats[self.task.subject].spots
        filled = [spot.tap for spot in spots if spot.card.isdigit()] if self.task.countable else []
        taps = [
            t for t in self.screen.taps if (number_of(t) or above + 1) > above and t not in filled
        ]
        return self.random.choice(taps or self.screen.taps)

    @property
    def can_match_numeral(self) -> bool:
        """The numeral in hand, or the numerals asked for, are there on the board."""
        spots = self.screen.seats[self.task.subject].spots
        wanted = [number_of(tap) for tap in self.screen.right]
        labelled = any(spot.labelled and spot.number in wanted for spot in spots)
        return (labelled or self.task.skill == SPARE) and not self.task.drawing.is_counted

    @property
    def can_match_dots(self) -> bool:
        """Every answer to a count has its dots."""
        spots = self.screen.seats[self.task.subject].spots
        on_spots = all(spot.label_art.startswith("dotted") for spot in spots if spot.card == "down")
        is_a_card = self.task.drawing.is_counted and self.task.number in self.task.support.labels
        return (
            on_spots
            if is_a_card
            else self.tested[0] == "counting" and self.screen.choice_face == "frame"
        )

    @property
    def can_match_frame(self) -> bool:
        return self.task.skill == PLACE and self.screen.hand.art.startswith("frame")


Mind = Callable[[Sight], Tap]
Grasp = Callable[[Strand, int], bool]
"""Whether a child knows this amount in this strand, for a check."""


def knows_all(sight: Sight) -> Tap:
    return sight.right()


def guesses(sight: Sight) -> Tap:
    return sight.guess()


def copies(sight: Sight) -> Tap:
    return sight.right() if sight.can_match_numeral or sight.can_match_frame else sight.guess()


def knows_to_five(sight: Sight) -> Tap:
    if sight.number <= ROW or sight.can_match_numeral or Button.TOP in sight.screen.taps:
        return sight.right()
    return sight.guess(above=ROW)


def swaps(one: int, other: int, how_often: float = 0.7) -> Mind:
    def mind(sight: Sight) -> Tap:
        twin = {one: other, other: one}.get(sight.number)
        if twin and sight.task.skill in NUMBER_SKILLS and sight.random.random() < how_often:
            return sight.tap_for(twin)
        return sight.right()

    return mind


def counts_along_spots(sight: Sight) -> Tap:
    task = sight.task
    if not task.countable or task.skill == SPARE or task.misses:
        return sight.right()
    return sight.tap_for(task.run + 1)


def loses_count(sight: Sight) -> Tap:
    """With more than four things to count, one out half of the time."""
    if sight.screen.things and sight.number >= ROW and sight.random.random() < 0.5:
        return sight.tap_for(sight.number + sight.random.choice((-1, 1)))
    return sight.right()


def miscounts_above_six(sight: Sight) -> Tap:
    """Half of the time, and by one."""
    if sight.tested[0] == "counting" and sight.number > 6 and sight.random.random() < 0.5:
        return sight.tap_for(sight.number - 1)
    return sight.right()


def reads_no_numeral(sight: Sight) -> Tap:
    """Finds a number that is counted or heard by counting along the spots."""
    task = sight.task
    compares_groups = task.skill == MORE and task.options
    if sight.can_match_numeral or sight.can_match_dots or task.skill == GIVE or compares_groups:
        return sight.right()
    if task.countable and (task.drawing.is_counted or task.support.named):
        return counts_along_spots(sight)
    reading = task.countable or any(map(number_of, sight.screen.taps))
    return sight.guess() if reading else sight.right()


def learns_after(rounds: int) -> Mind:
    return lambda sight: knows_all(sight) if sight.rounds >= rounds else copies(sight)


def understands_no_word(sight: Sight) -> Tap:
    return sight.right() if sight.task.skill in CARDS else sight.guess()


def tires(sight: Sight) -> Tap:
    """In every second round, a third of the taps are at random."""
    return sight.guess() if sight.rounds % 2 and sight.random.random() < 1 / 3 else sight.right()


def mostly_guesses(sight: Sight) -> Tap:
    return sight.right() if sight.random.random() < 0.25 else sight.guess()


def by_chance(knows: Callable[[Strand, int, int], float]) -> Mind:
    """`knows` is how often, from the strand, the amount and the rounds played."""

    def mind(sight: Sight) -> Tap:
        strand, amount = sight.tested
        is_known = strand is None or sight.random.random() < knows(strand, amount, sight.rounds)
        return sight.right() if is_known or sight.can_match_numeral else sight.guess()

    return mind


def usually_misses(gap: Strand) -> Mind:
    """Three times in four, wherever there is nothing to match."""

    def mind(sight: Sight) -> Tap:
        is_tested = sight.tested[0] == gap and not sight.can_match_numeral
        return sight.wrong() if is_tested and sight.random.random() < 0.75 else sight.right()

    return mind


def up_to(most: int) -> Grasp:
    return lambda strand, amount: amount <= most


def only_amounts(strand: Strand, amount: int) -> bool:
    return strand in ("counting", "comparing")


@dataclass(frozen=True)
class SimulatedChild:
    mind: Mind
    random: Random = field(default_factory=Random)
    slip: float = SLIP
    touches: bool = False
    """Whether they touch each thing before they tap."""
    grasp: Grasp = field(default=up_to(len(NUMBERS)))
    hears: bool = True

    def answer(self, item: Item) -> TapInput:
        puzzle = PUZZLES[item.puzzle]
        knows = (
            self.grasp(puzzle.strand, item.amount) if puzzle.strand else self.mind is not guesses
        )
        if puzzle.heard_only:
            knows = knows and self.hears
        if puzzle.asks == "how-many":  # At worst, its numerals' dots are no help.
            knows = knows and self.grasp("numerals", item.amount)
        if not knows:
            return TapInput(self.random.choice(item.choices))
        wrong = [tap for tap in item.choices if tap != item.answer]
        slips = self.random.random() < self.slip
        return TapInput(self.random.choice(wrong) if slips else item.answer)

    def act(self, screen: Screen, rounds: int = 0) -> TapInput:
        tap, task = self.tap(screen, rounds), screen.look.task
        things = list(screen.things) if self.touches and task and not task.run else []
        if screen.basket:
            things = list(screen.things[: number_of(tap)])
        elif things and number_of(tap) == len(things) - 1:
            things.remove(self.random.choice(things))
        return TapInput(tap, touched=tuple(things))

    def tap(self, screen: Screen, rounds: int = 0) -> Tap:
        task = screen.look.task
        if task is None or screen.taps == (Button.NEXT,):
            return screen.right[0]
        sight = Sight(screen, task, self.random, rounds)
        if screen.lit or not SKILLS[task.skill].title:
            return sight.right()
        if self.mind is guesses or (task.skill in (FIND, *HEARING) and not self.hears):
            return sight.guess()
        if self.random.random() < self.slip:
            return sight.wrong()
        return sight.right() if task.skill in HEARING else self.mind(sight)


def knowing(grasp: Grasp) -> SimulatedChild:
    """Just as much in play as in a check."""
    return SimulatedChild(by_chance(lambda strand, amount, _: grasp(strand, amount)), grasp=grasp)


def knowing_up_to(most: int) -> SimulatedChild:
    return knowing(up_to(most))


def knowing_all_but(gap: Strand) -> SimulatedChild:
    return knowing(lambda strand, _: strand != gap)


GUESSER = SimulatedChild(guesses, grasp=up_to(0))
NEWCOMER = SimulatedChild(understands_no_word, hears=False)
UNLETTERED = SimulatedChild(reads_no_numeral, grasp=only_amounts)
