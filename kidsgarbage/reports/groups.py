"""Small groups by where children are, at tables that one grown-up can work with."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

from ..game.cards import ROW
from ..learning.groups import GROUPS, Group, Seating
from ..learning.strands import BASICS, RANGES, Range, half_of
from .advice import Advice
from .profile import Profile

WELL_ON = 3
"""A child with so many strands shown to 10 is no beginner, whatever gap they have."""
MOST_AT_A_TABLE = 6
_USUAL_WORK: dict[Group, Range] = {
    "counting-to-5": Range("counting", 5),
    "numerals-to-5": Range("numerals", 5),
    "to-10": Range("counting", 10),
    "further": Range("adding", 10),
}


class GroupTable(NamedTuple):
    seating: Seating
    tables: int
    """How many its group has."""
    members: list[int]
    work: Range
    """What most of them need next."""


def small_groups(profiles: Mapping[int, Profile], moved: Mapping[int, Seating]) -> list[GroupTable]:
    """A child of whom too little has been seen is at no table, unless they were moved to one."""
    groups = {
        one: moved[one].group if one in moved else group_of(profiles[one]) for one in profiles
    }
    tables: list[GroupTable] = []
    for group in GROUPS:
        needs = {one: _work_for(profiles[one], group) for one in profiles if groups[one] == group}
        tables += _tables(group, needs, moved)
    return tables


def group_of(profile: Profile) -> Group | None:
    """By where the child is, whatever focus a grown-up has chosen."""
    advice, counts_to = profile.own_advice, profile.belief.step("counting")
    if not advice.is_missed:  # Not having been asked is no reason to sit with those who miss.
        return "further" if counts_to == 10 else "to-10" if counts_to == ROW else None
    if sum(can.upto > ROW for can in profile.can) >= WELL_ON:
        return max(_group_for(advice), "to-10", key=GROUPS.index)
    is_beginning = profile.guessing or profile.belief.of[Range("counting", ROW)].is_missed
    return "counting-to-5" if is_beginning else _group_for(advice)


def needs_something_else(profile: Profile, table: GroupTable) -> bool:
    """Their table's plan doesn't cover their advice."""
    theirs, planned = (
        (one.strand, half_of(one.upto)) for one in (profile.advice.focus, table.work)
    )
    return profile.advice.kind not in ("mixup", "beyond") and theirs != planned


def _tables(
    group: Group, needs: Mapping[int, Range], moved: Mapping[int, Seating]
) -> Iterator[GroupTable]:
    """As even as may be, with children who need the same thing together."""
    count = ceil(len(needs) / MOST_AT_A_TABLE)
    tables: list[list[int]] = [[] for _ in range(count)]
    shares = [len(range(nth, len(needs), count)) for nth in range(count)]
    for one in sorted(needs, key=lambda one: (one not in moved, RANGES.index(needs[one]))):
        chosen = tables[min(moved[one].table, count) - 1] if one in moved else None
        if chosen is None or len(chosen) == MOST_AT_A_TABLE:
            chosen = next(at for at, share in zip(tables, shares, strict=True) if len(at) < share)
        chosen.append(one)
    for nth, table in enumerate(tables, 1):
        ((work, _),) = Counter(needs[one] for one in table).most_common(1)
        yield GroupTable(Seating(group, nth), count, [one for one in needs if one in table], work)


def _work_for(profile: Profile, group: Group) -> Range:
    advice = profile.own_advice
    fits = _group_for(advice) == group and advice.kind != "beyond"
    return advice.focus if fits else _USUAL_WORK[group]


def _group_for(advice: Advice) -> Group:
    strand, upto = advice.focus
    if strand not in BASICS or advice.kind == "beyond":
        return "further"
    return "to-10" if upto > ROW else "counting-to-5" if strand == "counting" else "numerals-to-5"
