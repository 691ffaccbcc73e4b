"""One try, told in a few sentences."""

from ...tutor.skills import TOPICS
from ...tutor.taps import Button, NumberTap, SeatTap, SpotTap, Tap, number_of
from ...tutor.tries import GIVE, PLACE, SPARE, RecordedTry
from . import cards
from .words import counted, listed

OUTCOMES = {
    "right": "Right first tap",
    "slipped": "Right first tap, and then a wrong one",
    "missed": "Missed",
    "counted": "Counted",
    "open": "Unfinished",
}
_GOT_THERE = (
    "Got there on the next tap.",
    "Got there after a reminder.",
    "Got there after counting along with Pip.",
    "Got there after Pip lit it up.",
)
_GAVE_THEM = (
    *_GOT_THERE[:2],
    "Got there with a ring to fill for each.",
    "Got there when Pip set them out.",
)
_TAPS: dict[Tap, str] = {
    Button.GARBAGE: "the garbage",
    Button.TOP: "the top row",
    Button.BOTTOM: "the bottom row",
    Button.SAME: "“the same”",
    Button.YES: "yes",
    Button.NO: "no",
}


def story(tried: RecordedTry) -> str:
    if len(tried.choices) == 1:  # The child's touches were the answer.
        touched = {thing for before_tap in tried.touches for thing in before_tap}
        return f"“{tried.prompt}” Touched {counted(len(touched), 'card')}."
    sentences = (_what_happened(tried), cards.touches(tried), _answer(tried), _ending(tried))
    return " ".join(filter(None, sentences))


def support(tried: RecordedTry) -> str:
    if not TOPICS[tried.skill].scored:
        return "Not scored."
    if tried.is_evidence:
        return "Evidence: nothing to copy, and no help."
    reasons = {
        "the spot showed its numeral": tried.labelled and not tried.is_counted,
        "the card had ten-frame dots": tried.face == "frame",
        _how_helped(tried): tried.helped,
        "it went straight to the garbage": tried.skill == SPARE and tried.taps == (Button.GARBAGE,),
        "another person was at the table": tried.company,
        "it was on another player’s board": tried.is_helping,
        "only one spot was possible": tried.chance == 1 and tried.skill != SPARE,
        "it was counted by touch": tried.outcome in ("counted", "open"),
        "the check was left in the middle of this strand": tried.counts_at is None,
    }
    given = [reason for reason, applies in reasons.items() if applies]
    return f"Not evidence: {listed(given or ['only the garbage can was in doubt'])}."


def _what_happened(tried: RecordedTry) -> str:
    made = tried.taps
    if tried.mistake:  # Touching a spare's own spot is a mistake only the second time.
        again = tried.skill == SPARE and number_of(tried.mistake) == tried.number
        made = made[: made.index(tried.mistake) + 1 + again]
    taps = listed([_tap(tap, tried) for tap in made])
    held = f"a card with {cards.card(tried.drawing)}" if tried.drawing else tried.number
    if tried.skill == PLACE:
        return f"Held {held} and tapped {taps}."
    if tried.skill == SPARE:
        return f"Held {held}, which had no free spot, and tapped {taps}."
    if TOPICS[tried.skill].sketch == "amount":
        return f"“{tried.prompt}” Counted out {taps}."
    return f"“{tried.prompt}” Tapped {taps}."


def _answer(tried: RecordedTry) -> str:
    is_plain = tried.skill in (PLACE, SPARE) or TOPICS[tried.skill].sketch == "amount"
    if is_plain or not tried.mistake or tried.outcome == "counted":
        return ""
    return f"The answer was {listed([_tap(answer, tried) for answer in tried.answers])}."


def _ending(tried: RecordedTry) -> str:
    if tried.in_check:
        return ""
    if tried.outcome == "counted":
        return "Counted along to it."
    if not tried.solved:
        return "Not finished in this session."
    endings = _GAVE_THEM if tried.skill == GIVE else _GOT_THERE
    return endings[min(tried.hints, 3)] if tried.mistake else ""


def _tap(tap: Tap, tried: RecordedTry) -> str:
    match tap:
        case SpotTap(number):
            return f"spot {number}"
        case NumberTap(number):
            return str(number)
        case SeatTap(seat) if seat == tried.seat:
            return "their own picture"
        case SeatTap(seat):
            return "the other player" if tried.boards.count("|") == 1 else f"player {seat + 1}"
    return _TAPS[tap]


def _how_helped(tried: RecordedTry) -> str:
    if tried.face == "look":
        return "the child had a second look, or a hint"
    if any(tried.touches) or tried.skill == GIVE:
        return "Pip counted along, or a hint came first"
    return "a hint, the board or a habit of counting led to the answer"
