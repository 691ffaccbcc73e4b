"""The house rules, and the deck that they call for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..languages import N_
from .cards import JACK, JOKER, KING, NUMBERS, PICTURES, Card

MAX_SEATS = 8


class SettingsError(ValueError):
    """Settings that can't work together. The message is a sentence for a grown-up."""


@dataclass(frozen=True)
class Rules:
    format: Literal["round", "countdown"] = "round"
    spots: Literal["auto"] | int = "auto"
    last_card: Literal["ace", "ace-or-wild"] = "ace"
    ending: Literal["last-turn", "reveal", "together"] = "last-turn"
    kings: Literal["wild", "garbage", "flip"] = "wild"
    jacks: Literal["garbage", "wild"] = "garbage"
    jokers: Literal["out", "wild"] = "out"
    deck: Literal["auto", "full", "short", "numbers"] = "auto"
    dealer: Literal["last", "draw"] | int = "last"
    timer: Literal["off", "on"] = "off"

    def is_wild(self, card: Card | None, board_size: int) -> bool:
        if board_size == 1 and self.format == "countdown" and self.last_card == "ace":
            return False
        return (
            card == JOKER
            or (card == KING and self.kings == "wild")
            or (card == JACK and self.jacks == "wild")
        )

    def flips(self, card: Card | None) -> bool:
        return card == KING and self.kings == "flip"


@dataclass(frozen=True)
class Auto:
    """What the `auto` settings stand for at this table."""

    sizes: tuple[int, ...]
    short_deck: bool = False
    numbers_deck: bool = False


def starting_sizes(rules: Rules, auto: Auto) -> tuple[int, ...]:
    return auto.sizes if rules.spots == "auto" else (rules.spots,) * len(auto.sizes)


def make_deck(rules: Rules, auto: Auto) -> tuple[Card, ...]:
    full = rules.deck == "full" or (rules.deck == "auto" and not auto.short_deck)
    numbers = NUMBERS if full else NUMBERS[: max(starting_sizes(rules, auto))]
    # With other boards, or kings that flip, a deck of numbers alone might not do.
    by_level = rules.deck == rules.spots == "auto" and rules.kings != "flip"
    pictures = () if rules.deck == "numbers" or (by_level and auto.numbers_deck) else PICTURES
    jokers = (JOKER, JOKER) if rules.jokers == "wild" else ()
    packs = (len(auto.sizes) + 2) // 3
    return ((*numbers, *pictures) * 4 + jokers) * packs


def check(rules: Rules, auto: Auto) -> None:
    seats = len(auto.sizes)
    if not 1 <= seats <= MAX_SEATS:
        raise SettingsError(
            N_(
                "A table has 1 to %(most)s players, and this one has %(seats)s.",
                most=MAX_SEATS,
                seats=seats,
            )
        )
    if rules.spots != "auto" and rules.spots not in NUMBERS:
        raise SettingsError(N_("A board has 1 to 10 spots."))
    if isinstance(rules.dealer, int) and rules.dealer not in range(seats):
        raise SettingsError(
            N_("The player chosen as dealer is not in this game. Choose another dealer.")
        )
    if rules.kings == "flip" and seats == 1:
        raise SettingsError(
            N_("Kings can remove cards only when there is another player to remove them from.")
        )
    if rules.kings == "flip" and rules.deck == "numbers":
        raise SettingsError(
            N_(
                "Kings can’t remove cards when the deck has no picture cards, because it has no "
                "kings."
            )
        )
    if rules.ending == "together" and rules.format == "countdown":
        raise SettingsError(N_("Together can’t be a countdown, because everyone wins every round."))
    if rules.ending == "together" and rules.kings == "flip":
        raise SettingsError(
            N_("Kings can’t remove cards in Together, because every board has to be filled.")
        )
    _check_enough(make_deck(rules, auto), starting_sizes(rules, auto))


def _check_enough(deck: Sequence[Card], sizes: Sequence[int]) -> None:
    if len(deck) - sum(sizes) < 2:
        raise SettingsError(
            N_(
                "This deck leaves fewer than two cards to draw after the deal. "
                "Choose a bigger deck or more spots."
            )
        )
