"""Teaching as the game goes: one sentence the first time that something comes up."""

from dataclasses import dataclass, replace

from ....game.cards import NUMBERS, label
from ....game.moves import Event, Placed
from ....game.view import View
from ....learning.learner import Learner
from ....pieces.taps import Button
from ....speech.sentences import Line, Speech, count_spots, tap_lights
from ...cards import talk
from .skill import Layout
from .task import Task

ABOUT_EVERY_BOARD = ("friends", "together", "countdown")


@dataclass(frozen=True)
class Lesson:
    topic: str
    speech: Speech
    pointer: Button | None = None
    """The tap that a hand points at."""
    layout: Layout = "board"


def opening_lessons(view: View, seat: int, learner: Learner, people: int) -> list[Lesson]:
    """What a player should have heard before a round's first card."""
    filling = count_spots(seat, NUMBERS[: view.size(seat)])
    to_win = () if view.together else (Line("goal-end"),)
    solo = len(view.boards) == 1
    topics = {
        "friends": people > 1,
        "together": view.together and not solo,
        "solo": solo,
        "timer": solo and view.rules.timer == "on",
        "countdown": view.rules.format == "countdown",
        learner.at.lesson: bool(learner.at.lesson),
    }
    return [
        Lesson("goal", (Line("goal"), *filling, *to_win), layout="goal"),
        *(
            replace(_lesson(topic), layout="compare" if topic in ABOUT_EVERY_BOARD else "board")
            for topic, applies in topics.items()
            if applies
        ),
    ]


def lesson_for(
    task: Task, view: View, events: tuple[Event, ...], learner: Learner
) -> Lesson | None:
    lessons = _lessons(task, view, events[0], learner)
    return next((lesson for lesson in lessons if lesson.topic not in learner.taught), None)


def _lessons(task: Task, view: View, last: Event, learner: Learner) -> list[Lesson]:
    card, face = view.hand, task.drawing.face
    if face in ("things", "groups", "sum"):
        ask = talk.ask(task.drawing)
        lesson = Line(f"learn-{face}")
        return [Lesson(face, (ask[0], lesson) if face == "things" else (lesson, *ask))]
    if task.drawing.is_counted:
        return []
    held = Line("you-have", card) if task.support.named else Line("where-unnamed")
    match task.skill:
        case "draw":
            take = [_lesson("take", Button.GARBAGE)] if Button.GARBAGE in task.answers else []
            words = (Line("learn-helping"), Line("draw", lights=("deck",)))
            helping = [Lesson("helping", words)] if view.helps(task.seat) else []
            return [_lesson("draw", Button.DECK), *helping, *take]
        case "place":
            how = Line("learn-match" if learner.at.is_matching else "learn-place")
            chain = [Lesson("chain", (Line("learn-chain"), held))]
            return [Lesson("place", (held, how)), *(chain if isinstance(last, Placed) else [])]
        case "wild":
            moved = isinstance(last, Placed) and last.moved_wild
            first = Lesson(
                f"wild-{label(card)}", (Line("learn-wild", lights=tap_lights(task.answers)),)
            )
            return [_lesson("moved-wild")] if moved else [first]
        case "flip":
            return [_lesson("flip")]
    if task.number:
        fits = task.number <= view.size(task.subject)
        return [_lesson("spare" if fits else "too-big", Button.GARBAGE)]
    if view.rules.is_wild(card, len(NUMBERS)):
        return [_lesson("ace", Button.GARBAGE)]
    return [] if view.rules.flips(card) else [_lesson("junk", Button.GARBAGE)]


def _lesson(topic: str, pointer: Button | None = None) -> Lesson:
    lights = (pointer,) if pointer else ()
    return Lesson(topic, (Line(f"learn-{topic}", lights=lights),), pointer)
