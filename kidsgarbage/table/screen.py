"""A table as the page draws it. Everything here comes from the view, so no hidden card does."""

from dataclasses import dataclass
from typing import NamedTuple

from ..game.cards import NUMBERS, Card, label
from ..game.moves import Discarded, Drew, Event, Flipped, Placed, Reshuffled, Revealed
from ..game.rules import starting_sizes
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


@dataclass(frozen=True)
class Seat:
    number: int
    player: Player
    spots: list[Spot]
    drawn: Card | None
    """The card drawn for dealer."""
    progress: tuple[int, int] | None
    """In a countdown, the rounds won and the rounds to win in all."""


@dataclass(frozen=True)
class Screen:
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
    seconds: float | None
    best_seconds: float | None


def screen_of(table: Table) -> Screen:
    view, scene, task = table.view, table.scene, table.scene.task
    taps = offered_taps(table)
    waiting = task is not None and scene.wait != "watch"
    found = tuple(answer for answer in task.answers if answer in task.taps) if task else ()
    told = task.remaining if task and waiting and task.misses >= TELLING else ()
    moved = table.passing.events if table.passing.moved_at == table.step else ()
    seats = [_seat(table, seat, taps) for seat in range(len(table.players))]
    main = _main_seats(table)
    return Screen(
        step=table.step,
        scene=scene,
        turn=view.turn,
        seats=seats,
        main=[seat for seat in seats if seat.number in main],
        aside=[seat for seat in seats if seat.number not in main],
        hand=label(view.hand),
        hand_art=_art(table, view.hand, view.turn, _hand_face(table)),
        garbage=label(view.garbage),
        garbage_art=_art(table, view.garbage, view.turn, "numeral"),
        question=QUESTIONS.get(task.kind) if task else None,
        choice_face="frame" if task and task.kind == "bigger" and task.misses > 1 else "numeral",
        progress=_task_progress(task) if task else "",
        taps=taps,
        right=task.remaining if task and waiting else taps,
        lit=found + told,
        winners=view.finished,
        champions=table.match.round.champions,
        flights=[flight for event in moved for flight in _flights(event)],
        seconds=table.seconds if table.timed else None,
        best_seconds=table.learners[0].best_seconds.get(table.best_time_key)
        if table.timed
        else None,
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
    spots = [
        Spot(
            number,
            label(card) or "down",
            _art(table, card, seat, face),
            number in labels and (card is None or card not in NUMBERS),
            f"{prefix}{number}" if f"{prefix}{number}" in taps else "",
        )
        for number, card in enumerate(table.view.boards[seat], 1)
    ]
    drawn = dict(scene.dealer_draw).get(seat)
    return Seat(seat, table.players[seat], spots, drawn, _progress(table, seat))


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


def _art(table: Table, card: Card | None, seat: int, face: CardFace) -> str:
    """A picture card looks like what it does for this player under these rules."""
    if card is None:
        return ""
    if card in NUMBERS:
        return f"{face}-{card}"
    if table.match.rules.flips(card):
        return "flip-K"
    return f"{'wild' if table.view.is_wild(card, seat) else 'junk'}-{label(card)}"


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
