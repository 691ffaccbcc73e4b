"""A simulated child at a table, with no database in between."""

from dataclasses import dataclass

from ..table.attempts import TapInput
from ..table.director import take
from ..table.records import RoundResult
from ..table.screen import screen_of
from ..table.seating import Setup, set_table
from ..table.state import Player, Table
from ..tutor.faces import ANIMALS
from ..tutor.learner import Learner
from ..tutor.taps import Button
from ..tutor.tries import Try
from .children import SimulatedChild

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
        table = taken.table
        if taken.tried:
            tries[taken.tried.step] = taken.tried
        for result in taken.results:
            results.append(result)
            levels.append(table.learners[result.seat].level)
    return Playthrough(list(tries.values()), results, levels, table.learners[table.cast.people[0]])
