"""Slow work that no tap should wait for: erasing what was deleted, and the daily copy."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..languages import N_
from ..store import children, class_pins, erasures, family_links, scratch
from ..store.database import empty_log
from ..store.faults import RESTORING, DataError, cause_of
from ..store.folder import DataFolder
from .erasing import Traces, erase_from

HELD_UP = N_("A backup or a restore is in progress.")

EVERY = 5
AFTER_A_FAULT = 60
ROOM_FOR_TAPS = 0.01
"""Between two pieces of a sweep. A lock goes to whoever asks first, not who has waited longest."""


class Upkeep:
    def __init__(self, folder: DataFolder, clock: Callable[[], float]) -> None:
        self.folder, self.clock = folder, clock
        self.trouble = ""
        """Why the last attempt failed, if it did."""
        self._at_work = threading.Lock()
        self._stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        """The thread isn't waited for long: whatever it leaves is taken up at the next start."""
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            thread.join(EVERY)

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._at_work:
            yield

    @property
    def is_erasing(self) -> bool:
        with self.folder.play.read() as db:
            return bool(erasures.pending(db)) or erasures.has_play_to_sweep(db)

    def erase_soon(self, patience: float) -> None:
        """A small folder is clean by the time that this returns."""
        thread = threading.Thread(target=self._attempt, args=[self._erase], daemon=True)
        thread.start()
        thread.join(patience)

    def catch_up(self) -> None:
        self._attempt(self._erase, self._copy_daily)

    def _run(self) -> None:
        while not self._stopping.is_set():
            self.catch_up()
            self._stopping.wait(EVERY if self.trouble in ("", HELD_UP) else AFTER_A_FAULT)

    def _attempt(self, *jobs: Callable[[], None]) -> None:
        with self._at_work:
            trouble = ""
            for job in jobs:
                try:
                    job()
                except (OSError, sqlite3.Error, DataError) as error:
                    trouble = HELD_UP if cause_of(error) == RESTORING else cause_of(error)
            if trouble not in ("", HELD_UP, self.trouble):
                logging.getLogger(__name__).error(trouble)
            self.trouble = trouble

    def _copy_daily(self) -> None:
        """Not of an empty folder, which would push the good copies out after a loss."""
        with self.folder.play.read() as db:
            is_empty = not children.count(db)
        if not is_empty:
            self.folder.copies.keep_daily(self.folder.play.path, self.clock())

    def _erase(self) -> None:
        if not self.is_erasing:
            return
        play, copies = self.folder.play, self.folder.copies
        with play.alone() as db:
            traces = Traces(erasures.pending(db), erasures.living(db))
            erasures.rewrite_typed_words(db)
            empty_log(db)  # The names go first.
        with self.folder.access.write() as db:  # Or a restore would bring them back to life.
            family_links.end(db, traces.deleted)
            class_pins.take_away(db, traces.deleted)
        while self._sweep():
            time.sleep(ROOM_FOR_TAPS)
        with play.alone() as db:
            if not empty_log(db):
                raise DataError(HELD_UP)
        if not scratch.sweep(self.folder.path):  # What is being made there began before.
            raise DataError(HELD_UP)
        for path in copies.contents() if traces.deleted else []:
            erase_from(copies, path, traces, self.clock())
        with play.write() as db:
            erasures.tick_off(db, traces.deleted)
        with play.alone() as db:
            empty_log(db)  # A trace can be a name's fingerprint.

    def _sweep(self) -> bool:
        with self.folder.play.write() as db:
            return erasures.sweep(db)
