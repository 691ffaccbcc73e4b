"""A try: one card to place or one question, with all its taps."""

from dataclasses import dataclass
from typing import Literal

from .counting.drawing import NUMERALS, CardFace, Drawing
from .taps import Tap

Outcome = Literal["right", "counted", "missed", "open"]
"""How the first tap went. A try is open while a count by touch is still under way."""

PLACE = "place"
SPARE = "spare"
GIVE = "give"


@dataclass(frozen=True)
class Mark:
    """The part of a try that the evidence rule reads."""

    skill: str
    number: int | None
    level: int
    face: CardFace
    named: bool
    unaided: bool
    chance: float
    row_chance: float
    outcome: Outcome
    mistake: Tap | None
    """The first wrong tap."""

    @property
    def right(self) -> bool:
        return self.outcome == "right"

    @property
    def is_counted(self) -> bool:
        """Its card had to be counted or worked out."""
        return self.face not in NUMERALS

    @property
    def flawless(self) -> bool:
        """`need` takes several taps, so a right first one can be followed by a wrong one."""
        return self.right and not self.mistake

    @property
    def is_evidence(self) -> bool:
        return self.unaided and self.outcome in ("right", "missed")


@dataclass(frozen=True)
class Try(Mark):
    step: int
    round: int
    prompt: str
    # The table at that moment. Boards are in the notation of `write_cards`, with "|" between.
    seat: int
    subject: int
    boards: str
    hand: str
    garbage: str
    drawing: Drawing | None
    """Of a card that had to be counted."""
    # The rest of the support shown
    labels: str
    labelled: bool
    helped: bool
    company: bool
    # What the child did
    choices: tuple[Tap, ...]
    answers: tuple[Tap, ...]
    taps: tuple[Tap, ...]
    touches: tuple[tuple[str, ...], ...]
    """For each tap, the things touched before it."""
    hints: int
    solved: bool

    @property
    def is_helping(self) -> bool:
        """It was a move on another player's board."""
        return self.skill in (PLACE, SPARE) and self.subject != self.seat


@dataclass(frozen=True)
class RecordedMark(Mark):
    id: int


@dataclass(frozen=True)
class RecordedTry(Try, RecordedMark):
    session_id: int
    at: float
    later_taps: tuple[Tap, ...]
    """Taps made after the session ended, kept apart so that its summary stays as it was."""


def write_touches(touches: tuple[tuple[str, ...], ...]) -> str:
    """As in "1 2 3|1 2 3 4", with a `|` for each tap between."""
    return "|".join(map(" ".join, touches)).rstrip("|")
