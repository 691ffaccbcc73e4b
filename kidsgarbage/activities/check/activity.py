"""The check, as a sitting sees it."""

from ..activity import Activity, TapInput
from . import flow
from .flow import Check
from .screen import check_screen


class PipsCheck(Activity[Check]):
    id = "check"
    state = Check

    take = staticmethod(flow.take)
    screen = staticmethod(check_screen)

    def is_offered(self, state: Check, sent: TapInput) -> bool:
        """No answer is taken to a question that may not have been heard."""
        return self.is_at_an_end(state, sent) or (sent.sound and sent.tap in state.taps)

    def has_begun(self, state: Check) -> bool:
        return bool(state.answers)

    def is_at_an_end(self, state: Check, sent: TapInput) -> bool:
        return state.is_done or sent.puts_off

    def is_done(self, state: Check) -> bool:
        return state.is_done


CHECK = PipsCheck()
