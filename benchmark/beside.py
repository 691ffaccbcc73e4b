"""The slowest tap while a grown-up does something big."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

from kidsgarbage.web.services import DOWNLOADS
from tests.support.command import Running
from tests.support.visitor import HttpVisitor

from .tablet import Tablet

BETWEEN_TAPS = 0.05
LONGEST_DOWNLOAD = 30


def slowest_tap(tablet: Tablet, job: Callable[[], object]) -> tuple[float, float]:
    """In milliseconds, and the seconds that the job took."""
    done, waits = threading.Event(), []

    def keep_tapping() -> None:
        while not done.wait(BETWEEN_TAPS):
            waits.append(tablet.tap())

    with ThreadPoolExecutor() as pool:
        tapping, began = pool.submit(keep_tapping), time.perf_counter()
        try:
            job()
        finally:
            took = time.perf_counter() - began
            done.set()
        tapping.result()
    return max(waits), took


class Teacher:
    def __init__(self, server: Running) -> None:
        self.visitor = HttpVisitor(server.link, server.pin)
        self.slowest_start = 0.0

    def download(self, path: str) -> None:
        began = time.perf_counter()
        with self.visitor.session.get(urljoin(self.visitor.url, path), stream=True) as reply:
            reply.raise_for_status()
            self.slowest_start = max(self.slowest_start, time.perf_counter() - began)
            for _ in reply.iter_content(2**20):
                if time.perf_counter() - began > LONGEST_DOWNLOAD:
                    return

    def export_again_and_again(self) -> None:
        self.visitor.unlock()
        with ThreadPoolExecutor(DOWNLOADS) as pool:
            list(pool.map(self.download, ["/grownups/export.csv"] * DOWNLOADS))
        time.sleep(2)  # For the server to find that they were cancelled.

    def back_up(self) -> None:
        self.visitor.unlock()
        self.download("/grownups/backup.zip")

    def delete_class(self) -> None:
        """Until it is erased from the copy too."""
        self.visitor.read("/grownups/classes/2/edit")
        self.visitor.submit("form[action$=delete]", sure="on")
        while self.visitor.read("/grownups/data").one("[data-erasing]"):
            time.sleep(0.5)
