"""Which devices have given the PIN. A restart locks them all, and so does a new PIN."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from .moments import Moment

IDLE_LOCK = 10 * 60


class Caller(NamedTuple):
    device_id: int
    key: str
    """A device's id crosses the network in the clear, so it opens nothing without this."""
    pin: str
    """The hash of the one that is now in force."""


class Visit(NamedTuple):
    key: str
    pin: str
    used_at: Moment
    watched_at: Moment


class Gate:
    def __init__(self, now: Callable[[], Moment]) -> None:
        self._now = now
        self._visits: dict[int, Visit] = {}
        self._locked_by: dict[int, tuple[str, str]] = {}

    def unlock(self, device_id: int, pin: str) -> str:
        """Gives the key. A double tap gets the same one twice, since either reply may be kept."""
        now, visit = self._now(), self._visits.get(device_id)
        key = visit.key if visit and visit.pin == pin else secrets.token_urlsafe()
        self._visits[device_id] = Visit(key, pin, now, now)
        self._locked_by.pop(device_id, None)
        return key

    def lock(self, device_id: int) -> None:
        self._visits.pop(device_id, None)

    def lock_after(self, device_id: int, form: str, address: str) -> None:
        """A second tap sends the same form again, and must arrive where the first did."""
        self.lock(device_id)
        self._locked_by[device_id] = form, address

    def led_to_by(self, device_id: int, form: str) -> str | None:
        sent, address = self._locked_by.get(device_id, ("", ""))
        return address if form == sent else None

    def is_unlocked(self, caller: Caller) -> bool:
        visit = self._visit(caller)
        return visit is not None and self._now().since(visit.used_at) < IDLE_LOCK

    def keeps_using(self, caller: Caller) -> bool:
        if is_unlocked := self.is_unlocked(caller):
            self._visits[caller.device_id] = Visit(caller.key, caller.pin, *[self._now()] * 2)
        return is_unlocked

    def keeps_watching(self, caller: Caller) -> bool:
        """Playing now stays open while it is on show, and the other pages lock behind it."""
        now, visit = self._now(), self._visit(caller)
        if visit is None or now.since(visit.watched_at) >= IDLE_LOCK:
            return False
        self._visits[caller.device_id] = visit._replace(watched_at=now)
        return True

    def _visit(self, caller: Caller) -> Visit | None:
        visit = self._visits.get(caller.device_id)
        is_theirs = visit and secrets.compare_digest(visit.key.encode(), caller.key.encode())
        return visit if visit and is_theirs and visit.pin == caller.pin else None
