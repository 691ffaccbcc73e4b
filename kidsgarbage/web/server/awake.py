"""Keeping the computer awake while children play. Their taps don't count as using it."""

import threading
from time import sleep

QUIET = 10 * 60
"""After one such spell with no tap, the computer may sleep again."""


class Awake:
    def __init__(self) -> None:
        self._tapped = threading.Event()

    def note_tap(self) -> None:
        self._tapped.set()

    def start(self) -> None:
        threading.Thread(target=self._keep_watch, daemon=True).start()

    def hold_until_quiet(self) -> None:
        from wakepy import keep  # Slow to import, and not needed until a child plays.

        with keep.running(on_fail="pass"):
            while self._tapped.is_set():
                self._tapped.clear()
                sleep(QUIET)

    def _keep_watch(self) -> None:
        while self._tapped.wait():
            self.hold_until_quiet()
