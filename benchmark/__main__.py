"""Prints the speed table."""

import compileall
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

import psutil
import requests

from kidsgarbage.web.server.sockets import make_room
from tests.support.command import Running, running
from tests.support.visitor import HttpVisitor

from . import folders
from .beside import Teacher, slowest_tap
from .browser import in_a_browser, while_counting
from .load import under_load
from .tablet import Connection, Tablet, connection_of

TAPS = 2000
CROWDS = (75, 100, 125, 150, 175, 200, 250, 300)
WANTED_CROWD = 150
HISTORIES = (300, 3000)
FILES_ON_A_MAC = 256

Row = tuple[str, str, str]


def app_on(folder: Path) -> AbstractContextManager[Running]:
    limits = (FILES_ON_A_MAC, getrlimit(RLIMIT_NOFILE)[1])
    limited = partial(setrlimit, RLIMIT_NOFILE, limits)
    return running("--port", 0, "--seed", 1, "--data-dir", folder, preexec_fn=limited)


def taps(scratch: Path) -> Iterator[Row]:
    """The servers take turns, so that a slow moment of the disk falls on all alike."""
    folders.with_children(scratch / "empty", 1)
    with (
        running("-m", "benchmark.floor", scratch / "floor.db", command=sys.executable) as floor,
        app_on(scratch / "empty") as empty,
        app_on(shutil.copytree(scratch / "ten terms", scratch / "full")) as full,
        app_on(shutil.copytree(scratch / "3000 rounds", scratch / "veteran")) as veteran,
    ):
        tablets = (Tablet(empty, 1), Tablet(full, 1), Tablet(veteran, 1))
        # The floor is sent the same request as a tap, though it reads none of it.
        bare, form = (
            Connection(floor.port, tablets[0].connection.headers["Cookie"]),
            tablets[0].form(),
        )
        tappers = (lambda: bare.timed("POST", "/", form)[0], *(one.tap for one in tablets))
        times, wire = [[] for _ in tappers], []
        for _ in range(TAPS // 50):
            for tap, taken in zip(tappers, times, strict=True):
                for _ in range(50):
                    taken.append(tap())
                    wire.append(tablets[0].connection.wire_bytes)
    least, usual, loaded, long_played = map(median, times)
    yield (
        "Median tap, over HTTP",
        f"{usual:.2f} ms, {usual / least:.2f}× the floor of {least:.2f} ms",
        "3×",
    )
    yield (
        "The same with 300,000 tries stored",
        f"{loaded:.2f} ms, {loaded / usual:.2f}× empty",
        "1.2×",
    )
    yield (
        "The same for a child with 3,000 rounds",
        f"{long_played:.2f} ms, {long_played / usual:.2f}× a new child’s",
        "1.2×",
    )
    yield "One tap on the wire, the largest", f"{max(wire) / 1000:.1f} KB", "6 KB"


def crowds(scratch: Path) -> Iterator[Row]:
    make_room()  # For this end of the connections.
    folders.with_children(scratch / "crowd", max(CROWDS))
    with app_on(scratch / "crowd") as server:
        tablets: list[Tablet] = []
        for count in CROWDS:
            tablets += [Tablet(server, child) for child in range(len(tablets) + 1, count + 1)]
            load = under_load(tablets)
            is_wanted = count == WANTED_CROWD
            measured = (
                f"p95 {load.tap_p95:.0f} ms a tap and {load.clip_p95:.0f} ms a clip, "
                f"with {load.clips:,} clips and {load.errors} errors"
            )
            limit = "100 ms, none" if is_wanted else "–"
            yield f"{count} tablets, a tap every 1.5 s", measured, limit
            if is_wanted:
                memory = psutil.Process(server.process.pid).memory_info().rss
                yield "Server memory under that load", f"{memory / 1e6:.0f} MB", "100 MB"
            if count >= WANTED_CROWD and not load.holds:
                return


def pages(scratch: Path) -> Iterator[Row]:
    def read(folder: str, page: str) -> float:
        with app_on(
            shutil.copytree(scratch / folder, mkdtemp(dir=scratch), dirs_exist_ok=True)
        ) as server:
            visitor = HttpVisitor(server.link, server.pin)
            visitor.unlock()
            teacher = connection_of(visitor, server)
            return median(teacher.timed("GET", f"/grownups/{page}")[0] for _ in range(15))

    one, ten = read("one term", "classes/2"), read("ten terms", "classes/2")
    yield (
        "Overview of 30 children after ten terms",
        f"{ten:.0f} ms, {ten / one:.2f}× one term",
        "300 ms, 3×",
    )
    year = (read("a class’s year", f"classes/2{page}") for page in ("", "/progress"))
    yield "After a year: the overview, and Progress", ", ".join(f"{ms:.0f} ms" for ms in year), "–"
    yield "Their letters for home", f"{read('ten terms', 'classes/2/sheets'):.0f} ms", "1 s"
    some, many = (read(f"{rounds} rounds", "children/1") for rounds in HISTORIES)
    yield "A child’s page after 3,000 rounds", f"{many:.0f} ms, {many / some:.2f}× at 300", "1.3×"


def years(scratch: Path) -> Iterator[Row]:
    one_class, school = scratch / "a class’s year", scratch / "a school’s"
    folders.with_classes_like_the_first(
        shutil.copytree(one_class, school), folders.CLASSES_A_SCHOOL
    )
    for folder in (one_class, school):
        shutil.rmtree(folder / "copies")
        child = folders.with_a_newcomer(folder)
        folders.with_todays_copy(folder)
        with app_on(folder) as server:
            tablet, teacher = Tablet(server, child), Teacher(server)
            jobs = {
                "four exports": teacher.export_again_and_again,
                "a backup": teacher.back_up,
                "deleting a class": teacher.delete_class,
            }
            for what, job in jobs.items():
                slowest, took = slowest_tap(tablet, job)
                measured = f"{slowest:.0f} ms, in a job of {took:.0f} s"
                yield f"Slowest tap beside {what}, with {folder.name}", measured, "1 s"
                if job == teacher.export_again_and_again:
                    yield "The last of those to begin", f"{teacher.slowest_start:.2f} s", "1 s"


def starts(scratch: Path) -> Iterator[Row]:
    """Up to the picker's HTML. A large database is slower, since it is checked for damage first."""

    def start(folder: Path) -> float:
        began = time.perf_counter()
        with app_on(folder) as server:
            with requests.Session() as browser:
                browser.trust_env = False
                browser.get(server.link).raise_for_status()
            return time.perf_counter() - began

    fresh = median(start(scratch / f"fresh {number}") for number in range(5))
    full = median(start(scratch / "full") for _ in range(5))
    yield (
        "Start to first page",
        f"{fresh:.2f} s the first time, {full:.2f} s with 300,000 tries",
        "1.5 s",
    )


def touches(scratch: Path) -> Iterator[Row]:
    folders.holding_ten_things(scratch / "counting")
    with app_on(scratch / "empty") as server:
        feel = in_a_browser(server)
    yield "Touch to visible response", f"{feel.seen_ms:.0f} ms", "50 ms"
    yield "Touch to voice", f"{feel.heard_ms:.0f} ms", "300 ms"
    with app_on(scratch / "counting") as server:
        counting = while_counting(server)
    yield "Touch on a thing to its mark", f"{counting.seen_ms:.0f} ms", "50 ms"
    yield "Touch on a thing to its word", f"{counting.heard_ms:.0f} ms", "150 ms"
    yield (
        "Words for things touched at three a second",
        f"{counting.words} of {counting.touches}",
        "all",
    )
    yield "First load without the voice", f"{feel.first_load_bytes / 1000:.0f} KB", "175 KB"


def main() -> None:
    compileall.compile_dir("kidsgarbage", quiet=1)  # As installing it would.
    print("| Measure | Measured | Must be within |\n|---|---|---|")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        one, ten = scratch / "one term", scratch / "ten terms"
        folders.with_tries(one, folders.TRIES_A_TERM)
        folders.with_tries(shutil.copytree(one, ten), 10 * folders.TRIES_A_TERM)
        year = shutil.copytree(one, scratch / "a class’s year")
        folders.with_tries(year, folders.TRIES_A_YEAR)
        for folder in (one, ten, year):
            folders.with_todays_copy(folder)
        for rounds in HISTORIES:
            folders.with_a_long_history(scratch / f"{rounds} rounds", rounds)
        for measure in (taps, crowds, pages, starts, touches, years):
            for row in measure(scratch):
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
