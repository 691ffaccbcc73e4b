"""Whether a tap is right, wrong, or part of a count along the spots."""

from dataclasses import replace
from typing import Literal

from ....pieces.taps import Tap, number_of
from .task import Task

Verdict = Literal["right", "wrong", "counting", "harmless", "full"]
"""`full`: the child has found where a spare number would go."""

MOST_COUNTS = 2
"""A child who loses count may start again once, and once more after each miss."""


def verdict_on(task: Task, tap: Tap) -> tuple[Task, Verdict]:
    spot = (number_of(tap) or 0) if task.countable else 0
    goes_on = task.run > 0 and spot == task.run + 1
    begins = _begins_a_count(task, spot)
    if tap in task.answers:
        return _arrive(task, tap, goes_on), "right"
    if spot == task.full_spot and not task.seen_full and (spot == task.number or goes_on or begins):
        return replace(_arrive(task, tap, goes_on), seen_full=True), "full"
    after = replace(task, taps=(*task.taps, tap), run=0)
    if tap in task.harmless and tap not in task.taps:
        return after, "harmless"
    if goes_on and spot < task.target:
        return replace(after, run=spot), "counting"
    if begins and spot < task.target:
        return replace(after, run=spot, run_from=spot, counts=task.counts + 1), "counting"
    return _miss(task, after, restarts=spot != 1), "wrong"


def _begins_a_count(task: Task, spot: int) -> bool:
    """A spot that matches how many things were just touched is the child's answer."""
    if task.touches and spot == len(set(task.touches[-1])):
        return False
    from_one = spot == 1 and task.run != 1 and task.counts < MOST_COUNTS
    return from_one or (spot in task.anchors and len(task.taps) == task.taps_before_lesson)


def _arrive(task: Task, tap: Tap, by_counting: bool) -> Task:
    after = replace(task, taps=(*task.taps, tap), run=0)
    if task.outcome != "open":
        return after
    if task.run and not by_counting:  # The touches before were no count after all.
        return replace(after, outcome="missed", mistake=task.taps[-1])
    return replace(after, outcome="counted" if task.run else "right")


def _miss(task: Task, after: Task, restarts: bool) -> Task:
    lone_touch = task.taps[-1] if task.run == task.run_from else None
    # Of several answers to find, the first tap alone settles the outcome.
    settled = task.needs_all and task.outcome != "open"
    return replace(
        after,
        outcome=task.outcome if settled else "missed",
        mistake=task.mistake or lone_touch or after.taps[-1],
        misses=task.misses + 1,
        counts=MOST_COUNTS - 1 if restarts else MOST_COUNTS,
    )
