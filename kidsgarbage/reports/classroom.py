"""A class at a glance: small groups by shared need, and who is stuck right now."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from ..table.scenes import AwaitAnswer
from ..table.state import Table
from .advice import MORE_PLAY, STRETCH, Advice, advice_for
from .profile import Profile
from .words import duration

LARGEST_GROUP = 6
NO_HELP_NEEDED = (STRETCH, MORE_PLAY)
LONG_WAIT = 60
STUCK_AFTER_MISSES = 2


@dataclass(frozen=True)
class Group:
    advice: Advice
    child_ids: list[int]


def small_groups(profiles: Mapping[int, Profile]) -> list[Group]:
    """Those who need help come first. A child who hasn't played is in no group."""
    sharing = defaultdict[Advice, list[int]](list)
    for child_id, profile in profiles.items():
        if profile.latest:
            sharing[advice_for(profile)].append(child_id)
    groups = []
    for advice in sorted(
        sharing, key=lambda advice: (advice in NO_HELP_NEEDED, -len(sharing[advice]))
    ):
        ids = sharing[advice]
        parts = 1 if advice in NO_HELP_NEEDED else ceil(len(ids) / LARGEST_GROUP)
        groups += [Group(advice, ids[part::parts]) for part in range(parts)]
    return groups


def why_stuck(table: Table, seat: int, idle: float, profile: Profile) -> str:
    """Empty for a child who is getting on."""
    task = table.awaited
    theirs = task is not None and task.seat == seat
    if task and theirs and task.misses >= STUCK_AFTER_MISSES:
        what = "question" if isinstance(table.scene, AwaitAnswer) else "card"
        return f"{task.misses} wrong taps on the same {what}"
    if (theirs or task is None) and idle >= LONG_WAIT:
        return f"No tap for {duration(idle)}"
    return "Taps look like guessing" if profile.guessing else ""
