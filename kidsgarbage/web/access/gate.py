"""Which devices have given the PIN. A restart locks them all, and so does a new PIN."""

from typing import NamedTuple

IDLE_LOCK = 10 * 60


class Visit(NamedTuple):
    pin: str
    """The hash of the one that was given."""
    used_at: float
    watched_at: float


class Gate:
    def __init__(self) -> None:
        self._visits: dict[int, Visit] = {}
        self._handed_over: dict[int, tuple[object, int]] = {}

    def hand_over(self, device_id: int, form: object, game_id: int) -> None:
        """Lock the pages, since the form has put a game in a child's hands."""
        self.lock(device_id)
        self._handed_over[device_id] = form, game_id

    def game_started_by(self, device_id: int, form: object) -> int | None:
        """A second tap on Start sends the same form again, and finds the pages locked."""
        started_by, game_id = self._handed_over.get(device_id, (None, None))
        return game_id if form == started_by else None

    def unlock(self, device_id: int, pin: str, now: float) -> None:
        self._visits[device_id] = Visit(pin, now, now)
        self._handed_over.pop(device_id, None)

    def lock(self, device_id: int) -> None:
        self._visits.pop(device_id, None)

    def is_unlocked(self, device_id: int, pin: str, now: float) -> bool:
        visit = self._visits.get(device_id)
        return visit is not None and visit.pin == pin and _is_recent(visit.used_at, now)

    def keeps_watching(self, device_id: int, pin: str, now: float) -> bool:
        """Playing now stays open while it is on show, and the other pages lock behind it."""
        visit = self._visits.get(device_id)
        if visit is None or visit.pin != pin or not _is_recent(visit.watched_at, now):
            return False
        self._visits[device_id] = visit._replace(watched_at=now)
        return True


def _is_recent(then: float, now: float) -> bool:
    """Either way round, so that setting the clock back doesn't hold the pages open."""
    return abs(now - then) < IDLE_LOCK
