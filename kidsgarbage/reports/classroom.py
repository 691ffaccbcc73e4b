"""A class at a glance: small groups by where children are, and who is stuck right now."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from ..activities.garbage.scenes import AwaitAnswer
from ..activities.garbage.state import Table
from ..game.cards import ROW
from ..learning.strands import BASICS, Range
from .advice import Advice, advice_for
from .profile import Profile

Group = Literal["counting-to-5", "numerals-to-5", "to-10", "further"]

WELL_ON = 3
"""A child with so many strands shown to 10 is no beginner, whatever gap they have."""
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
    """By where the child is, whatever focus a grown-up has chosen."""
    advice, counts_to = _own_advice(profile), profile.belief.step("counting")
    if not advice.is_missed:  # Not having been asked is no reason to sit with those who miss.
        return "further" if counts_to == 10 else "to-10" if counts_to == ROW else None
    if sum(can.upto > ROW for can in profile.can) >= WELL_ON:
        return max(_group_for(advice), "to-10", key=get_args(Group).index)
    is_beginning = profile.guessing or profile.belief.of[Range("counting", ROW)].is_missed
    return "counting-to-5" if is_beginning else _group_for(advice)


def needs_something_else(profile: Profile) -> bool:
    """Their group's plan doesn't cover their advice."""
    advice = advice_for(profile.learner, profile.belief)
    return advice.kind != "mixup" and group_of(profile) != _group_for(advice)


def _own_advice(profile: Profile) -> Advice:
    return advice_for(replace(profile.learner, chosen_focus=None), profile.belief)


def _group_for(advice: Advice) -> Group:
    strand, upto = advice.focus
    if strand not in BASICS or advice.kind == "beyond":
        return "further"
    return "to-10" if upto > ROW else "counting-to-5" if strand == "counting" else "numerals-to-5"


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
