"""A simulated child at a table, with no database in between."""

from dataclasses import dataclass

from kidsgarbage.activities.activity import Player, TapInput
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, set_table
from kidsgarbage.activities.garbage.state import Table
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.sessions import RoundResult
from kidsgarbage.learning.tries import Try
from kidsgarbage.pieces.animals import ANIMALS
from kidsgarbage.pieces.taps import Button
from kidsgarbage.simulation.children import SimulatedChild

CLASSIC = Setup()
NEWCOMER = Learner()


@dataclass(frozen=True)
class Playthrough:
    tries: list[Try]
    results: list[RoundResult]
    levels: list[int]
    """The child's level after each round."""
    learner: Learner


def table_for(learner: Learner, seed: int, setup: Setup = CLASSIC) -> Table:
    return set_table(setup, [(Player("child", ANIMALS[0], child_id=1), learner)], seed)


def play(
    child: SimulatedChild,
    rounds: int,
    seed: int,
    setup: Setup = CLASSIC,
    learner: Learner = NEWCOMER,
) -> Playthrough:
    table = table_for(learner, seed, setup)
    tries: dict[int, Try] = {}
    results: list[RoundResult] = []
    levels: list[int] = []
    while len(results) < rounds or table.prizes:
        sent = child.act(screen_of(table), len(results)) if table.awaited else TapInput(Button.NEXT)
        taken = take(table, sent)
        table = taken.state
        if taken.tried:
            tries[taken.tried.step] = taken.tried
        for result in taken.results:
            results.append(result)
            levels.append(table.learners[result.seat].level)
    return Playthrough(list(tries.values()), results, levels, table.learners[table.cast.people[0]])
