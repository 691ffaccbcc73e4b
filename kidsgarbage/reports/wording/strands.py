"""The strands, and where a child is in them."""

from typing import NamedTuple

from ...languages import N_
from ...learning.evidence import Standing
from ...learning.strands.clues import UPTO, Strand
from ...learning.strands.findings import NEARLY, State
from ...learning.strands.judgement import Findings, step_of
from ...learning.tries import RecordedMark
from ...translation import _
from ..profile import Profile
from .words import listed


class Names(NamedTuple):
    title: str
    can: str
    """It says what the taps show, since the app hears no one count."""
    common_core: str
    eyfs: str = ""


NAMES: dict[Strand, Names] = {
    "counting": Names(
        N_("Counting things"), N_("find how many"), "K.CC.B.4b, K.CC.B.5", N_("Number")
    ),
    "numerals": Names(N_("Reading numerals"), N_("read numerals"), ""),
    "order": Names(N_("Putting in order"), N_("put numbers in order"), N_("K.CC.A.2 (after)")),
    "comparing": Names(
        N_("Comparing"),
        N_("pick the group with more"),
        "K.CC.C.6, K.CC.C.7",
        N_("Numerical Patterns"),
    ),
    "adding": Names(
        N_("Adding, taking away"), N_("work out sums"), "K.OA.A.2, K.OA.A.4", N_("Number")
    ),
}
STATES: dict[State, str] = {
    "shown": N_("Shown"),
    "nearly": N_("Nearly"),
    "not-yet": N_("Not yet"),
    "unseen": N_("Not seen yet"),
}
MARKS: dict[State, str] = {"shown": "✓", "nearly": "◐", "not-yet": "○", "unseen": "·"}
NUMBER_STATES = STATES | {"shown": N_("Consistent"), "unseen": N_("Too few yet")}


def common_core(strand: Strand) -> str:
    codes = NAMES[strand].common_core
    return codes and _(codes)  # gettext answers an empty message with its catalogue's header.


def can_do(profile: Profile) -> str:
    """It follows the word "Can". Empty while no range is shown."""
    lower, upper = (
        [_(NAMES[shown.strand].can) for shown in profile.shown if shown.upto == upto]
        for upto in UPTO
    )
    if lower and upper:
        return _("%(upper)s, to 10; and %(lower)s, to 5.", upper=listed(upper), lower=listed(lower))
    if upper:
        return _("%(upper)s, to 10.", upper=listed(upper))
    return _("%(lower)s, to 5.", lower=listed(lower)) if lower else ""


def step(findings: Findings) -> str:
    """Both ranges, in a word or two."""
    lower, upper = (found.state for found in findings.values())
    if reached := step_of(findings):
        return _("to %(upto)d", upto=reached)
    if lower == "unseen":
        return "–" if upper == "unseen" else _("not yet 10")
    return _("nearly 5") if lower == "nearly" else _("not yet")


def number_state(standing: Standing[RecordedMark]) -> State:
    if standing.status == "practising":
        return "nearly" if standing.right >= NEARLY * len(standing.evidence) else "not-yet"
    return "shown" if standing.status == "consistent" else "unseen"
