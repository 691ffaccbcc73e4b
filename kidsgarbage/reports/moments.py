"""A try told in words, with a small picture of the table at that moment."""

from dataclasses import dataclass

from ..game.cards import label, read_cards
from ..tutor.questions import QUESTIONS
from ..tutor.tries import PLACE, RecordedTry, number_in
from .words import listed

_HELP = ("", "after a reminder", "after counting along with Pip", "after Pip lit it up")
_TAP_WORDS = {"garbage": "the garbage", "top": "the top row", "bottom": "the bottom row"}


@dataclass(frozen=True)
class Cell:
    text: str
    """Empty for a face-down card."""
    wanted: bool = False
    wrong: bool = False


@dataclass(frozen=True)
class Moment:
    tried: RecordedTry
    pictures: list[list[Cell]]
    story: str
    support: str


def moment_of(tried: RecordedTry) -> Moment:
    return Moment(tried, _pictures(tried), _story(tried), _support(tried))


def _pictures(tried: RecordedTry) -> list[list[Cell]]:
    layout = "spots" if tried.skill == PLACE else QUESTIONS[tried.skill].layout
    boards = [list(map(label, read_cards(board))) for board in tried.boards.split("|")]
    wanted = {number_in(answer) for answer in tried.answers.split()}
    wrong = {number_in(tried.mistake)}
    if layout == "compare":
        return [[Cell(text) for text in board] for board in boards]
    if layout == "cards":
        numerals = map(number_in, tried.choices.split())
        return [[Cell(str(n), n in wanted, n in wrong) for n in numerals]]
    if layout != "spots" and tried.skill != "need":  # The taps were on numerals, not on spots.
        wanted, wrong = {tried.number} if tried.skill in ("row", "next") else set(), set()
    board = enumerate(boards[tried.subject], 1)
    return [[Cell(text, spot in wanted, spot in wrong) for spot, text in board]]


def _story(tried: RecordedTry) -> str:
    opening = (
        f"Held {tried.number} and tapped" if tried.skill == PLACE else f"“{tried.prompt}” Tapped"
    )
    taps = tried.taps.split()
    if tried.mistake:
        taps = taps[: taps.index(tried.mistake) + 1]
    story = f"{opening} {listed([_tap_in_words(tap, tried) for tap in taps])}."
    if tried.outcome == "counted":
        return f"{story} Counted along to it."
    if tried.mistake and tried.skill != PLACE:
        answers = [_tap_in_words(answer, tried) for answer in tried.answers.split()]
        story += f" The answer was {listed(answers)}."
    if not tried.solved:
        return f"{story} Not finished in this session."
    if tried.mistake:
        return f"{story} Got there {_HELP[min(tried.hints, 3)] or 'on the next tap'}."
    return story


def _tap_in_words(tap: str, tried: RecordedTry) -> str:
    value = tap.removeprefix("answer:")
    if value.startswith("seat-"):
        seat = int(value.removeprefix("seat-"))
        other = "the other player" if tried.boards.count("|") == 1 else f"player {seat + 1}"
        return "their own picture" if seat == tried.seat else other
    if value == "same":
        return "“the same”"
    return _TAP_WORDS.get(value) or value.replace("spot:", "spot ")


def _support(tried: RecordedTry) -> str:
    if tried.skill in QUESTIONS and not QUESTIONS[tried.skill].scored:
        return "Not scored"
    reasons = {
        "the spot was labelled": tried.labelled,
        "the card had ten-frame dots": tried.face == "frame",
        "a hint or a habit of counting led to the spot": tried.helped,
        "another person was at the table": tried.company,
        "only one spot was possible": tried.chance == 1,
        "it was counted by touch": tried.outcome in ("counted", "open"),
    }
    given = [reason for reason, applies in reasons.items() if applies]
    return f"Not evidence: {listed(given)}" if given else "Evidence: nothing to copy, and no help"
