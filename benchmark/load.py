"""Many tablets at once, each tapping on its own steady beat."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from random import Random
from statistics import quantiles

from .tablet import Tablet

BEAT = 1.5
BEATS = 14


@dataclass(frozen=True)
class Load:
    p95: float
    errors: int

    @property
    def holds(self) -> bool:
        return self.p95 < 100 and not self.errors


def under_load(tablets: list[Tablet]) -> Load:
    random, start = Random(0), time.perf_counter() + 1
    firsts = [start + random.random() * BEAT for _ in tablets]
    with ThreadPoolExecutor(len(tablets)) as pool:
        waits = list(pool.map(_keep_tapping, tablets, firsts))
    every = [wait for of_tablet in waits for wait in of_tablet]
    return Load(quantiles(every, n=20)[-1], errors=len(tablets) * BEATS - len(every))


def _keep_tapping(tablet: Tablet, first: float) -> list[float]:
    """Timed from when each tap was due, so a backlog can't hide. It stops at an error."""
    waits = []
    try:
        for beat in range(BEATS):
            due = first + beat * BEAT
            time.sleep(max(0, due - time.perf_counter()))
            tablet.tap()
            waits.append((time.perf_counter() - due) * 1000)
    except (OSError, HTTPException):
        pass
    tablet.connection.http.close()
    return waits
