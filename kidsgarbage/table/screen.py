"""A table as the page draws it. Everything here comes from the view, so no hidden card does."""

from functools import lru_cache
from typing import NamedTuple

from ..game.cards import NUMBERS, Card, label
from ..game.moves import Discarded, Drew, Event, Flipped, Placed, Reshuffled, Revealed
from ..game.rules import Rules, starting_sizes
from ..game.view import Board
from ..tutor.ladder import TELLING
from ..tutor.levels import LEVELS, CardFace
from ..tutor.questions import QUESTIONS
from ..tutor.questions.question import Question
from ..tutor.speech import spot_light
from ..tutor.task import Task
from .state import Player, Scene, Table
from .taps import offered_taps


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


class Screen(NamedTuple):
    step: int
    scene: Scene
    turn: int
    seats: list[Seat]
    main: list[Seat]
    """The boards in the middle of the table. The others stand aside."""
    aside: list[Seat]
    hand: str
    hand_art: str
    garbage: str
    garbage_art: str
    question: Question | None
    asked: Player | None
    """Whom the question is for, where there are several people."""
    choice_face: CardFace
    progress: str
    """How the awaited tap stands: fresh, counting, missed or begun."""
    taps: tuple[str, ...]
    right: tuple[str, ...]
    lit: tuple[str, ...]
    """The answers that glow: all that remain after the last hint, or those already found."""
    winners: tuple[int, ...]
    champions: tuple[int, ...]
    flights: list[str]


def screen_of(table: Table) -> Screen:
    view, scene, task = table.view, table.scene, table.scene.task
    taps = offered_taps(table)
    waiting = task is not None and scene.wait != "watch"
    found = tuple(answer for answer in task.answers if answer in task.taps) if task else ()
    told = task.remaining if task and waiting and task.misses >= TELLING else ()
    moved = table.passing.events if table.passing.moved_at == table.step else ()
    seats = [_seat(table, seat, taps) for seat in range(len(table.players))]
    main, question = _main_seats(table), QUESTIONS.get(task.kind) if task else None
    return Screen(
        step=table.step,
        scene=scene,
        turn=view.turn,
        seats=seats,
        main=[seat for seat in seats if seat.number in main],
        aside=[seat for seat in seats if seat.number not in main],
        hand=label(view.hand),
        hand_art=_art(view.rules, view.hand, view.size(view.turn), _hand_face(table)),
        garbage=label(view.garbage),
        garbage_art=_art(view.rules, view.garbage, view.size(view.turn), "numeral"),
        question=question,
        asked=table.players[task.seat] if task and question and len(table.learners) > 1 else None,
        choice_face="frame" if task and task.kind == "bigger" and task.misses > 1 else "numeral",
        progress=_task_progress(task) if task else "",
        taps=taps,
        right=task.remaining if task and waiting else taps,
        lit=found + told,
        winners=view.finished,
        champions=table.match.round.champions,
        flights=[flight for event in moved for flight in _flights(event)],
    )


def card_name(art: str) -> str:
    """For a screen reader."""
    kind, _, card = art.partition("-")
    names = {"": "face down", "wild": "wild card", "junk": "garbage card", "flip": "flipping king"}
    return names.get(kind) or (f"{card} dots" if kind == "dots" else card)


def _main_seats(table: Table) -> set[int]:
    if table.scene.layout == "compare":
        return set(range(len(table.players)))
    if table.scene.layout == "flip":
        return {flip.seat for flip in table.view.flips()}
    return {table.scene.focus}


def _task_progress(task: Task) -> str:
    if task.run:
        return "counting"
    return "missed" if task.misses else "begun" if task.taps else "fresh"


def _seat(table: Table, seat: int, taps: tuple[str, ...]) -> Seat:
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
            _art(rules, card, len(board), face),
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


def _hand_face(table: Table) -> CardFace:
    task, learner = table.scene.task, table.learners.get(table.view.turn)
    if task is None:
        return "numeral"
    if task.kind in QUESTIONS or learner is None:
        return "frame" if task.misses > 1 else "numeral"
    return "frame" if task.misses and learner.level == 3 else task.support.face


def _art(rules: Rules, card: Card | None, board_size: int, face: CardFace) -> str:
    """A picture card looks like what it does for this player under these rules."""
    if card is None:
        return ""
    if card in NUMBERS:
        return f"{face}-{card}"
    if rules.flips(card):
        return "flip-K"
    return f"{'wild' if rules.is_wild(card, board_size) else 'junk'}-{label(card)}"


def _flights(event: Event) -> list[str]:
    """Each as "from>to", or as one word for something that happens in place."""
    match event:
        case Drew(from_garbage=from_garbage):
            return ["garbage>hand" if from_garbage else "deck>hand"]
        case Placed(seat, spot=spot, finished=finished):
            place = spot_light(seat, spot)
            return [f"hand>{place}", f"{place}>{'garbage' if finished else 'hand'}"]
        case Discarded():
            return ["hand>garbage"]
        case Flipped(target=seat, spot=spot):
            place = spot_light(seat, spot)
            return [f"{place}>garbage", f"deck>{place}", "hand>garbage"]
        case Reshuffled():
            return ["garbage>deck"]
        case Revealed():
            return ["reveal"]
    return []
