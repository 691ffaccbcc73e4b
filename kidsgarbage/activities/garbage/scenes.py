"""What can be on show. `director.py` says what a tap does to each."""

from dataclasses import dataclass
from typing import Literal

from ...game.match import DealerDraw
from ...learning.lessons import Lesson
from ...speech.sentences import Speech
from .suggestions import Suggestion
from .tasks.skill import Layout
from .tasks.task import Task
from .tasks.tips import Tip

Mood = Literal["happy", "curious", "kind", "cheer", "wow"]
Celebration = Literal["", "win", "champion", "full-place"]


@dataclass(frozen=True)
class Watch:
    """An interlude between two moves."""

    say: Speech
    layout: Layout
    focus: int
    """The seat whose board is the big one, or whose place it is."""
    mood: Mood = "happy"
    dealer_draw: DealerDraw = ()
    unhurried: bool = False
    """A tip or a total, which a touch just anywhere doesn't skip."""
    hides_hand: bool = False
    """The card in hand has yet to turn over."""
    celebrates: Celebration = ""
    listener: int | None = None
    """The seat that it is said to, where that may not be the focus."""


@dataclass(frozen=True)
class BotStep:
    """The next move needs no choice from a child: it is a bot's, or the reveal."""

    lead: Speech
    """What Pip says first, about the move before."""


@dataclass(frozen=True)
class AwaitMove:
    task: Task
    lead: Speech
    tip: Tip | None
    reply: Speech = ()
    """To the child's latest tap."""


@dataclass(frozen=True)
class AwaitAnswer:
    task: Task
    lead: Speech
    says_how: bool
    reply: Speech = ()


@dataclass(frozen=True)
class GrownUpsMove:
    """It waits for a tap, but is no task: nothing is judged, hinted at or kept."""

    lead: Speech
    suggestion: Suggestion | None = None


@dataclass(frozen=True)
class InLesson:
    lesson: Lesson
    task: Task
    """That it broke into, and that is awaited again afterwards."""
    step: int = 0
    lead: Speech = ()


@dataclass(frozen=True)
class Praise:
    """A question has been answered."""

    task: Task


@dataclass(frozen=True)
class RoundOver:
    """The prizes have been counted out, and the child chooses what comes next."""


Awaiting = AwaitMove | AwaitAnswer
Scene = Watch | BotStep | AwaitMove | AwaitAnswer | GrownUpsMove | InLesson | Praise | RoundOver
