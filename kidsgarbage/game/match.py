"""Round after round: who deals, and how big each board is."""

from dataclasses import dataclass
from random import Random

from .cards import NUMBERS, PICTURES, Card
from .round import Round, deal
from .rules import Auto, Rules, check, make_deck, starting_sizes

DealerDraw = tuple[tuple[int, Card], ...]
"""Each seat that drew for dealer, with its card."""


@dataclass(frozen=True)
class Match:
    seed: int
    number: int
    dealer: int
    dealer_draws: tuple[DealerDraw, ...]
    auto: Auto
    round: Round

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def is_counting_down(self) -> bool:
        return self.rules.format == "countdown" and not self.round.champions


def start(rules: Rules, auto: Auto, seed: int) -> Match:
    check(rules, auto)
    seats = len(auto.sizes)
    draws: tuple[DealerDraw, ...] = ()
    if rules.dealer == "draw" and seats > 1:
        draws = _draw_for_dealer(seats, Random(f"{seed} dealer"))
        dealer = highest(draws[-1])[0]
    else:
        dealer = rules.dealer if isinstance(rules.dealer, int) else seats - 1
    first = _deal(rules, auto, starting_sizes(rules, auto), dealer, seed, 1)
    return Match(seed, 1, dealer, draws, auto, first)


def deal_again(match: Match, auto: Auto, other_rules: Rules | None = None) -> Match:
    """The rules may change, but not in the middle of a countdown."""
    rules, last = other_rules or match.rules, match.round
    sizes = starting_sizes(rules, auto)
    if match.is_counting_down:
        auto = match.auto  # A countdown settles its deck and its sizes once.
        sizes = tuple(len(b) - (seat in last.finished) for seat, b in enumerate(last.boards))
    dealer = (match.dealer + 1) % len(sizes) if rules.dealer == "draw" else match.dealer
    number = match.number + 1
    dealt = _deal(rules, auto, sizes, dealer, match.seed, number)
    return Match(match.seed, number, dealer, (), auto, dealt)


def highest(draw: DealerDraw) -> list[int]:
    best = max(card for _, card in draw)
    return [seat for seat, card in draw if card == best]


def _deal(
    rules: Rules, auto: Auto, sizes: tuple[int, ...], dealer: int, seed: int, number: int
) -> Round:
    return deal(rules, make_deck(rules, auto), sizes, dealer, Random(f"{seed} deal {number}"))


def _draw_for_dealer(seats: int, random: Random) -> tuple[DealerDraw, ...]:
    draws: list[DealerDraw] = []
    drawing = list(range(seats))
    while len(drawing) > 1:
        cards = random.sample((*NUMBERS, *PICTURES) * 4, len(drawing))
        draws.append(tuple(zip(drawing, cards, strict=True)))
        drawing = highest(draws[-1])
    return tuple(draws)
