"""The strands, and where a child is in them."""

from typing import NamedTuple

from ...tutor.evidence import Standing
from ...tutor.strands.clues import UPTO, Strand
from ...tutor.strands.findings import NEARLY, State
from ...tutor.strands.judgement import Findings, step_of
from ...tutor.tries import RecordedMark
from ..profile import Profile
from .words import listed


class Names(NamedTuple):
    title: str
    can: str
    """It says what the taps show, since the app hears no one count."""
    common_core: str
    eyfs: str = ""


NAMES: dict[Strand, Names] = {
    "counting": Names("Counting things", "find how many", "K.CC.B.4b, K.CC.B.5", "Number"),
    "numerals": Names("Reading numerals", "read numerals", ""),
    "order": Names("Putting in order", "put numbers in order", "K.CC.A.2 (after)"),
    "comparing": Names(
        "Comparing", "pick the group with more", "K.CC.C.6, K.CC.C.7", "Numerical Patterns"
    ),
    "adding": Names("Adding, taking away", "work out sums", "K.OA.A.2, K.OA.A.4", "Number"),
}
STATES: dict[State, str] = {
    "shown": "Shown",
    "nearly": "Nearly",
    "not-yet": "Not yet",
    "unseen": "Not seen yet",
}
MARKS: dict[State, str] = {"shown": "✓", "nearly": "◐", "not-yet": "○", "unseen": "·"}
NUMBER_STATES = STATES | {"shown": "Consistent", "unseen": "Too few yet"}


def can_do(profile: Profile) -> str:
    """It follows the word "Can". Empty while no range is shown."""
    lower, upper = (
        [NAMES[shown.strand].can for shown in profile.shown if shown.upto == upto] for upto in UPTO
    )
    if lower and upper:
        return f"{listed(upper)}, to 10; and {listed(lower)}, to 5."
    if upper:
        return f"{listed(upper)}, to 10."
    return f"{listed(lower)}, to 5." if lower else ""


def step(findings: Findings) -> str:
    """Both ranges, in a word or two."""
    lower, upper = (found.state for found in findings.values())
    if step_of(findings):
        return "to 10" if upper == "shown" else "to 5"
    if lower == "unseen":
        return "–" if upper == "unseen" else "not yet 10"
    return "nearly 5" if lower == "nearly" else "not yet"


def number_state(standing: Standing[RecordedMark]) -> State:
    if standing.status == "practising":
        return "nearly" if standing.right >= NEARLY * len(standing.evidence) else "not-yet"
    return "shown" if standing.status == "consistent" else "unseen"
