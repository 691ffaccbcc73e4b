"""Each player's board and cards, as the page draws them."""

from typing import NamedTuple

from ....game.cards import NUMBERS, Card, label
from ....game.rules import Rules, starting_sizes
from ....pieces.drawing import CardFace
from ....pieces.taps import FlipTap, NumberTap, SeatTap, SpotTap, Tap
from ....speech.sentences import spot_light
from ...activity import Player
from ..questions import QUESTIONS
from ..questions.question import Question
from ..scenes import Watch
from ..state import Table
from ..timer import best_time
from .look import Look


class SpotView(NamedTuple):
    number: int
    card: str
    art: str
    labelled: bool
    tap: Tap | None
    """None where a touch does nothing."""
    is_second_way: bool
    """Its tap is also a numeral of the strip."""
    misplaced: bool
    """A reveal has turned up a card that doesn't belong here."""
    is_thing: bool
    """It can be counted by touch."""
    label_art: str


class Timer(NamedTuple):
    seconds: float
    best: float | None


class SeatView(NamedTuple):
    number: int
    player: Player
    spots: tuple[SpotView, ...]
    drawn: Card | None
    """The card drawn for dealer."""
    trophy: str
    progress: tuple[int, int] | None
    """In a countdown, the rounds won and the rounds to win in all."""
    timer: Timer | None
    tap: Tap | None
    """Where the whole board takes the touch."""
    helper: Player | None

    @property
    def things(self) -> int:
        return sum(spot.is_thing for spot in self.spots)


def seat_view(
    table: Table, look: Look, seat: int, taps: tuple[Tap, ...], things: tuple[str, ...]
) -> SeatView:
    scene, view = table.scene, table.view
    is_helped = seat == view.filling != view.turn
    whole = tap if (tap := _tap_on_whole(table, look, seat)) in taps else None
    return SeatView(
        seat,
        table.players[seat],
        _spots(table, look, seat, () if whole else taps, things),
        dict(scene.dealer_draw).get(seat) if isinstance(scene, Watch) else None,
        _trophy(table, seat),
        _progress(table, seat),
        Timer(table.seconds, best_time(table)) if table.timed else None,
        whole,
        table.players[view.turn] if is_helped and look.layout == "board" else None,
    )


def _trophy(table: Table, seat: int) -> str:
    if seat not in table.winners:
        return ""
    return "cup" if table.match.round.champions else "star"


def _spots(
    table: Table, look: Look, seat: int, taps: tuple[Tap, ...], things: tuple[str, ...]
) -> tuple[SpotView, ...]:
    board, learner = table.view.boards[seat], table.learners.get(seat)
    if seat == table.view.filling:  # A helper brings their own support.
        learner = table.learners.get(table.view.turn, learner)
    labels = learner.at.labels if learner and look.layout != "compare" else ()
    if look.task and seat in (look.task.seat, look.task.subject):
        labels = look.task.support.labels
    if table.suggestion and table.suggestion.hides_labels:
        labels = ()
    roomy = seat == look.focus and look.layout in ("board", "rows")
    face: CardFace = "frame" if roomy and learner else "numeral"
    question = _question(look)
    plain = question and question.plain_cards
    label_face = "dotted" if roomy and learner and learner.needs_dots else "numeral"
    is_second_way = _board_answers(look) == "spots"
    spot_taps = {number: tap for tap in taps if (number := _spot_of(tap, table, look, seat))}
    return tuple(
        SpotView(
            number,
            card=label(card) or "down",
            art="plain" if plain and card else card_art(table.match.rules, card, len(board), face),
            labelled=number in labels and (card is None or card not in NUMBERS),
            tap=spot_taps.get(number),
            is_second_way=is_second_way,
            misplaced=card not in (None, number) and not table.view.is_wild(card, seat),
            is_thing=spot_light(seat, number) in things,
            label_art=f"{label_face}-{number}",
        )
        for number, card in enumerate(board, 1)
    )


def _question(look: Look) -> Question | None:
    return QUESTIONS.get(look.task.skill) if look.task else None


def _board_answers(look: Look) -> str:
    question = _question(look)
    return question.board_answers if question else ""


def _tap_on_whole(table: Table, look: Look, seat: int) -> Tap | None:
    if look.layout == "flip" and seat == table.view.filling:
        return SpotTap(1)  # It stands aside, small, and no spot of it is right.
    return SeatTap(seat) if _board_answers(look) == "boards" else None


def _spot_of(tap: Tap, table: Table, look: Look, seat: int) -> int | None:
    """The spot of this seat's board that makes the tap, if one does."""
    if isinstance(tap, NumberTap):
        answers = seat == look.focus and "spots" in (look.layout, _board_answers(look))
        return tap.number if answers else None
    if isinstance(tap, FlipTap):
        return tap.spot if tap.seat == seat else None
    return tap.number if isinstance(tap, SpotTap) and seat == table.view.filling else None


def _progress(table: Table, seat: int) -> tuple[int, int] | None:
    view, match = table.view, table.match
    if match.rules.format != "countdown":
        return None
    start = starting_sizes(match.rules, match.auto)[seat]
    return start - view.size(seat) + (seat in view.finished), start


def card_art(rules: Rules, card: Card | None, board_size: int, face: CardFace) -> str:
    """A picture card looks like what it does for this player under these rules."""
    if card is None:
        return ""
    if card in NUMBERS:
        return f"{face}-{card}"
    if rules.flips(card):
        return "flip-K"
    return f"{'wild' if rules.is_wild(card, board_size) else 'junk'}-{label(card)}"
