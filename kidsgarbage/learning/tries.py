"""A try: one card to place or one question, with all its taps."""

from dataclasses import dataclass, fields
from typing import Literal

from ..pieces.drawing import NUMERALS, CardFace, Drawing
from ..pieces.taps import Tap, number_of
from .strands import Strand

Outcome = Literal["right", "counted", "missed", "open"]
"""How the first tap went. A try is open while a count by touch is still under way."""

PLACE, SPARE, GIVE, FIND, MORE, MATCH = "place", "spare", "give", "find", "more", "match"
PIPS_COUNT = "pips-count"
IN_A_CHECK = "check-"
"""How the id of each of its puzzles begins."""
HEARING = ("hear", "check-hear")
NUMBER_SKILLS = (PLACE, SPARE, FIND, MATCH, "help-pip")
"""Each asks for one number itself, or for its place."""
AT_THE_SPOTS = (PLACE, "help-pip")
"""A child may answer these by counting along the spots."""
CARDS = (PLACE, SPARE, MORE, MATCH)
EASY_TO_GET_RIGHT = (SPARE, "row", "need")


@dataclass
class Mark:
    """The part of a try that the belief reads.

    Nothing changes one. It isn't frozen because that makes it five times slower to build, and a
    class's page builds ten thousand.
    """

    skill: str
    number: int | None
    strand: Strand | None
    amount: int
    level: int
    face: CardFace
    named: bool
    unaided: bool
    by_numeral: bool
    """A count that had to be answered with a bare numeral, and in which no thing was skipped."""
    chance: float
    row_chance: float
    outcome: Outcome
    mistake: Tap | None
    """The first wrong tap."""
    hints: int

    @property
    def right(self) -> bool:
        return self.outcome == "right"

    @property
    def flawless(self) -> bool:
        """A wrong tap can follow a right one in `need`, and a lost child gets a hint first."""
        return self.outcome == "right" and not self.hints

    @property
    def is_counted(self) -> bool:
        """Its card had to be counted or worked out."""
        return self.face not in NUMERALS

    @property
    def is_one_out(self) -> bool:
        return abs((number_of(self.mistake) or -1) - (self.number or -1)) == 1

    @property
    def in_check(self) -> bool:
        return self.skill.startswith(IN_A_CHECK)

    @property
    def is_spoken(self) -> bool:
        """Pip's words say what is wanted. A check shows that too, but for `find`."""
        return self.skill == IN_A_CHECK + FIND or not (self.in_check or self.skill in CARDS)

    @property
    def is_evidence(self) -> bool:
        return self.unaided and self.outcome in ("right", "missed")

    @property
    def can_prove(self) -> bool:
        return self.unaided and self.skill not in EASY_TO_GET_RIGHT

    def kept_as(self, try_id: int, at: float, session_id: int, activity_id: int) -> "RecordedMark":
        own = {field.name: getattr(self, field.name) for field in fields(Mark)}
        return RecordedMark(**own, id=try_id, at=at, session_id=session_id, activity_id=activity_id)


@dataclass
class Try(Mark):
    step: int
    round: int
    focus: Strand | None
    prompt: str
    language: str
    """That it was asked in."""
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
    solved: bool

    @property
    def is_helping(self) -> bool:
        """It was a move on another player's board."""
        return self.skill in (PLACE, SPARE) and self.subject != self.seat


@dataclass
class RecordedMark(Mark):
    id: int
    """It gives the order, since a clock can be wrong."""
    at: float
    session_id: int
    activity_id: int

    @property
    def check_id(self) -> int | None:
        return self.activity_id if self.in_check else None

    @property
    def occasion(self) -> tuple[int | None, int]:
        """One check, or the play of one session."""
        return (self.activity_id, 0) if self.in_check else (None, self.session_id)


@dataclass
class RecordedTry(Try, RecordedMark):
    later_taps: tuple[Tap, ...]
    """Taps made after the session ended, kept apart so that its summary stays as it was."""
    counts_at: float | None
    """None for a try of a check whose strand was left unfinished."""
    set_aside: bool = False
    """With its check, by a grown-up."""
    from_home: bool = False

    @property
    def is_evidence(self) -> bool:
        return super().is_evidence and self.counts_at is not None


def write_touches(touches: tuple[tuple[str, ...], ...]) -> str:
    """As in "1 2 3|1 2 3 4", with a `|` for each tap between."""
    return "|".join(map(" ".join, touches)).rstrip("|")
