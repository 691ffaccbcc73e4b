"""A class at a glance: small groups by where children are, and who is stuck right now."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from ..activities.garbage.scenes import AwaitAnswer
from ..activities.garbage.state import Table
from ..learning.strands.clues import BASICS, UPTO, WELL_ON, Range
from .advice import Advice, advice_for
from .profile import Profile

Group = Literal["counting-to-5", "numerals-to-5", "to-10", "further"]

WELL_ON_IN_NUMBERS = 8
LONG_WAIT = 60
STUCK_AFTER_MISSES = 2


class Stuck(NamedTuple):
    why: Literal["card", "question", "lost", "idle", "guessing"]
    amount: float = 0
    """Of wrong taps, or of seconds."""


def small_groups(profiles: Mapping[int, Profile]) -> dict[Group, list[int]]:
    """The children's ids. A child of whom too little has been seen is in no group."""
    groups = {child_id: group_of(profile) for child_id, profile in profiles.items()}
    return {
        group: [child_id for child_id in groups if groups[child_id] == group]
        for group in get_args(Group)
        if group in groups.values()
    }


def group_of(profile: Profile) -> Group | None:
    advice, (lower, upper) = advice_for(profile), UPTO
    if advice.kind == "look":
        return None
    if advice.kind == "try" and profile.found(Range("counting", upper)).is_shown:
        return "further"  # Not having been asked is no reason to sit with those who miss.
    is_well_on = (
        sum(shown.upto == upper for shown in profile.shown) >= WELL_ON
        or len(profile.numbers_that_are("consistent")) >= WELL_ON_IN_NUMBERS
    )
    if is_well_on:
        return max(_group_for(advice), "to-10", key=get_args(Group).index)
    is_beginning = not profile.shown and (advice.upto == lower or profile.guessing)
    if is_beginning or profile.found(Range("counting", lower)).is_worked_on:
        return "counting-to-5"
    return _group_for(advice)


def needs_something_else(profile: Profile) -> bool:
    """Their group's plan doesn't cover their advice."""
    advice = advice_for(profile)
    return advice.kind != "mixup" and group_of(profile) != _group_for(advice)


def _group_for(advice: Advice) -> Group:
    if advice.kind != "numbers" and advice.strand not in BASICS:
        return "further"
    if advice.upto == UPTO[-1]:
        return "to-10"
    return "counting-to-5" if advice.strand == "counting" else "numerals-to-5"


def why_stuck(table: Table, seat: int, idle: float, guessing: bool) -> Stuck | None:
    task = table.awaited
    theirs = task is not None and task.seat == seat
    if task and theirs and (misses := table.pace.misses_at(task)) >= STUCK_AFTER_MISSES:
        if task.strays:  # Then its hints are no count of wrong taps.
            return Stuck("lost")
        return Stuck("question" if isinstance(table.scene, AwaitAnswer) else "card", misses)
    if (theirs or task is None) and idle >= LONG_WAIT:
        return Stuck("idle", idle)
    return Stuck("guessing") if guessing else None
