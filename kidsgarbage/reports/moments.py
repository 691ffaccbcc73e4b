"""A try told in words, with a small picture of the table at that moment."""

from dataclasses import dataclass

from ..game.cards import label, read_cards
from ..tutor.skills import SKILLS
from ..tutor.taps import Button, NumberTap, SeatTap, SpotTap, Tap, number_of
from ..tutor.tries import GIVE, PLACE, SPARE, RecordedTry
from .cards import describe_card, describe_touches, first_count
from .words import counted, listed

_HELP = ("", "after a reminder", "after counting along with Pip", "after Pip lit it up")
_HELP_TO_GIVE = ("", "after a reminder", "with a ring to fill for each", "when Pip set them out")
_TAP_WORDS: dict[Tap, str] = {
    Button.GARBAGE: "the garbage",
    Button.TOP: "the top row",
    Button.BOTTOM: "the bottom row",
    Button.SAME: "“the same”",
    Button.YES: "yes",
    Button.NO: "no",
}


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
    marked: set[str]
    """The card's things that the child had touched."""


def moment_of(tried: RecordedTry) -> Moment:
    return Moment(tried, _pictures(tried), _story(tried), _support(tried), first_count(tried))


def _pictures(tried: RecordedTry) -> list[list[Cell]]:
    boards = [list(map(label, read_cards(board))) for board in tried.boards.split("|")]
    board = list(enumerate(boards[tried.subject], 1))
    wanted, wrong = set(map(number_of, tried.answers)), number_of(tried.mistake)
    match SKILLS[tried.skill].sketch:
        case "spots":
            return [[Cell(text, spot in wanted, spot == wrong) for spot, text in board]]
        case "spare":
            return [[Cell(text, wrong=spot == wrong) for spot, text in board]]
        case "number":
            return [[Cell(text, spot == tried.number) for spot, text in board]]
        case "board":
            return [[Cell(text) for _, text in board]]
        case "boards":
            return [[Cell(text) for text in each] for each in boards]
        case "choices":
            return [[Cell(str(n), n in wanted, n == wrong) for n in map(number_of, tried.choices)]]
        case "amount":
            asked, given = tried.number or 0, wrong or tried.number or 0
            counts = range(1, max(asked, given) + 1)
            return [[Cell("●" * (n <= given), given < n <= asked, n > asked) for n in counts]]


def _story(tried: RecordedTry) -> str:
    if len(tried.choices) == 1:  # The child's touches were the answer.
        touched = {thing for before_tap in tried.touches for thing in before_tap}
        return f"“{tried.prompt}” Touched {counted(len(touched), 'card')}."
    held = f"a card with {describe_card(tried.drawing)}" if tried.drawing else tried.number
    openings = {
        PLACE: f"Held {held} and tapped",
        SPARE: f"Held {held}, which had no free spot, and tapped",
    }
    opening = openings.get(tried.skill, f"“{tried.prompt}” {SKILLS[tried.skill].verb}")
    taps = tried.taps
    if tried.mistake:  # Touching a spare's own spot is a mistake only the second time.
        again = tried.skill == SPARE and number_of(tried.mistake) == tried.number
        taps = taps[: taps.index(tried.mistake) + 1 + again]
    story = f"{opening} {listed([_tap_in_words(tap, tried) for tap in taps])}."
    story = f"{story} {describe_touches(tried)}".strip()
    if tried.outcome == "counted":
        return f"{story} Counted along to it."
    if tried.mistake and tried.skill not in (PLACE, SPARE, GIVE):
        answers = [_tap_in_words(answer, tried) for answer in tried.answers]
        story += f" The answer was {listed(answers)}."
    if not tried.solved:
        return f"{story} Not finished in this session."
    if tried.mistake:
        helps = _HELP_TO_GIVE if tried.skill == GIVE else _HELP
        return f"{story} Got there {helps[min(tried.hints, 3)] or 'on the next tap'}."
    return story


def _tap_in_words(tap: Tap, tried: RecordedTry) -> str:
    match tap:
        case SpotTap(number):
            return f"spot {number}"
        case NumberTap(number):
            return str(number)
        case SeatTap(seat) if seat == tried.seat:
            return "their own picture"
        case SeatTap(seat):
            return "the other player" if tried.boards.count("|") == 1 else f"player {seat + 1}"
    return _TAP_WORDS[tap]


def _support(tried: RecordedTry) -> str:
    if not SKILLS[tried.skill].scored:
        return "Not scored"
    if tried.is_evidence:
        return "Evidence: nothing to copy, and no help"
    reasons = {
        "the spot showed its numeral": tried.labelled and not tried.is_counted,
        "the card had ten-frame dots": tried.face == "frame",
        _how_helped(tried): tried.helped,
        "it went straight to the garbage": tried.skill == SPARE and tried.taps == (Button.GARBAGE,),
        "another person was at the table": tried.company,
        "it was on another player’s board": tried.is_helping,
        "only one spot was possible": tried.chance == 1 and tried.skill != SPARE,
        "it was counted by touch": tried.outcome in ("counted", "open"),
    }
    given = [reason for reason, applies in reasons.items() if applies]
    return f"Not evidence: {listed(given or ['only the garbage can was in doubt'])}"


def _how_helped(tried: RecordedTry) -> str:
    if tried.face == "look":
        return "the child had a second look, or a hint"
    if any(tried.touches) or tried.skill == GIVE:
        return "Pip counted along, or a hint came first"
    return "a hint, the board or a habit of counting led to the answer"
