"""What every activity provides, so that one sitting, route and stored row serve them all."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from ..languages import ENGLISH
from ..learning.course import Review
from ..learning.learner import Learner
from ..learning.lessons import GivenLesson
from ..learning.sessions import RoundResult
from ..learning.tries import Try
from ..pieces.animals import BOTS, COLOURS
from ..pieces.taps import Tap
from ..speech.sentences import Speech, Who

PlayerKind = Literal["child", "guest", "grown-up", "gentle", "fair"]

MOST_TOUCHES = 100
"""Before one tap."""


@dataclass(frozen=True)
class Player:
    kind: PlayerKind
    face: str
    colour: str = COLOURS[0]
    child_id: int | None = None
    language: str = ENGLISH


Present = Mapping[int, tuple[Player, Learner]]
"""The children who are there to play, by seat."""


@dataclass(frozen=True)
class State:
    players: tuple[Player, ...]
    learners: dict[int, Learner]
    """By seat, for every player who is a person."""
    step: int = field(default=0, kw_only=True)
    """It rises with each tap taken, so that a tap at an earlier scene changes nothing."""
    offers_choice: bool = field(default=True, kw_only=True)
    """Of another game."""

    @property
    def children(self) -> dict[int, int]:
        """Each child's id, by seat."""
        return {seat: p.child_id for seat, p in enumerate(self.players) if p.child_id is not None}

    @property
    def names(self) -> list[Who]:
        """Two players with one animal are told apart by their colours."""
        faces = [player.face for player in self.players]
        return [Who(p.face, p.colour if faces.count(p.face) > 1 else "") for p in self.players]

    @property
    def languages(self) -> tuple[str, ...]:
        """Of the people, each once."""
        return tuple(dict.fromkeys(self.players[seat].language for seat in sorted(self.learners)))

    @property
    def is_calm(self) -> bool:
        return any(learner.calm for learner in self.learners.values())

    def with_learner(self, seat: int, learner: Learner) -> Self:
        return replace(self, learners=self.learners | {seat: learner})


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class TapInput:
    tap: Tap
    sound: bool = True
    on_board: bool = False
    """The answer was given by touching its face-down card."""
    touched: tuple[str, ...] = ()
    """The things touched since the tap before, as the page reports them."""
    looked_again: bool = False
    puts_off: bool = False
    """The child leaves this for another time, and plays cards."""
    language: str | None = None
    """Of the page that was tapped. A grown-up may have changed the child's since it was drawn."""

    def touches_on(self, things: Collection[str]) -> tuple[str, ...]:
        """Touches that can't have happened are ignored."""
        is_possible = len(self.touched) <= MOST_TOUCHES and set(self.touched) <= set(things)
        return self.touched if is_possible else ()


@dataclass(frozen=True)
class Taken(Generic[S]):
    """What a tap leads to, and what it leaves for the reports."""

    state: S
    tried: Try | None = None
    results: tuple[RoundResult, ...] = ()
    settles: bool = False
    """The tries that were held back until now count."""
    prize: int | None = None
    """For finishing a check. A round's is in its results."""
    lesson: GivenLesson | None = None
    review: Review | None = None
    """What is now to be made of each child, from the belief that all their tries give."""


class Limit(NamedTuple):
    """How a sitting stands against the limits on a turn and on a day."""

    may_play_again: bool = True
    play_left: float | None = None
    """As a share of the whole, where there is a limit."""


class Viewing(NamedTuple):
    """All that a screen depends on, besides the state."""

    limit: Limit = Limit()
    returning: bool = False
    """The players heard nothing of what came before."""
    visit: int | None = None
    """Which of their places they are looking at."""
    sound: bool = True


class Screen(Protocol):
    """`templates/play/ID.html` draws the rest of it."""

    @property
    def languages(self) -> tuple[str, ...]: ...
    @property
    def say(self) -> Speech: ...
    @property
    def reminder(self) -> Speech: ...
    @property
    def after_counting(self) -> Speech: ...


class Activity(ABC, Generic[S]):
    id: ClassVar[str]
    state: type[S]

    @abstractmethod
    def is_offered(self, state: S, sent: TapInput, /) -> bool: ...

    @abstractmethod
    def take(self, state: S, sent: TapInput, /) -> Taken[S]: ...

    @abstractmethod
    def screen(self, state: S, viewing: Viewing, /) -> Screen: ...

    @abstractmethod
    def has_begun(self, state: S, /) -> bool:
        """Whether the taps so far make a session. A wrong pick makes none."""

    @abstractmethod
    def is_at_an_end(self, state: S, sent: TapInput, /) -> bool:
        """Whether this tap asks for whatever comes next, where a sitting may stop."""

    @abstractmethod
    def is_done(self, state: S, /) -> bool:
        """Nothing is left to come back to."""

    def rounds_played(self, state: S, /) -> float | None:
        """In this sitting. None where a limit on a turn doesn't apply."""
        return None

    def sit_down(self, state: S, long_away: Collection[int], /) -> S:
        """As a sitting begins. The seats `long_away` have not played for a while."""
        return state

    def with_only(self, state: S, present: Present, /) -> S:
        """As children come and go, where several can share it."""
        return state

    def after_waiting(self, state: S, seconds: float, /) -> S:
        return state

    def follow(self, state: S, seat: int, was: Learner, afresh: bool, /) -> S:
        """A child's level or prizes have changed elsewhere. `afresh` says that nothing is owed to
        a round that no longer suits them."""
        return state


def another_bot(players: Sequence[Player], kind: PlayerKind = "gentle") -> Player:
    """Pip, unless he is playing already."""
    faces = [player.face for player in players]
    return Player(kind, next(face for face in BOTS if face not in faces))


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Children of two classes can have one picture. At this table the later gets a new colour."""
    seated: list[Player] = []
    for player in players:
        taken = {other.colour for other in seated if other.face == player.face}
        colour = next(colour for colour in (player.colour, *COLOURS) if colour not in taken)
        seated.append(replace(player, colour=colour))
    return tuple(seated)
