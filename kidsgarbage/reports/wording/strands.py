"""The strands, and where a child is in them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...languages import N_
from ...learning.belief import State
from ...learning.strands import Strand
from ...translation import _
from ..profile import Profile
from ..standings import Standing
from ..term import Step, Steps, how_many_show
from .words import listed


class Names(NamedTuple):
    title: str
    doing: str
    """Within a sentence."""
    can: str
    common_core: str
    eyfs: str = ""


NAMES: dict[Strand, Names] = {
    "counting": Names(
        N_("Counting things"),
        N_("counting things"),
        N_("count things"),
        "K.CC.B.4b, K.CC.B.5",
        N_("Number"),
    ),
    "numerals": Names(N_("Reading numerals"), N_("reading numerals"), N_("read numerals"), ""),
    "order": Names(
        N_("Putting in order"),
        N_("putting numbers in order"),
        N_("put numbers in order"),
        N_("K.CC.A.2 (after)"),
    ),
    "comparing": Names(
        N_("Comparing"),
        N_("comparing"),
        N_("pick the group with more"),
        "K.CC.C.6, K.CC.C.7",
        N_("Numerical Patterns"),
    ),
    "adding": Names(
        N_("Adding, taking away"),
        N_("adding or taking away"),
        N_("add or take away"),
        "K.OA.A.2, K.OA.A.4",
        N_("Number"),
    ),
}
STATES: dict[State, str] = {
    "shown": N_("Shown"),
    "nearly": N_("Nearly"),
    "not-yet": N_("Not yet"),
    "unseen": N_("Not seen yet"),
}
AS_AT_THE_CHECK = N_(
    "A dated column shows where a child stood at the end of the check, "
    "counting their earlier play too."
)
_TOTALS: dict[Strand, str] = {
    "counting": N_("%(some)d of %(all)d count to %(upto)d"),
    "numerals": N_("%(some)d of %(all)d read numerals to %(upto)d"),
    "order": N_("%(some)d of %(all)d order numbers to %(upto)d"),
    "comparing": N_("%(some)d of %(all)d compare to %(upto)d"),
    "adding": N_("%(some)d of %(all)d add and take away to %(upto)d"),
}
MARKS: dict[State, str] = {"shown": "✓", "nearly": "◐", "not-yet": "○", "unseen": "·"}
_BEYOND: dict[State | None, str] = {"nearly": "+", "unseen": "?"}
BEYOND = N_("A + means nearly the next range, and a ? means that the next range wasn’t seen.")
GUESSING = N_("“Guessing?” means that the latest taps look like guessing, so they say little.")
NUMBER_STATES = STATES | {"shown": N_("Consistent"), "unseen": N_("Too few tries")}


def common_core(strand: Strand) -> str:
    codes = NAMES[strand].common_core
    return codes and _(codes)  # gettext answers an empty message with its catalogue's header.


def can_do(profile: Profile) -> str:
    """It follows the word "Can". Empty while no range is shown."""
    by_reach = defaultdict[int, list[str]](list)
    for strand, upto in profile.can:
        by_reach[upto].append(_(NAMES[strand].can))
    parts = (
        _("%(things)s, up to %(upto)d", things=listed(things), upto=upto)
        for upto, things in sorted(by_reach.items(), reverse=True)
    )
    return "; ".join(parts)


def not_seen(profile: Profile) -> str:
    return "; ".join(_(NAMES[s].doing) for s, one in profile.strands.items() if not one.is_seen)


def step(reached: Step) -> str:
    """A strand's, in a word or two."""
    if not reached.upto:
        return _(STATES[reached.beyond]) if reached.beyond else "–"
    return _("to %(upto)d", upto=reached.upto) + _BEYOND.get(reached.beyond, "")


def step_mark(reached: Step) -> str:
    if reached.upto is None:
        return "–"
    return f"{reached.upto or MARKS['not-yet']}{_BEYOND.get(reached.beyond, '')}"


def total(everyone: Sequence[Steps], strand: Strand, upto: int) -> str:
    some = how_many_show(everyone, strand, upto)
    return _(_TOTALS[strand], some=some, all=len(everyone), upto=upto)


def number_state(standing: Standing) -> State:
    if standing.status == "practising":
        is_near = 0 < len(standing.evidence) <= 2 * standing.right
        return "nearly" if is_near else "not-yet"
    return "shown" if standing.status == "consistent" else "unseen"
