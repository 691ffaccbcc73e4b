"""Who has guessed at the PIN or the pairing code too often."""

import threading
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ...languages import N_
from .moments import Moment

T = TypeVar("T")

MINUTE = 60
MOST_IN_AN_HOUR = 10
"""From one address, which then waits a minute and starts afresh."""
MOST_IN_TEN_MINUTES = 100
"""From the whole network."""


class TooManyGuessesError(Exception):
    pass


class Miss(NamedTuple):
    address: str
    at: Moment
    is_remote: bool
    is_one_too_many: bool


class Guesses:
    def __init__(self, now: Callable[[], Moment]) -> None:
        self._now = now
        self._misses: list[Miss] = []
        self._one_at_a_time = threading.Lock()  # Each check of a PIN takes 32 MB.

    def attempt(self, address: str, is_this_computer: bool, find: Callable[[], T]) -> T:
        """Check a PIN or a pairing code. Only one that finds nothing counts toward the limits."""
        with self._one_at_a_time:
            self._misses = self._within(60 * MINUTE)
            if any(one.address == address and one.is_one_too_many for one in self._within(MINUTE)):
                raise TooManyGuessesError(
                    N_("Too many wrong tries. Wait a minute, then try again.")
                )
            remote = sum(one.is_remote for one in self._within(10 * MINUTE))
            if remote >= MOST_IN_TEN_MINUTES and not is_this_computer:
                raise TooManyGuessesError(
                    N_("Too many wrong tries on this network. Wait ten minutes.")
                )
            if found := find():
                return found
            is_last = self._run_of(address) + 1 >= MOST_IN_AN_HOUR
            self._misses.append(Miss(address, self._now(), not is_this_computer, is_last))
            return found

    def _within(self, seconds: float) -> list[Miss]:
        now = self._now()
        return [one for one in self._misses if now.since(one.at) < seconds]

    def _run_of(self, address: str) -> int:
        """How many misses it has made since it last had to wait."""
        own = [one.is_one_too_many for one in reversed(self._misses) if one.address == address]
        return [*own, True].index(True)
