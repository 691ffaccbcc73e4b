"""Which devices have given the PIN. A restart locks them all."""

IDLE_LOCK = 10 * 60


class Gate:
    def __init__(self) -> None:
        self._last_used: dict[int, float] = {}
        self._handed_over: dict[int, tuple[object, int]] = {}

    def hand_over(self, device_id: int, form: object, game_id: int) -> None:
        """Lock the pages, since the form has put a game in a child's hands."""
        self.lock(device_id)
        self._handed_over[device_id] = form, game_id

    def game_started_by(self, device_id: int, form: object) -> int | None:
        """A second tap on Start sends the same form again, and finds the pages locked."""
        started_by, game_id = self._handed_over.get(device_id, (None, None))
        return game_id if form == started_by else None

    def unlock(self, device_id: int, now: float) -> None:
        self._last_used[device_id] = now
        self._handed_over.pop(device_id, None)

    def lock(self, device_id: int) -> None:
        self._last_used.pop(device_id, None)

    def is_unlocked(self, device_id: int, now: float) -> bool:
        # Either way round, so that setting the clock back doesn't hold the pages open.
        return abs(now - self._last_used.get(device_id, float("-inf"))) < IDLE_LOCK
