"""The small groups that a class is sorted into, away from the tablets."""

from typing import Literal, NamedTuple, get_args

Group = Literal["counting-to-5", "numerals-to-5", "to-10", "further"]
GROUPS: tuple[Group, ...] = get_args(Group)
"""Earliest first."""


class Seating(NamedTuple):
    """One table of a group."""

    group: Group
    table: int = 1

    def __str__(self) -> str:
        return self.group if self.table == 1 else f"{self.group}-table-{self.table}"
