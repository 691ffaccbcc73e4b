"""A table as the page draws it. Everything here comes from the view, so no hidden card does."""

from typing import NamedTuple

from ..game.cards import label
from ..game.moves import Discarded, Drew, Event, Flipped, Placed, Reshuffled, Revealed
from ..tutor.ladder import TELLING
from ..tutor.levels import CardFace
from ..tutor.questions import QUESTIONS
from ..tutor.questions.question import Question
from ..tutor.speech import spot_light
from ..tutor.task import Task
from .boards import Seat, card_art, seat_view
from .state import Player, Scene, Table
from .taps import offered_taps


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
    seats = [seat_view(table, seat, taps) for seat in range(len(table.players))]
    main, question = _main_seats(table), QUESTIONS.get(task.kind) if task else None
    return Screen(
        step=table.step,
        scene=scene,
        turn=view.turn,
        seats=seats,
        main=[seat for seat in seats if seat.number in main],
        aside=[seat for seat in seats if seat.number not in main],
        hand=label(view.hand),
        hand_art=card_art(view.rules, view.hand, view.size(view.turn), _hand_face(table)),
        garbage=label(view.garbage),
        garbage_art=card_art(view.rules, view.garbage, view.size(view.turn), "numeral"),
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


def _hand_face(table: Table) -> CardFace:
    task, learner = table.scene.task, table.learners.get(table.view.turn)
    if task is None:
        return "numeral"
    if task.kind in QUESTIONS or learner is None:
        return "frame" if task.misses > 1 else "numeral"
    return "frame" if task.misses and learner.level == 3 else task.support.face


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
