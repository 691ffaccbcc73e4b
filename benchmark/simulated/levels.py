"""Whether simulated children end up at the level that suits them."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.levels import LEVELS, STARTING_LEVEL
from kidsgarbage.simulation import children as kinds

from .figures import Figure, percent
from .playthroughs import play


def check_levels(children: int) -> Iterator[Figure]:
    def levels(
        mind: kinds.Mind, rounds: int, start: int = STARTING_LEVEL, touches: bool = False
    ) -> list[list[int]]:
        players = (kinds.SimulatedChild(mind, Random(s), touches=touches) for s in range(children))
        return [play(c, rounds, s, learner=Learner(start)).levels for s, c in enumerate(players)]

    reached = [max(LEVELS) in run for run in levels(kinds.knows_all, 16)]
    yield Figure("Knows everything: at level 7 within 16 rounds", percent(reached), least=90)
    for start in (0, 1, 2, 4):
        rose = [max(run) > start for run in levels(kinds.copies, 15, start)]
        yield Figure(
            f"Only matches, from level {start}: above it in 15 rounds", percent(rose), most=5
        )
    low = [level <= 2 for run in levels(kinds.knows_to_five, 15) for level in run]
    yield Figure("Knows 1–5: rounds of 15 at level 2 or below", percent(low), least=90)
    down = [run[-1] <= 2 for run in levels(kinds.knows_to_five, 9, start=5)]
    yield Figure("Knows 1–5, from level 5: at 2 or below after 9 rounds", percent(down))
    dropped = [0 in run for run in levels(kinds.guesses, 8)]
    yield Figure("Guesses: at level 0 within 8 rounds", percent(dropped), least=90)
    risen = [4 in run for run in levels(kinds.knows_all, 15, touches=True)]
    yield Figure("Touches every thing: at level 4 within 15 rounds", percent(risen), least=90)
    for name, mind in (
        ("Loses count", kinds.loses_count),
        ("Reads no numeral", kinds.reads_no_numeral),
    ):
        last = fmean(run[-1] for run in levels(mind, 15, touches=True))
        yield Figure(f"{name}: mean level after 15 rounds", last, unit="")
