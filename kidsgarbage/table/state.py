"""A table: the match, who plays it, and the scene that is on show."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from ..game.match import DealerDraw, Match
from ..game.moves import Drew, Event, TurnBegan
from ..game.view import View
from ..tutor.faces import COLOURS, PIP
from ..tutor.ladder import Ladder
from ..tutor.learner import Learner
from ..tutor.narration import Cast
from ..tutor.pacing import Amount, Pace
from ..tutor.plays import PLAYS
from ..tutor.questions import QUESTIONS
from ..tutor.speech import Speech
from ..tutor.task import Task
from ..tutor.tries import Outcome

Kind = Literal["child", "guest", "gentle", "fair"]
Wait = Literal["draw", "place", "answer", "watch", "round-over"]
Mood = Literal["happy", "curious", "kind", "cheer"]

LADDERS: dict[str, Ladder] = {**PLAYS, **QUESTIONS}


@dataclass(frozen=True)
class Player:
    kind: Kind
    face: str
    colour: str = COLOURS[0]
    child_id: int | None = None


@dataclass(frozen=True)
class Scene:
    wait: Wait = "watch"
    layout: str = "board"
    focus: int = 0
    """The seat whose board is the big one."""
    say: Speech = ()
    reminder: Speech = ()
    mood: Mood = "happy"
    task: Task | None = None
    pointer: str = ""
    dealer_draw: DealerDraw = ()
    moves_on: bool = False
    """Going on makes the next move, for a bot or for the reveal."""


@dataclass(frozen=True)
class Passing:
    """The tutor's short memory. A table that loses it goes on from the match alone."""

    scene: Scene = field(default_factory=Scene)
    pace: Pace = field(default_factory=Pace)
    events: tuple[Event, ...] = ()
    """What the last move did. Empty until the first move of a round."""
    moved_at: int = -1
    shown: frozenset[str] = frozenset()
    """The interludes shown since that move."""
    about_hand: Task | None = None
    """A question just answered about the number that is in the hand."""


@dataclass(frozen=True)
class Table:
    players: tuple[Player, ...]
    learners: dict[int, Learner]
    """By seat, for every player who is a person."""
    match: Match
    questions: Amount
    step: int = 0
    seconds: float = 0.0
    placements: tuple[tuple[int, Outcome], ...] = ()
    """How each number card of this round went, with the seat that placed it."""
    passing: Passing = field(default_factory=Passing)

    @property
    def view(self) -> View:
        return self.match.round.view

    @property
    def scene(self) -> Scene:
        return self.passing.scene

    @property
    def events(self) -> tuple[Event, ...]:
        """What led to this moment. With no move remembered, a turn began or a card was drawn."""
        turn, hand = self.view.turn, self.view.hand
        assumed = TurnBegan(turn) if hand is None else Drew(turn, hand, from_garbage=False)
        return self.passing.events or (assumed,)

    @cached_property
    def cast(self) -> Cast:
        pip = next((seat for seat, p in enumerate(self.players) if p.face == PIP), None)
        return Cast(tuple(sorted(self.learners)), pip, len(self.players))

    @property
    def faces(self) -> list[str]:
        return [player.face for player in self.players]

    @property
    def children(self) -> dict[int, int]:
        """Each child's id, by seat."""
        return {seat: p.child_id for seat, p in enumerate(self.players) if p.child_id is not None}

    def seat_of(self, child_id: int) -> int:
        return [player.child_id for player in self.players].index(child_id)

    @property
    def timed(self) -> bool:
        return self.match.rules.timer == "on" and len(self.players) == 1

    @property
    def is_done(self) -> bool:
        """Nothing is left to come back to."""
        return self.view.over and not self.match.is_counting_down

    @property
    def best_time_key(self) -> str:
        rules, size = self.match.rules, self.view.size(0)
        wilds = f"{rules.kings} {rules.jacks} {rules.jokers} {rules.last_card}"
        return f"{rules.format} {rules.spots} {size} {rules.deck} {wilds}"

    def showing(self, scene: Scene) -> "Table":
        return replace(self, passing=replace(self.passing, scene=scene))

    def paced(self, pace: Pace) -> "Table":
        return replace(self, passing=replace(self.passing, pace=pace))

    def with_learner(self, seat: int, learner: Learner) -> "Table":
        return replace(self, learners=self.learners | {seat: learner})

    def having_taught(self, seat: int, topic: str) -> "Table":
        learner = self.learners[seat]
        return self.with_learner(seat, replace(learner, taught=learner.taught | {topic}))
