"""Which devices have given which PIN. A restart locks them all, and so does a change to it."""

import secrets
from collections.abc import Callable, Collection
from typing import NamedTuple

from .moments import Moment

IDLE_LOCK = 10 * 60


class Pin(NamedTuple):
    hashed: str
    class_id: int | None = None
    """The one class that it opens. None for the main PIN, which opens everything."""


class Caller(NamedTuple):
    device_id: int
    key: str
    """A device's id crosses the network in the clear, so it opens nothing without this."""
    pins: Collection[Pin]
    """Those that are now in force."""


class Visit(NamedTuple):
    key: str
    pin: Pin
    used_at: Moment
    watched_at: Moment


class Gate:
    def __init__(self, now: Callable[[], Moment]) -> None:
        self._now = now
        self._visits: dict[int, Visit] = {}
        self._locked_by: dict[int, tuple[str, str]] = {}

    def unlock(self, device_id: int, pin: Pin) -> str:
        """Gives the key. A double tap gets the same one twice, since either reply may be kept."""
        now, visit = self._now(), self._visits.get(device_id)
        key = visit.key if visit and visit.pin == pin else secrets.token_urlsafe()
        self._visits[device_id] = Visit(key, pin, now, now)
        self._locked_by.pop(device_id, None)
        return key

    def lock(self, device_id: int) -> None:
        self._visits.pop(device_id, None)

    def lock_all(self) -> None:
        self._visits.clear()

    def lock_after(self, device_id: int, form: str, address: str) -> None:
        """A second tap sends the same form again, and must arrive where the first did."""
        self.lock(device_id)
        self._locked_by[device_id] = form, address

    def led_to_by(self, device_id: int, form: str) -> str | None:
        sent, address = self._locked_by.get(device_id, ("", ""))
        return address if form == sent else None

    def unlocked_by(self, caller: Caller) -> Pin | None:
        visit = self._visit(caller)
        return visit.pin if visit and self._now().since(visit.used_at) < IDLE_LOCK else None

    def keeps_using(self, caller: Caller) -> Pin | None:
        if pin := self.unlocked_by(caller):
            self._visits[caller.device_id] = Visit(caller.key, pin, *[self._now()] * 2)
        return pin

    def keeps_watching(self, caller: Caller) -> Pin | None:
        """Playing now stays open while it is on show, and the other pages lock behind it."""
        now, visit = self._now(), self._visit(caller)
        if visit is None or now.since(visit.watched_at) >= IDLE_LOCK:
            return None
        self._visits[caller.device_id] = visit._replace(watched_at=now)
        return visit.pin

    def _visit(self, caller: Caller) -> Visit | None:
        visit = self._visits.get(caller.device_id)
        is_theirs = visit and secrets.compare_digest(visit.key.encode(), caller.key.encode())
        return visit if visit and is_theirs and visit.pin in caller.pins else None
