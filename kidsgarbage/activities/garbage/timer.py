"""The solo timer, and a child's best times."""

from dataclasses import replace

from ...game.cards import NUMBERS
from ...game.rules import make_deck
from ...speech.sentences import Line, Speech
from .scenes import AwaitMove
from .state import Table

LONGEST_THOUGHT = 30.0
"""The timer stops after so long with no tap, since the rest is time away."""


def after_thinking(table: Table, seconds: float) -> Table:
    """Only time at a move counts, and not Pip's talk or his questions."""
    if not table.timed or not isinstance(table.scene, AwaitMove):
        return table
    thought = min(max(seconds, 0), LONGEST_THOUGHT)
    return replace(table, seconds=round(table.seconds + thought, 2))


def best_time(table: Table) -> float | None:
    return table.learners[0].best_seconds.get(game_key(table)) if table.timed else None


def cheer(table: Table) -> Speech:
    return (Line("best-time"),) if table.seconds < (best_time(table) or 0) else ()


def keep_best(table: Table) -> Table:
    if not table.timed:
        return table
    learner, best = table.learners[0], min(table.seconds, best_time(table) or table.seconds)
    times = learner.best_seconds | {game_key(table): best}
    return table.with_learner(0, replace(learner, best_seconds=times))


def game_key(table: Table) -> str:
    """The game as it is dealt, whichever settings led to it."""
    rules, size = table.match.rules, table.view.size(0)
    deck = make_deck(rules, table.match.auto)
    numbers = len(set(deck).intersection(NUMBERS))
    wilds = sum(rules.is_wild(card, size) for card in deck)
    return f"{size} spots, numbers to {numbers}, {len(deck)} cards, {wilds} wild"
