"""The rules, as the game goes: one sentence the first time that something comes up."""

from dataclasses import dataclass, replace

from ....game.cards import NUMBERS, label
from ....game.moves import Event, Placed
from ....game.view import View
from ....learning.learner import Learner
from ....pieces.drawing import SUMS
from ....pieces.taps import Button
from ....speech.sentences import Line, Speech, count_spots, tap_lights
from ...cards import talk
from .skill import Layout
from .task import Task

ABOUT_EVERY_BOARD = ("friends", "together", "countdown")


@dataclass(frozen=True)
class Tip:
    topic: str
    speech: Speech
    pointer: Button | None = None
    """The tap that a hand points at."""
    layout: Layout = "board"


def opening_tips(view: View, seat: int, learner: Learner, people: int) -> list[Tip]:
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
        learner.at.tip: bool(learner.at.tip),
    }
    return [
        Tip("goal", (Line("goal"), *filling, *to_win), layout="goal"),
        *(
            replace(_tip(topic), layout="compare" if topic in ABOUT_EVERY_BOARD else "board")
            for topic, applies in topics.items()
            if applies
        ),
    ]


def tip_for(task: Task, view: View, events: tuple[Event, ...], learner: Learner) -> Tip | None:
    tips = _tips(task, view, events[0], learner)
    return next((tip for tip in tips if tip.topic not in learner.taught), None)


def _tips(task: Task, view: View, last: Event, learner: Learner) -> list[Tip]:
    card, face = view.hand, task.drawing.face
    if face in ("things", "groups", *SUMS):
        ask = talk.ask(task.drawing)
        tip = Line(f"learn-{face}")
        return [Tip(face, (ask[0], tip) if face == "things" else (tip, *ask))]
    if task.drawing.is_counted:
        return []
    held = Line("you-have", card) if task.support.named else Line("where-unnamed")
    match task.skill:
        case "draw":
            take = [_tip("take", Button.GARBAGE)] if Button.GARBAGE in task.answers else []
            words = (Line("learn-helping"), Line("draw", lights=("deck",)))
            helping = [Tip("helping", words)] if view.helps(task.seat) else []
            return [_tip("draw", Button.DECK), *helping, *take]
        case "place":
            how = Line("learn-match" if learner.at.is_matching else "learn-place")
            chain = [Tip("chain", (Line("learn-chain"), held))]
            return [Tip("place", (held, how)), *(chain if isinstance(last, Placed) else [])]
        case "wild":
            moved = isinstance(last, Placed) and last.moved_wild
            first = Tip(
                f"wild-{label(card)}", (Line("learn-wild", lights=tap_lights(task.answers)),)
            )
            return [_tip("moved-wild")] if moved else [first]
        case "flip":
            return [_tip("flip")]
    if task.number:
        fits = task.number <= view.size(task.subject)
        return [_tip("spare" if fits else "too-big", Button.GARBAGE)]
    if view.rules.is_wild(card, len(NUMBERS)):
        return [_tip("ace", Button.GARBAGE)]
    return [] if view.rules.flips(card) else [_tip("junk", Button.GARBAGE)]


def _tip(topic: str, pointer: Button | None = None) -> Tip:
    lights = (pointer,) if pointer else ()
    return Tip(topic, (Line(f"learn-{topic}", lights=lights),), pointer)
