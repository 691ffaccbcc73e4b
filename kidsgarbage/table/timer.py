"""The solo timer, and a child's best times."""

from dataclasses import replace

from ..tutor.speech import Line, Speech
from .state import Table

LONGEST_THOUGHT = 30.0
"""A longer gap between taps is time away, and the timer leaves it out."""


def after_thinking(table: Table, seconds: float) -> Table:
    if not table.timed or not 0 < seconds <= LONGEST_THOUGHT:
        return table
    return replace(table, seconds=round(table.seconds + seconds, 2))


def best_time(table: Table) -> float | None:
    return table.learners[0].best_seconds.get(_game_key(table)) if table.timed else None


def cheer(table: Table) -> Speech:
    return (Line("best-time"),) if table.seconds < (best_time(table) or 0) else ()


def keep_best(table: Table) -> Table:
    if not table.timed:
        return table
    learner, best = table.learners[0], min(table.seconds, best_time(table) or table.seconds)
    times = learner.best_seconds | {_game_key(table): best}
    return table.with_learner(0, replace(learner, best_seconds=times))


def _game_key(table: Table) -> str:
    rules, size = table.match.rules, table.view.size(0)
    wilds = f"{rules.kings} {rules.jacks} {rules.jokers} {rules.last_card}"
    return f"{rules.format} {rules.spots} {size} {rules.deck} {wilds}"
