"""Who has guessed at the PIN or the pairing code too often."""

import threading
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ...languages import N_

if TYPE_CHECKING:
    from limits.strategies import RateLimiter

FAILURES = "10 per hour"
FAILURES_ANYWHERE = "100 per 10 minutes"
REFUSAL = "1 per minute"


class TooManyGuessesError(Exception):
    pass


class Guesses:
    """`limits` is imported at the first guess, because it would slow every start."""

    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()  # Each check of a PIN takes 32 MB.

    @cached_property
    def _limiter(self) -> "RateLimiter":
        from limits import storage, strategies

        return strategies.MovingWindowRateLimiter(storage.MemoryStorage())

    def attempt(self, address: str, is_this_computer: bool, is_right: Callable[[], bool]) -> bool:
        """Check a PIN or a pairing code. Only failures count toward the limits."""
        from limits import parse

        failures, anywhere, refusal = map(parse, (FAILURES, FAILURES_ANYWHERE, REFUSAL))
        with self._one_at_a_time:
            limiter, remote = self._limiter, not is_this_computer
            if not limiter.test(refusal, address):
                raise TooManyGuessesError(
                    N_("Too many wrong tries. Wait a minute, then try again.")
                )
            if remote and not limiter.test(anywhere):
                raise TooManyGuessesError(
                    N_("Too many wrong tries on this network. Wait ten minutes.")
                )
            if is_right():
                return True
            limiter.hit(failures, address)
            if remote:
                limiter.hit(anywhere)
            if not limiter.test(failures, address):
                limiter.clear(failures, address)
                limiter.hit(refusal, address)
            return False
