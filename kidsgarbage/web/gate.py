"""Which devices have given the PIN. A restart locks them all."""

IDLE_LOCK = 10 * 60


class Gate:
    def __init__(self) -> None:
        self._last_used: dict[int, float] = {}

    def unlock(self, device_id: int, now: float) -> None:
        self._last_used[device_id] = now

    def lock(self, device_id: int) -> None:
        self._last_used.pop(device_id, None)

    def is_unlocked(self, device_id: int, now: float) -> bool:
        # Either way round, so that setting the clock back doesn't hold the pages open.
        return abs(now - self._last_used.get(device_id, float("-inf"))) < IDLE_LOCK
