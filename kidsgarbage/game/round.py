"""One round: the deal, and what each move does."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from .cards import Card
from .moves import (
    Discard,
    Discarded,
    Draw,
    Drew,
    Event,
    Flip,
    Flipped,
    Move,
    Place,
    Placed,
    Reshuffled,
    Reveal,
    Revealed,
    Take,
    TurnBegan,
)
from .rules import Rules
from .view import View

BoardCard = tuple[Card, bool]
"""A card, and whether it is face up."""


@dataclass(frozen=True)
class Round:
    rules: Rules
    boards: tuple[tuple[BoardCard, ...], ...]
    deck: tuple[Card, ...]
    turn: int
    shuffle_seed: int
    garbage: tuple[Card, ...] = ()
    hand: Card | None = None
    finished: tuple[int, ...] = ()
    over: bool = False

    @cached_property
    def view(self) -> View:
        boards = tuple(tuple([card if up else None for card, up in b]) for b in self.boards)
        top = self.garbage[-1] if self.garbage else None
        return View(self.rules, boards, self.turn, self.hand, top, self.finished, self.over)

    @property
    def champions(self) -> tuple[int, ...]:
        if self.rules.format != "countdown":
            return ()
        return tuple(seat for seat in self.finished if len(self.boards[seat]) == 1)


Played = tuple[Round, list[Event]]


def deal(
    rules: Rules, deck: tuple[Card, ...], sizes: tuple[int, ...], dealer: int, random: Random
) -> Round:
    cards = random.sample(deck, len(deck))
    boards = tuple(tuple((cards.pop(), False) for _ in range(size)) for size in sizes)
    return Round(rules, boards, tuple(cards), (dealer + 1) % len(sizes), random.getrandbits(32))


def apply(now: Round, move: Move) -> Played:
    if move not in now.view.legal_moves():
        raise ValueError(f"{move} is not allowed now")
    match move:
        case Draw():
            now, card, events = _off_the_deck(now)
            return replace(now, hand=card), [*events, Drew(now.turn, card, from_garbage=False)]
        case Take():
            card = now.garbage[-1]
            taken = replace(now, hand=card, garbage=now.garbage[:-1])
            return taken, [Drew(now.turn, card, from_garbage=True)]
        case Place(spot):
            return _place(now, spot)
        case Discard():
            return _end_turn(now, [Discarded(now.turn, _held(now))])
        case Flip(seat, spot):
            return _flip(now, seat, spot)
        case Reveal():
            return _reveal(now)


def _place(now: Round, spot: int) -> Played:
    card, seat = _held(now), now.view.filling
    uncovered, was_up = now.boards[seat][spot - 1]
    now = replace(_with_spot(now, seat, spot, (card, True)), hand=uncovered)
    finished = all(up for _, up in now.boards[seat])
    placed = Placed(now.turn, card, spot, uncovered, was_up, finished, board=seat)
    if finished:
        return _end_turn(replace(now, finished=(*now.finished, seat)), [placed])
    return now, [placed]


def _flip(now: Round, seat: int, spot: int) -> Played:
    flipped, _ = now.boards[seat][spot - 1]
    now, fresh, events = _off_the_deck(replace(now, garbage=(*now.garbage, flipped)))
    now = _with_spot(now, seat, spot, (fresh, False))
    return _end_turn(now, [*events, Flipped(now.turn, seat, spot, flipped)])


def _reveal(now: Round) -> Played:
    lucky = [
        seat
        for seat, board in enumerate(now.boards)
        if seat not in now.finished
        and all(
            card == spot or now.rules.is_wild(card, len(board))
            for spot, (card, _) in enumerate(board, 1)
        )
    ]
    boards = tuple(tuple((card, True) for card, _ in board) for board in now.boards)
    return replace(now, boards=boards, finished=(*now.finished, *lucky), over=True), [Revealed()]


def _end_turn(now: Round, events: list[Event]) -> Played:
    """The card in hand goes on the garbage, and play passes on unless the round is over."""
    now = replace(now, garbage=(*now.garbage, _held(now)), hand=None)
    following = (now.turn + 1) % len(now.boards)
    waited_for = range(len(now.boards)) if now.rules.ending == "together" else (following,)
    if now.champions or all(seat in now.finished for seat in waited_for):
        return replace(now, over=True), events
    return replace(now, turn=following), [*events, TurnBegan(following)]


def _off_the_deck(now: Round) -> tuple[Round, Card, list[Event]]:
    events: list[Event] = []
    if not now.deck:
        random = Random(now.shuffle_seed)
        deck = tuple(random.sample(now.garbage[:-1], len(now.garbage) - 1))
        now = replace(now, deck=deck, garbage=now.garbage[-1:], shuffle_seed=random.getrandbits(32))
        events.append(Reshuffled())
    return replace(now, deck=now.deck[:-1]), now.deck[-1], events


def _with_spot(now: Round, seat: int, spot: int, content: BoardCard) -> Round:
    board = (*now.boards[seat][: spot - 1], content, *now.boards[seat][spot:])
    return replace(now, boards=(*now.boards[:seat], board, *now.boards[seat + 1 :]))


def _held(now: Round) -> Card:
    assert now.hand is not None
    return now.hand
