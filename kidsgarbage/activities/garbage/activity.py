"""The game, as a sitting sees it."""

from ..activity import Activity, TapInput
from . import director, seating, timer
from .scenes import RoundOver
from .screen.table import screen_of
from .state import Table


class Game(Activity[Table]):
    id = "game"
    state = Table

    is_offered = staticmethod(director.is_offered)
    take = staticmethod(director.take)
    screen = staticmethod(screen_of)
    sit_down = staticmethod(seating.sit_down)
    with_only = staticmethod(seating.with_only)
    follow = staticmethod(seating.follow)
    after_waiting = staticmethod(timer.after_thinking)

    def has_begun(self, state: Table) -> bool:
        return state.pace.begun

    def is_at_an_end(self, state: Table, sent: TapInput) -> bool:
        return isinstance(state.scene, RoundOver)

    def is_done(self, state: Table) -> bool:
        return state.is_done

    def rounds_played(self, state: Table) -> float:
        return state.rounds_played


GAME = Game()
