"""A table: the match, who plays it, and the scene that is on show."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ...game.match import Match
from ...game.moves import Event
from ...game.rules import Rules
from ...game.view import View
from ...pieces.animals import PIP
from ...pieces.drawing import NUMERAL, Drawing
from ..activity import PlayerKind, State
from .narration import Cast
from .pacing import Amount, Pace
from .scenes import Awaiting, GrownUpsMove, Scene
from .suggestions import Suggestion
from .tasks.task import Task

ALMOST = 0.9
"""Of a round, when only the last turns are left."""


@dataclass(frozen=True)
class LastMove:
    """What the last move did, and what has been shown since."""

    events: tuple[Event, ...]
    step: int | None = None
    """None for a deal, or where the table went on from its cards alone."""
    drawing: Drawing = NUMERAL
    """Of the card that it left in a person's hand."""
    asks: str = ""
    """A question that this card has yet to ask."""
    named: bool = False
    """Pip names this card, whatever the level."""
    chain: int = 0
    """How many cards have been placed in this turn."""
    interludes: frozenset[str] = frozenset()
    about_hand: Task | None = None
    """A question just answered about the number that is in the hand."""


@dataclass(frozen=True)
class Prize:
    """It is in the learner's place from the round's end, so leaving can't lose it."""

    seat: int
    thing: str
    number: int
    most: int
    """The largest that it could have been."""


@dataclass(frozen=True)
class Table(State):
    match: Match
    questions: Amount
    scene: Scene
    last_move: LastMove
    pace: Pace = field(default_factory=Pace)
    seconds: float = 0.0
    prizes: tuple[Prize, ...] = ()
    """Those that are still to be counted out."""
    set_rules: Rules | None = None
    """The rules that the table was set with, once a child has chosen another game."""
    set_seats: tuple[PlayerKind, ...] = ()
    """The players that it was set with, once a grown-up has come or gone."""

    @property
    def view(self) -> View:
        return self.match.round.view

    @property
    def awaited(self) -> Task | None:
        return self.scene.task if isinstance(self.scene, Awaiting) else None

    @property
    def suggestion(self) -> Suggestion | None:
        return self.scene.suggestion if isinstance(self.scene, GrownUpsMove) else None

    @property
    def is_just_dealt(self) -> bool:
        return self.view.hand is None and self.view.garbage is None

    @cached_property
    def cast(self) -> Cast:
        pip = next((seat for seat, p in enumerate(self.players) if p.face == PIP), None)
        grown_ups = tuple(seat for seat, p in enumerate(self.players) if p.kind == "grown-up")
        return Cast(tuple(sorted(self.learners)), pip, len(self.players), grown_ups)

    @property
    def knows_turns(self) -> bool:
        return all(learner.knows_move("draw") for learner in self.learners.values())

    @property
    def timed(self) -> bool:
        return self.match.rules.timer == "on" and len(self.players) == 1

    @property
    def is_done(self) -> bool:
        """Nothing is left to come back to."""
        return self.view.over and not self.prizes and not self.match.is_counting_down

    @property
    def rounds_played(self) -> float:
        """In this sitting. A part of one is how full the boards that will end it are."""
        view = self.view
        full = [len(view.showing(seat)) / view.size(seat) for seat in range(len(self.players))]
        part = 0 if view.over else min(full) if view.together else max(full)
        return self.pace.rounds + min(part, ALMOST)

    @property
    def house_rules(self) -> Rules:
        return self.set_rules or self.match.rules

    @property
    def winners(self) -> tuple[int, ...]:
        return self.match.round.champions or self.view.finished

    @property
    def may_cheer(self) -> bool:
        """Nobody is laughed at: every person has won, or is going to."""
        return self.view.together or set(self.learners) <= set(self.winners)

    def showing(self, scene: Scene) -> "Table":
        return replace(self, scene=scene)

    def without_prize(self, seat: int) -> "Table":
        return replace(self, prizes=tuple(one for one in self.prizes if one.seat != seat))

    def having_taught(self, seat: int, topic: str) -> "Table":
        learner = self.learners[seat]
        return self.with_learner(seat, replace(learner, taught=learner.taught | {topic}))
