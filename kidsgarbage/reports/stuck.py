"""Whether a child at a tablet is stuck right now."""

from typing import Literal, NamedTuple

from ..activities.garbage.scenes import AwaitAnswer
from ..activities.garbage.state import Table

LONG_WAIT = 60
STUCK_AFTER_MISSES = 2


class Stuck(NamedTuple):
    why: Literal["card", "question", "lost", "idle", "guessing"]
    amount: float = 0
    """Of wrong taps, or of seconds."""


def why_stuck(table: Table, seat: int, idle: float, guessing: bool) -> Stuck | None:
    task = table.awaited
    theirs = task is not None and task.seat == seat
    if task and theirs and (misses := table.pace.misses_at(task)) >= STUCK_AFTER_MISSES:
        if task.strays:  # Then its hints are no count of wrong taps.
            return Stuck("lost")
        return Stuck("question" if isinstance(table.scene, AwaitAnswer) else "card", misses)
    return why_stalled(idle if theirs or task is None else 0, guessing)


def why_stalled(idle: float, guessing: bool) -> Stuck | None:
    """At any activity."""
    return Stuck("idle", idle) if idle >= LONG_WAIT else Stuck("guessing") if guessing else None
