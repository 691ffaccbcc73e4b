"""The prize that ends an activity, the basket that it is counted out of, and the place it fills."""

from random import Random
from typing import NamedTuple

from ..learning.learner import Learner
from ..pieces.places import OwnPlace
from ..speech.sentences import Line
from .activity import Player, State

SMALL_BASKET = 8


class Arrow(NamedTuple):
    """To another place that can be visited."""

    visit: int
    name: str


class PlaceView(NamedTuple):
    own: OwnPlace
    seat: int
    owner: Player
    is_champion: bool
    back: Arrow | None = None
    on: Arrow | None = None


class BasketView(NamedTuple):
    thing: str
    size: int
    given: int
    """How many are out of it as the scene begins."""
    rings: int
    sign: str


def choose_prize(learner: Learner, most: int, random: Random) -> int:
    """Never the same twice running. Where counting is the focus, the larger of two draws."""
    prizes = [n for n in prizes_up_to(most) if (n,) != learner.prizes[-1:]]
    return max(random.choices(prizes, k=1 + learner.aim.is_at("counting")))


def prizes_up_to(most: int) -> range:
    return range(max(most // 3, 1), most + 1)


def farewell(state: State) -> Line:
    """A guest's place isn't kept, so Pip can't promise it."""
    if len(state.learners) > 1 or not state.children:
        return Line("goodbye")
    return Line(f"bye-{place_left(state).own.name}")


def place_left(state: State) -> PlaceView:
    """The last person's, with their latest prize."""
    seat = max(state.learners)
    return PlaceView(state.learners[seat].last_place, seat, state.players[seat], False)
