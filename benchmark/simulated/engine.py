"""The engine against figures from an independent simulation of the same rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev

from kidsgarbage.game import bot, match
from kidsgarbage.game.moves import Drew
from kidsgarbage.game.round import apply
from kidsgarbage.game.rules import Auto, Rules

from .figures import Figure, percent

STANDARD_ERRORS = 3.5


@dataclass(frozen=True)
class Reference:
    name: str
    styles: tuple[bot.Style, ...]
    turns: float
    wins_ties_losses: tuple[float, ...] = ()
    rules: Rules = field(default_factory=Rules)
    rounds: int = 40_000


FAIR: tuple[bot.Style, ...] = ("fair",)
REFERENCES = (
    Reference("Two players", FAIR * 2, 6.15, (41.2, 24.1, 34.7)),
    Reference("Seat 1 never takes garbage", ("fair", "gentle"), 6.43, (62.0, 16.0, 22.0)),
    Reference("Neither takes garbage", ("gentle", "gentle"), 7.49, (46.7, 13.8, 39.5)),
    Reference("5 spots, full deck", FAIR * 2, 6.90, (41.6, 21.2, 37.2), Rules(spots=5)),
    Reference(
        "5 spots, short deck", FAIR * 2, 3.45, (37.0, 35.5, 27.5), Rules(spots=5, deck="short")
    ),
    Reference("Solo", FAIR, 9.35),
    Reference("Three players", FAIR * 3, 5.40, (25.0, 26.4, 48.6)),
    Reference("Six players", FAIR * 6, 5.27, (11.7, 18.6, 69.7), rounds=10_000),
    Reference("Kings flip", FAIR * 2, 10.89, (43.4, 14.3, 42.3), Rules(kings="flip"), 10_000),
)


def check_engine(rounds: int) -> Iterator[Figure]:
    for reference in REFERENCES:
        played = [_play(reference, seed) for seed in range(rounds)]
        # Both this run and the reference are samples.
        margin = STANDARD_ERRORS * sqrt(1 / rounds + 1 / reference.rounds)
        turns = [count for count, _ in played]
        yield _near(
            f"{reference.name}: turns", fmean(turns), reference.turns, margin * stdev(turns), ""
        )
        for result, share in zip(
            ("wins", "ties", "loses"), reference.wins_ties_losses, strict=False
        ):
            measured = percent([outcome == result for _, outcome in played])
            spread = sqrt(share * (100 - share))
            yield _near(f"{reference.name}: {result}", measured, share, margin * spread, "%")


def _near(what: str, value: float, expected: float, margin: float, unit: str) -> Figure:
    return Figure(what, value, expected - margin, expected + margin, unit)


def _play(reference: Reference, seed: int) -> tuple[int, str]:
    """Seat 0's number of turns, and its result."""
    now = match.start(reference.rules, Auto((10,) * len(reference.styles)), seed).round
    random, turns = Random(seed), 0
    while not now.over:
        now, events = apply(now, bot.choose(now.view, reference.styles[now.turn], random))
        turns += any(isinstance(event, Drew) and event.seat == 0 for event in events)
    return turns, "wins" if now.finished == (0,) else "ties" if 0 in now.finished else "loses"
