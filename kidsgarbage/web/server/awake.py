"""Keeping the computer awake for the tablets, whose taps don't count as using it."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack


class Awake:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)  # A hold must end in the thread that began it.
        self._hold = ExitStack()
        self._is_as_wanted: Future[bool] | None = None

    def keep(self, is_wanted: bool) -> None:
        self._is_as_wanted = self._thread.submit(self._keep, is_wanted)

    @property
    def was_refused(self) -> bool:
        return self._is_as_wanted is not None and not self._is_as_wanted.result()

    def _keep(self, is_wanted: bool) -> bool:
        self._hold.close()
        if not is_wanted:
            return True
        from wakepy import keep  # Slow to import, and most starts don't need it.

        # On battery, Windows sleeps in spite of a hold that lets the screen go dark.
        return bool(self._hold.enter_context(keep.presenting(on_fail="pass")).active)
