"""When a child moves up a level, or down."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..game.cards import NUMBERS
from .evidence import STATUS_SKILLS, odds_of_knowing
from .learner import Learner, PlayedCard
from .levels import LEVELS, Level
from .tries import Try

KEPT = 72
"""How many of the latest cards are remembered."""

RISE_AT = 0.8
LEAST_TO_RISE = 3
"""Of the low numbers of the board, and again of the high."""
ODDS_OVER_GUESSING = 100
ODDS_OVER_KNOWING_THE_ROW = 5
ROUNDS_TO_RISE = 2
ROUNDS_AFTER_A_DROP = 3


class Trouble(NamedTuple):
    """More than this share missed, of at least so many of the latest cards."""

    share: float
    least: int
    window: int


WITH_ALL_CARDS = Trouble(0.66, 10, 20)
WITH_LOW_NUMBERS = Trouble(0.35, 8, 20)
# Slower, since a child who leaves the board of ten takes many rounds to come back to it.
WITH_LOW_NUMBERS_OF_TEN = Trouble(0.5, 20, 20)
WITH_HIGH_NUMBERS = Trouble(0.5, 6, 12)


def note_card(learner: Learner, tried: Try, board_size: int) -> Learner:
    is_full_board = board_size >= learner.at.spots
    card = PlayedCard(
        learner.rounds,
        tried.number or 0,
        tried.outcome,
        is_matched=not tried.is_counted and (tried.labelled or tried.face == "frame"),
        can_raise=tried.is_evidence and tried.skill in STATUS_SKILLS and is_full_board,
        chance=round(tried.chance, 2),
        row_chance=round(tried.row_chance, 2),
    )
    return replace(learner, played=(*learner.played, card)[-KEPT:])


def after_round(learner: Learner) -> Learner:
    missed_any = _missed([card for card in learner.played if card.round == learner.rounds])
    learner = replace(learner, rounds=learner.rounds + 1)
    if learner.level_fixed:
        return learner
    if missed_any and (lower := LEVELS.get(learner.level - 1)) and _struggles(learner, lower):
        return replace(learner.at_level(learner.level - 1), dropped=True)
    if learner.level + 1 in LEVELS and _is_ready(learner):
        return learner.at_level(learner.level + 1)
    return learner


def _is_ready(learner: Learner) -> bool:
    """On the last few rounds, so that misses from before a child learnt don't hold them back."""
    evidence = [card for card in learner.played if card.can_raise]
    rounds = sorted({card.round for card in evidence}, reverse=True)
    least = ROUNDS_AFTER_A_DROP if learner.dropped else ROUNDS_TO_RISE
    return any(
        _is_convincing([card for card in evidence if card.round >= since], learner.at)
        for since in rounds[least - 1 :]
    )


def _is_convincing(cards: list[PlayedCard], level: Level) -> bool:
    low, high = _halves(cards, level)
    over_guessing = odds_of_knowing((card.outcome == "right", card.chance) for card in cards)
    over_the_row = odds_of_knowing((card.outcome == "right", card.row_chance) for card in high)
    return (
        all(len(half) >= LEAST_TO_RISE for half in (low, high))
        and all((len(half) - _missed(half)) / len(half) >= RISE_AT for half in (low, high))
        and over_guessing >= ODDS_OVER_GUESSING
        and over_the_row >= ODDS_OVER_KNOWING_THE_ROW
    )


def _struggles(learner: Learner, lower: Level) -> bool:
    """With the cards as a whole, or with one half of those that can't just be matched."""
    low, high = _halves([card for card in learner.played if not card.is_matched], learner.at)
    # A smaller board would take away the very numbers that are being learnt.
    keeps_high = lower.spots == learner.at.spots
    leaves_ten = learner.at.spots == len(NUMBERS) and not keeps_high
    return (
        _has(WITH_ALL_CARDS, learner.played)
        or _has(WITH_LOW_NUMBERS_OF_TEN if leaves_ten else WITH_LOW_NUMBERS, low)
        or (keeps_high and _has(WITH_HIGH_NUMBERS, high))
    )


def _has(trouble: Trouble, cards: Sequence[PlayedCard]) -> bool:
    latest = cards[-trouble.window :]
    return len(latest) >= trouble.least and _missed(latest) > trouble.share * len(latest)


def _halves(cards: Sequence[PlayedCard], level: Level) -> tuple[list[PlayedCard], list[PlayedCard]]:
    middle = (level.spots + 1) // 2
    return [c for c in cards if c.number <= middle], [c for c in cards if c.number > middle]


def _missed(cards: Sequence[PlayedCard]) -> int:
    return sum(card.outcome == "missed" for card in cards)
