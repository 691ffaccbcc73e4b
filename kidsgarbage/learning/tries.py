"""A try: one card to place or one question, with all its taps."""

from dataclasses import dataclass
from typing import Literal

from ..pieces.drawing import NUMERALS, CardFace, Drawing
from ..pieces.taps import Tap
from .strands.clues import Clue, Strand

Outcome = Literal["right", "counted", "missed", "open"]
"""How the first tap went. A try is open while a count by touch is still under way."""

PLACE = "place"
SPARE = "spare"
GIVE = "give"
ROW_QUESTION = "row"
NUMBER_SKILLS = (PLACE, SPARE, "find", "help-pip")
"""Each asks for one number itself, or for its place, so it bears on that number's status."""
IN_A_CHECK = "check-"
"""How the id of each of its puzzles begins."""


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
    def in_check(self) -> bool:
        return self.skill.startswith(IN_A_CHECK)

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
    language: str
    """That it was asked in."""
    strand: Strand | None
    amount: int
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

    @property
    def by_numeral(self) -> bool:
        """A check has only one such count, so a right one can't be a guesser's pick of many."""
        is_plain = self.skill.endswith(GIVE) or (self.in_check and self.right)
        return self.strand == "counting" and not is_plain

    def as_clue(self, try_id: int, at: float) -> Clue:
        assert self.strand is not None
        # Which row a number is in says little of its place: it can be wrong, but proves nothing.
        chance = 1.0 if self.skill == ROW_QUESTION else self.row_chance
        return Clue(
            try_id,
            at,
            self.strand,
            self.amount,
            self.flawless,
            chance,
            self.by_numeral,
            self.in_check,
        )


@dataclass(frozen=True)
class RecordedMark(Mark):
    id: int


@dataclass(frozen=True)
class RecordedTry(Try, RecordedMark):
    session_id: int
    at: float
    later_taps: tuple[Tap, ...]
    """Taps made after the session ended, kept apart so that its summary stays as it was."""
    counts_at: float | None
    """None for a try of a check whose strand was left unfinished."""

    @property
    def is_evidence(self) -> bool:
        return super().is_evidence and self.counts_at is not None


def write_touches(touches: tuple[tuple[str, ...], ...]) -> str:
    """As in "1 2 3|1 2 3 4", with a `|` for each tap between."""
    return "|".join(map(" ".join, touches)).rstrip("|")
