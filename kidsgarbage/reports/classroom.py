"""A class at a glance: small groups by shared need, and who is stuck right now."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from ..table.state import Table
from ..tutor.ladder import TELLING
from .advice import MORE_PLAY, STRETCH, Need, need_of
from .profile import Profile
from .words import duration

LARGEST_GROUP = 6
NO_HELP_NEEDED = (STRETCH, MORE_PLAY)
LONG_WAIT = 60


@dataclass(frozen=True)
class Group:
    need: Need
    child_ids: list[int]


def small_groups(profiles: Mapping[int, Profile]) -> list[Group]:
    """Those who need help come first. A child who hasn't played is in no group."""
    sharing = defaultdict[Need, list[int]](list)
    for child_id, profile in profiles.items():
        if profile.latest:
            sharing[need_of(profile)].append(child_id)
    groups = []
    for need in sorted(sharing, key=lambda need: (need in NO_HELP_NEEDED, -len(sharing[need]))):
        ids = sharing[need]
        parts = 1 if need in NO_HELP_NEEDED else ceil(len(ids) / LARGEST_GROUP)
        groups += [Group(need, ids[part::parts]) for part in range(parts)]
    return groups


def why_stuck(table: Table, seat: int, idle: float, profile: Profile) -> str:
    """Empty for a child who is getting on."""
    task = table.scene.task
    theirs = task is not None and task.seat == seat and table.scene.wait != "watch"
    if task and theirs and task.misses >= TELLING - 1:
        what = "question" if table.scene.wait == "answer" else "card"
        return f"{task.misses} wrong taps on the same {what}"
    if (theirs or task is None) and idle >= LONG_WAIT:
        return f"No tap for {duration(idle)}"
    return "Taps look like guessing" if profile.guessing else ""
