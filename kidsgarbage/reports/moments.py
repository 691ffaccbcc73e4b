"""A try, with a small picture of the table at that moment."""

from dataclasses import dataclass

from ..activities.kinds import TOPICS
from ..game.cards import label, read_cards
from ..learning.tries import RecordedTry
from ..pieces.taps import number_of
from .cards import first_count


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
    marked: set[str]
    """The card's things that the child had touched."""


def moment_of(tried: RecordedTry) -> Moment:
    return Moment(tried, _pictures(tried), first_count(tried))


def _pictures(tried: RecordedTry) -> list[list[Cell]]:
    boards = [list(map(label, read_cards(board))) for board in tried.boards.split("|")]
    board = list(enumerate(boards[tried.subject], 1))
    wanted, wrong = set(map(number_of, tried.answers)), number_of(tried.mistake)
    match TOPICS[tried.skill].sketch:
        case "spots":
            return [[Cell(text, spot in wanted, spot == wrong) for spot, text in board]]
        case "spare":
            return [[Cell(text, wrong=spot == wrong) for spot, text in board]]
        case "number":
            return [[Cell(text, spot == tried.number) for spot, text in board]]
        case "board":
            return [[Cell(text) for _, text in board]]
        case "boards" if tried.in_check:
            return [[Cell("●") for _ in each] for each in boards]
        case "boards":
            return [[Cell(text) for text in each] for each in boards]
        case "choices":
            return [[Cell(str(n), n in wanted, n == wrong) for n in map(number_of, tried.choices)]]
        case "groups":
            amounts = (number_of(tap) or 0 for tap in tried.choices)
            return [[Cell("●", n in wanted, n == wrong)] * n for n in amounts]
        case "nothing":
            return []
        case "amount":
            asked, given = tried.number or 0, wrong or tried.number or 0
            counts = range(1, max(asked, given) + 1)
            return [[Cell("●" * (n <= given), given < n <= asked, n > asked) for n in counts]]
