"""A check in progress: what a tap does to it, and the try that it leaves."""

from dataclasses import dataclass, replace
from random import Random

from ...game.cards import NUMBERS, write_cards
from ...learning.learner import Learner
from ...learning.strands.clues import Clue, Range, Strand
from ...learning.strands.findings import Score, score
from ...learning.strands.judgement import judge
from ...learning.tries import Try
from ...pieces.taps import Button, Tap
from ...speech.sentences import caption_of
from ..activity import Player, State, Taken, TapInput
from ..prizes import choose_prize
from .course import level_for, next_range
from .puzzles import PUZZLES, Item, nth_item


@dataclass(frozen=True)
class Check(State):
    seed: int
    missed_before: tuple[tuple[Range, Score], ...] = ()
    """Where showing a range would be growth, which takes a few more items to be sure of."""
    answers: tuple[Clue, ...] = ()
    item: Item | None = None
    """None during the welcome, and at the end."""

    @property
    def is_done(self) -> bool:
        return self.item is None and bool(self.answers)

    @property
    def strand(self) -> Strand | None:
        return PUZZLES[self.item.puzzle].strand if self.item else None

    @property
    def taps(self) -> tuple[Tap, ...]:
        return self.item.choices if self.item else (Button.NEXT,)


def begin_check(player: Player, learner: Learner, seed: int, clues: list[Clue]) -> Check:
    missed = (
        (Range(strand, upto), score(found.clues))
        for strand, judged in judge(clues).items()
        for upto, found in judged.then.items()
        if found.is_worked_on
    )
    return Check((player,), {0: learner}, seed, tuple(missed))


def take(check: Check, sent: TapInput) -> Taken[Check]:
    """A wrong answer is taken just as a right one is."""
    tried = _as_try(check, check.item, sent) if check.item else None
    answers = (*check.answers, tried.as_clue(check.step, 0)) if tried else check.answers
    item = None
    if tested := next_range(answers, dict(check.missed_before)):
        asked = sum((one.strand, one.upto) == tested for one in answers)
        item = nth_item(tested, asked, check.seed)
    after = replace(check, step=check.step + 1, answers=answers, item=item)
    if not after.is_done:  # A strand's tries count once it is finished.
        return Taken(after, tried, settles=after.strand != check.strand)
    learner = _placed(after.learners[0], after)
    return Taken(after.with_learner(0, learner), tried, settles=True, prize=learner.prizes[-1])


def _placed(learner: Learner, check: Check) -> Learner:
    """With the level that suits the child, and a prize that doesn't depend on how they did."""
    prize = choose_prize(learner, learner.at.spots, Random(f"{check.seed} prize"))
    learner = replace(learner, prizes=(*learner.prizes, prize))
    return learner if learner.level_fixed else learner.at_level(level_for(check.answers))


def things_of(item: Item) -> list[tuple[str, ...]]:
    """What can be touched, on each card or in the basket."""
    if PUZZLES[item.puzzle].asks == "give":
        return [tuple(str(nth) for nth in range(1, len(item.choices) + 1))]
    if len(item.cards) == 1:
        return [item.cards[0].names]
    return [tuple(f"{at}:{name}" for name in card.names) for at, card in enumerate(item.cards)]


def _as_try(check: Check, item: Item, sent: TapInput) -> Try:
    language = sent.language or check.players[0].language
    things = {thing for of_card in things_of(item) for thing in of_card}
    drawing = item.cards[0] if len(item.cards) == 1 else None
    compared = () if drawing else item.cards
    is_right = sent.tap == item.answer
    return Try(
        skill=item.puzzle,
        number=item.amount,
        level=check.learners[0].level,
        face=item.cards[0].face if item.cards else "numeral",
        named=not item.cards,
        unaided=True,
        chance=1 / len(item.choices),
        row_chance=item.row_chance,
        outcome="right" if is_right else "missed",
        mistake=None if is_right else sent.tap,
        step=check.step,
        round=0,
        prompt=caption_of(item.say, language),
        language=language,
        strand=check.strand,
        amount=item.amount,
        seat=0,
        subject=0,
        boards="|".join(write_cards(NUMBERS[: len(card.things)]) for card in compared),
        hand="",
        garbage="",
        drawing=drawing,
        labels="",
        labelled=False,
        helped=False,
        company=False,
        choices=item.choices,
        answers=(item.answer,),
        taps=(sent.tap,),
        touches=(sent.touches_on(things),),
        hints=0,
        solved=is_right,
    )
