"""Who has given the PIN, and who has guessed too often. A restart locks everything."""

import threading
from collections.abc import Callable

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from .addresses import is_this_computer

IDLE_LOCK = 10 * 60

FAILURES = parse("10 per hour")
FAILURES_ANYWHERE = parse("100 per 10 minutes")
REFUSAL = parse("1 per minute")


class TooManyGuessesError(Exception):
    pass


class Gate:
    def __init__(self) -> None:
        self._last_used: dict[int, float] = {}
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._one_at_a_time = threading.Lock()  # Each check of a PIN takes 32 MB.

    def attempt(self, address: str, is_right: Callable[[], bool]) -> bool:
        """Check a PIN or a pairing code. Only failures count toward the limits."""
        limiter, remote = self._limiter, not is_this_computer(address)
        with self._one_at_a_time:
            if not limiter.test(REFUSAL, address):
                raise TooManyGuessesError("Too many wrong tries. Wait a minute, then try again.")
            if remote and not limiter.test(FAILURES_ANYWHERE):
                raise TooManyGuessesError(
                    "Too many wrong tries on this network. Wait ten minutes, "
                    "or use the computer that runs the game."
                )
            if is_right():
                return True
            limiter.hit(FAILURES, address)
            if remote:
                limiter.hit(FAILURES_ANYWHERE)
            if not limiter.test(FAILURES, address):
                limiter.clear(FAILURES, address)
                limiter.hit(REFUSAL, address)
            return False

    def unlock(self, device_id: int, now: float) -> None:
        self._last_used[device_id] = now

    def lock(self, device_id: int) -> None:
        self._last_used.pop(device_id, None)

    def is_unlocked(self, device_id: int, now: float) -> bool:
        # Either way round, so that setting the clock back doesn't hold the pages open.
        return abs(now - self._last_used.get(device_id, float("-inf"))) < IDLE_LOCK
