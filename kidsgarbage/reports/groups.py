"""Small groups by where children are, at tables that one grown-up can work with."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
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
    regulars: list[int]
    """Those who would be at it if nobody had been moved."""
    work: Range
    """What most of those need next."""


def small_groups(profiles: Mapping[int, Profile], moved: Mapping[int, Seating]) -> list[GroupTable]:
    """A child of whom too little has been seen is at no table, unless they were moved to one.

    Moves are made last, so that they don't reshuffle the others or change a table's plan.
    """
    groups = {one: group_of(profile) for one, profile in profiles.items()}
    found = []
    for group in GROUPS:
        needs = {one: _work_for(profiles[one], group) for one in profiles if groups[one] == group}
        own = _shared_out(needs)
        arriving = {x: moved[x].table for x in profiles if x in moved and moved[x].group == group}
        tables = _after_moves([[x for x in table if x not in moved] for table in own], arriving)
        for nth, table in enumerate(tables, 1):
            regulars = own[nth - 1] if nth <= len(own) else []
            wanted = Counter(needs[one] for one in regulars)
            work = max(wanted, key=wanted.__getitem__, default=_USUAL_WORK[group])
            members = [one for one in profiles if one in table]
            found += [GroupTable(Seating(group, nth), len(tables), members, regulars, work)]
    return [table for table in found if table.members]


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
        (one.strand, half_of(one.upto)) for one in (profile.own_advice.focus, table.work)
    )
    return profile.own_advice.kind not in ("mixup", "beyond") and theirs != planned


def _shared_out(needs: Mapping[int, Range]) -> list[list[int]]:
    """As even as may be, with children who need the same thing together."""
    count = ceil(len(needs) / MOST_AT_A_TABLE)
    in_turn = iter(sorted(needs, key=lambda one: RANGES.index(needs[one])))
    return [list(islice(in_turn, len(range(nth, len(needs), count)))) for nth in range(count)]


def _after_moves(tables: list[list[int]], arriving: Mapping[int, int]) -> list[list[int]]:
    """At a full table somebody makes way, for the emptiest or else for a new one."""
    for one, number in arriving.items():
        tables += [[] for _ in range(number - len(tables))]
        chosen = tables[number - 1]
        chosen.insert(sum(other in arriving for other in chosen), one)
    for table in list(tables):
        while len(table) > MOST_AT_A_TABLE:
            if min(map(len, tables)) >= MOST_AT_A_TABLE:
                tables.append([])
            min(tables, key=len).append(table.pop())
    return tables


def _work_for(profile: Profile, group: Group) -> Range:
    advice = profile.own_advice
    fits = _group_for(advice) == group and advice.kind != "beyond"
    return advice.focus if fits else _USUAL_WORK[group]


def _group_for(advice: Advice) -> Group:
    strand, upto = advice.focus
    if strand not in BASICS or advice.kind == "beyond":
        return "further"
    return "to-10" if upto > ROW else "counting-to-5" if strand == "counting" else "numerals-to-5"
