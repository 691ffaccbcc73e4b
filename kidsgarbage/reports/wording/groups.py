"""What the small groups are called."""

from ...languages import N_
from ...learning.groups import Group, Seating
from ...translation import _

TITLES: dict[Group, str] = {
    "counting-to-5": N_("Counting to 5"),
    "numerals-to-5": N_("Numerals and order to 5"),
    "to-10": N_("From 6 to 10"),
    "further": N_("Comparing and adding"),
}


def title(seating: Seating, tables: int) -> str:
    group = _(TITLES[seating.group])
    if tables == 1:
        return group
    return _("%(group)s, table %(number)d", group=group, number=seating.table)
