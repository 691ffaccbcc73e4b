"""Many tablets at once, each tapping on its own steady beat."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from itertools import cycle
from random import Random
from statistics import quantiles

from .tablet import Connection, Tablet

BEAT = 1.5
BEATS = 14
CONNECTIONS = 6


@dataclass(frozen=True)
class Load:
    tap_p95: float
    clip_p95: float
    clips: int
    errors: int

    @property
    def holds(self) -> bool:
        return max(self.tap_p95, self.clip_p95) < 100 and not self.errors


class Browser:
    """Holds six connections. It taps on one, and fetches each new clip on the next of the rest."""

    def __init__(self, tablet: Tablet) -> None:
        self.tablet, first = tablet, tablet.connection
        self.others = [
            Connection(first.http.port, first.headers["Cookie"]) for _ in range(CONNECTIONS - 1)
        ]
        self.taps: list[float] = []
        self.clips: dict[str, float] = {}
        for connection in (first, *self.others):
            connection.http.close()
            connection.http.connect()

    def keep_tapping(self, first: float) -> None:
        """Timed from when each tap was due, so a backlog can't hide. It stops at an error."""
        turns = cycle(self.others)
        with suppress(OSError, HTTPException):
            for beat in range(BEATS):
                due = first + beat * BEAT
                time.sleep(max(0, due - time.perf_counter()))
                self.tablet.tap()
                waited = (time.perf_counter() - due) * 1000
                for clip in self.tablet.clips():
                    if clip not in self.clips:
                        self.clips[clip] = next(turns).timed("GET", clip)[0]
                self.taps.append(waited)

    def close(self) -> None:
        for connection in (self.tablet.connection, *self.others):
            connection.http.close()


def under_load(tablets: list[Tablet]) -> Load:
    browsers = [Browser(tablet) for tablet in tablets]
    random, start = Random(0), time.perf_counter() + 1
    firsts = [start + random.random() * BEAT for _ in tablets]
    with ThreadPoolExecutor(len(tablets)) as pool:
        list(pool.map(Browser.keep_tapping, browsers, firsts))
    for browser in browsers:
        browser.close()
    taps = [wait for browser in browsers for wait in browser.taps]
    clips = [wait for browser in browsers for wait in browser.clips.values()]
    p95 = (quantiles(waits, n=20)[-1] for waits in (taps, clips))
    return Load(*p95, clips=len(clips), errors=len(tablets) * BEATS - len(taps))
