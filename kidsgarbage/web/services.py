"""What a request can reach."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import cast

from flask import current_app
from werkzeug.local import LocalProxy

from ..school.upkeep import Upkeep
from ..store import access, class_pins, classes
from ..store.folder import DataFolder
from .access.gate import Gate, Pin
from .access.guesses import Guesses
from .access.moments import Moment
from .server.awake import Awake
from .server.reach import Reach

DOWNLOADS = 4
"""How many can be made at once. Each has a thread besides those that take taps."""


@dataclass(frozen=True)
class Services:
    folder: DataFolder
    reach: Reach
    demo: bool = False
    seeds: Random = field(default_factory=Random)
    clock: Callable[[], float] = time.time
    steady_clock: Callable[[], float] = time.monotonic
    awake: Awake = field(default_factory=Awake)
    heard_from: dict[int, Moment] = field(default_factory=dict)
    """When each device last asked for anything."""
    downloads: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(DOWNLOADS))
    exporter: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))
    """Spreadsheets take turns in one thread, or a tap would wait behind each for the processor."""

    @cached_property
    def upkeep(self) -> Upkeep:
        return Upkeep(self.folder, self.clock)

    @cached_property
    def gate(self) -> Gate:
        return Gate(self.moment)

    @cached_property
    def guesses(self) -> Guesses:
        return Guesses(self.moment)

    def moment(self) -> Moment:
        return Moment(self.clock(), self.steady_clock())

    def pin(self) -> Pin:
        """The main one. The command line can change it at any time."""
        with self.folder.access.read() as db:
            return Pin(access.secret(db, "pin"))

    def pins(self) -> list[Pin]:
        """The main one is last, so that digits which fit two open the less."""
        return [*self.class_pins(), self.pin()]

    def class_pins(self) -> list[Pin]:
        """One whose class a restore has taken away opens nothing."""
        with self.folder.access.read() as db, self.folder.play.read() as play:
            kept = class_pins.every(db)
            return [Pin(kept[one.uid], one.id) for one in classes.every(play) if one.uid in kept]


services = cast(Services, LocalProxy(lambda: current_app.extensions["kidsgarbage"]))
