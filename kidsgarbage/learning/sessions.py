"""A session, and the rounds and checks that it held."""

from dataclasses import dataclass
from typing import Literal

from .strands import STRANDS

Result = Literal["won", "tied", "lost", "together", "solo"]


@dataclass(frozen=True)
class Session:
    """One child's part in a sitting."""

    id: int
    child_id: int
    level: int
    started_at: float
    last_tap_at: float
    taps: int
    is_open: bool
    check_prize: int | None = None
    """What the child was given, if they finished a check in it."""
    activity_id: int | None = None
    """The last that its child sat at."""
    from_home: bool = False
    """Through a family link, where nobody saw who helped."""

    @property
    def seconds(self) -> float:
        return self.last_tap_at - self.started_at


@dataclass(frozen=True)
class TakenCheck:
    id: int
    at: float
    session_id: int
    """Of its last answer."""
    strands: int
    """How many it finished."""
    last_try_id: int
    language: str
    is_set_aside: bool

    @property
    def is_finished(self) -> bool:
        return self.strands == len(STRANDS)

    @property
    def counts(self) -> bool:
        return self.is_finished and not self.is_set_aside


@dataclass(frozen=True)
class RoundResult:
    seat: int
    round: int
    result: Result
    champion: bool
    spots: int
    against: str
    """The other players' kinds, separated by spaces."""
    seconds: float | None
    """Only when the timer was on."""
    prize: int | None = None
    timed_game: str | None = None

    @property
    def had_a_grown_up(self) -> bool:
        return "grown-up" in self.against.split()
