"""Each player's board and cards, as the page draws them."""

from functools import lru_cache
from typing import NamedTuple

from ..game.cards import NUMBERS, Card, label
from ..game.rules import Rules, starting_sizes
from ..game.view import Board
from ..tutor.levels import LEVELS, CardFace
from .state import Player, Table


class Spot(NamedTuple):
    number: int
    card: str
    art: str
    labelled: bool
    tap: str
    """Empty where a touch does nothing."""


class Timer(NamedTuple):
    seconds: float
    best: float | None


class Seat(NamedTuple):
    number: int
    player: Player
    spots: tuple[Spot, ...]
    drawn: Card | None
    """The card drawn for dealer."""
    prize: str
    progress: tuple[int, int] | None
    """In a countdown, the rounds won and the rounds to win in all."""
    timer: Timer | None


def seat_view(table: Table, seat: int, taps: tuple[str, ...]) -> Seat:
    scene, learner = table.scene, table.learners.get(seat)
    labels = LEVELS[learner.level].labels if learner and scene.layout != "compare" else ()
    if scene.task and scene.task.seat == seat:
        labels = scene.task.support.labels
    roomy = seat == scene.focus and scene.layout in ("board", "rows")
    face: CardFace = "frame" if roomy and learner and learner.level <= 3 else "numeral"
    prefix = "spot:" if seat == table.view.turn else f"flip:{seat}:"
    if scene.layout == "spots" and seat == scene.focus:
        prefix = "answer:"
    tappable = tuple(tap for tap in taps if tap.startswith(prefix))
    spots = _spots(table.view.boards[seat], table.match.rules, face, labels, prefix, tappable)
    drawn, champions = dict(scene.dealer_draw).get(seat), table.match.round.champions
    prize = "" if seat not in (champions or table.view.finished) else "cup" if champions else "star"
    player, progress = table.players[seat], _progress(table, seat)
    return Seat(seat, player, spots, drawn, prize, progress, _timer(table))


@lru_cache(maxsize=1024)  # Most taps leave most boards as they were.
def _spots(
    board: Board,
    rules: Rules,
    face: CardFace,
    labels: tuple[int, ...],
    prefix: str,
    taps: tuple[str, ...],
) -> tuple[Spot, ...]:
    return tuple(
        Spot(
            number,
            label(card) or "down",
            card_art(rules, card, len(board), face),
            number in labels and (card is None or card not in NUMBERS),
            f"{prefix}{number}" if f"{prefix}{number}" in taps else "",
        )
        for number, card in enumerate(board, 1)
    )


def _timer(table: Table) -> Timer | None:
    if not table.timed:
        return None
    return Timer(table.seconds, table.learners[0].best_seconds.get(table.best_time_key))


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


def card_name(art: str) -> str:
    """For a screen reader."""
    kind, _, card = art.partition("-")
    names = {"": "face down", "wild": "wild card", "junk": "garbage card", "flip": "flipping king"}
    return names.get(kind) or (f"{card} dots" if kind == "dots" else card)
