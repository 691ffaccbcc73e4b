"""A check in progress: what a tap does to it, and the try that it leaves."""

from dataclasses import dataclass, field, replace
from random import Random

from ...game.cards import NUMBERS, write_cards
from ...learning.belief import Belief
from ...learning.course import placed_afresh
from ...learning.learner import Learner
from ...learning.strands import STRANDS, Strand
from ...learning.tries import HEARING, RecordedMark, Try
from ...pieces.taps import Button, Tap
from ...speech.sentences import caption_of
from ..activity import Player, State, Taken, TapInput
from ..prizes import choose_prize
from .course import Before, next_item
from .puzzles import PUZZLES, Item, demonstration


@dataclass(frozen=True)
class Check(State):
    seed: int
    before: Before = field(default_factory=Before)
    answers: tuple[RecordedMark, ...] = ()
    item: Item | None = None
    """None during the welcome, and at the end."""

    @property
    def is_done(self) -> bool:
        return self.item is None and bool(self.answers)

    @property
    def strand(self) -> Strand | None:
        """That it has come to. A `hear` doesn't end the one that it comes in."""
        asked = [one.strand for one in self.answers if one.strand]
        return PUZZLES[self.item.puzzle].strand or (STRANDS[0], *asked)[-1] if self.item else None

    @property
    def is_by_sight(self) -> bool:
        return any(one.skill in HEARING and not one.right for one in self.answers)

    @property
    def taps(self) -> tuple[Tap, ...]:
        return self.item.choices if self.item else (Button.NEXT,)


def begin_check(player: Player, learner: Learner, seed: int, belief: Belief) -> Check:
    return Check((player,), {0: learner}, seed, Before.of(belief))


def take(check: Check, sent: TapInput) -> Taken[Check]:
    """A wrong answer is taken just as a right one is."""
    if check.item is None:
        return Taken(replace(check, step=check.step + 1, item=demonstration()))
    tried = _as_try(check, check.item, sent) if PUZZLES[check.item.puzzle].scored else None
    answers = (*check.answers, tried.kept_as(check.step, 0, 0, 1)) if tried else check.answers
    item = next_item(answers, check.before, check.seed)
    after = replace(check, step=check.step + 1, answers=answers, item=item)
    if not after.is_done:  # A strand's tries count once it is finished.
        return Taken(after, tried, settles=after.strand != check.strand)
    learner = check.learners[0]  # The prize doesn't depend on how they did.
    prize = choose_prize(learner, learner.at.spots, Random(f"{check.seed} prize"))
    after = after.with_learner(0, replace(learner, prizes=(*learner.prizes, prize)))
    return Taken(after, tried, settles=True, prize=prize, review=placed_afresh)


def things_of(item: Item) -> list[tuple[str, ...]]:
    """What can be touched, on each card or in the basket."""
    if PUZZLES[item.puzzle].sketch == "amount":
        return [tuple(str(nth) for nth in range(1, len(item.choices) + 1))]
    if len(item.cards) == 1:
        return [item.cards[0].names]
    return [tuple(f"{at}:{name}" for name in card.names) for at, card in enumerate(item.cards)]


def _as_try(check: Check, item: Item, sent: TapInput) -> Try:
    language = sent.language or check.players[0].language
    things = {thing for of_card in things_of(item) for thing in of_card}
    drawing = item.cards[0] if len(item.cards) == 1 else None
    compared = () if drawing else item.cards
    is_right, puzzle = sent.tap == item.answer, PUZZLES[item.puzzle]
    return Try(
        skill=item.puzzle,
        number=item.amount or None,
        level=check.learners[0].level,
        face=item.cards[0].face if item.cards else "numeral",
        named=not item.cards and not item.options,
        unaided=True,
        chance=1 / len(item.choices),
        row_chance=item.row_chance,
        outcome="right" if is_right else "missed",
        mistake=None if is_right else sent.tap,
        step=check.step,
        round=0,
        prompt=caption_of(item.say, language),
        language=language,
        strand=puzzle.strand,
        by_numeral=puzzle.asks == "how-many" and not is_right,
        focus=None,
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
