"""A class at a glance: small groups by where children are, and who is stuck right now."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from ..table.scenes import AwaitAnswer
from ..table.state import Table
from ..tutor.strands.clues import BASICS, UPTO, WELL_ON, Range
from .advice import Advice, advice_for
from .profile import Profile

Stage = Literal["counting-to-5", "numerals-to-5", "to-10", "further"]

WELL_ON_IN_NUMBERS = 8
LONG_WAIT = 60
STUCK_AFTER_MISSES = 2


class Stuck(NamedTuple):
    why: Literal["card", "question", "lost", "idle", "guessing"]
    amount: float = 0
    """Of wrong taps, or of seconds."""


def small_groups(profiles: Mapping[int, Profile]) -> dict[Stage, list[int]]:
    """The children's ids. A child of whom too little has been seen is in no group."""
    stages = {child_id: stage_of(profile) for child_id, profile in profiles.items()}
    return {
        stage: [child_id for child_id in stages if stages[child_id] == stage]
        for stage in get_args(Stage)
        if stage in stages.values()
    }


def stage_of(profile: Profile) -> Stage | None:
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
        return max(_stage_for(advice), "to-10", key=get_args(Stage).index)
    is_beginning = not profile.shown and (advice.upto == lower or profile.guessing)
    if is_beginning or profile.found(Range("counting", lower)).is_worked_on:
        return "counting-to-5"
    return _stage_for(advice)


def needs_something_else(profile: Profile) -> bool:
    """Their group's plan doesn't cover their advice."""
    advice = advice_for(profile)
    return advice.kind != "mixup" and stage_of(profile) != _stage_for(advice)


def _stage_for(advice: Advice) -> Stage:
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
