"""Data folders to measure on: one with only children, and others with terms of simulated play."""

import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from kidsgarbage.learning.learner import Learner
from kidsgarbage.simulation.children import SimulatedChild, miscounts_above_six
from kidsgarbage.simulation.demo import CLASS, DAY, play_session, take_check
from kidsgarbage.store import children, classes
from kidsgarbage.store.database import Connection
from kidsgarbage.store.folder import DataFolder
from kidsgarbage.store.tries import OF_A_CHECK
from tests.support.site import Site
from tests.support.staging import BLANK, staged_round, staged_table

CLASS_SIZE = 30
TRIES_A_TERM = 30_000
TRIES_A_YEAR = 92_000
CLASSES_A_SCHOOL = 12
SESSIONS_PLAYED = 6
LONG_PLAYED = 25


def with_children(path: Path, count: int) -> None:
    with closing(DataFolder(path)) as folder, folder.play.write() as db:
        for first in range(0, count, CLASS_SIZE):
            _add_class(db, f"Class {first}")


def holding_ten_things(path: Path) -> None:
    """The first child's game waits at such a card."""
    site = Site(path)
    with closing(site.folder):
        site.stage(staged_table(staged_round(BLANK, BLANK, hand="10"), face="things"))


def with_tries(path: Path, count: int) -> None:
    """A check and six sessions a child are really played, and the play is copied back in time."""
    with closing(DataFolder(path)) as folder, folder.play.write() as db:
        if not children.count(db):
            for child_id in _add_class(db, "Class"):
                player = replace(CLASS[child_id % len(CLASS)].kind, random=Random(child_id))
                take_check(db, child_id, player, time.time() - 13 * DAY)
                for days in range(SESSIONS_PLAYED, 0, -1):
                    play_session(db, child_id, player, time.time() - days * 2 * DAY)
        played = CLASS_SIZE * (SESSIONS_PLAYED + 1)
        while db.execute("SELECT count(*) FROM tries").fetchone()[0] < count:
            _copy_sessions(db, played)


def with_a_long_history(path: Path, rounds: int) -> None:
    """One child, who miscounts. Some sessions are really played, and the rest are copies."""
    with closing(DataFolder(path)) as folder, folder.play.write() as db:
        (child_id,) = children.add(db, classes.NO_CLASS, ["Simulated veteran"], Learner())
        player = SimulatedChild(miscounts_above_six, Random(0))
        for days in range(LONG_PLAYED, 0, -1):
            play_session(db, child_id, player, time.time() - days * DAY / 4)
        copies = rounds // (2 * LONG_PLAYED)
        for _ in range(copies - 1):
            _copy_sessions(db, LONG_PLAYED)
        child = children.get(db, child_id)
        children.save_learner(
            db, child, replace(child.learner, prizes=child.learner.prizes * copies)
        )
    with_todays_copy(path)


def with_classes_like_the_first(path: Path, count: int) -> None:
    with closing(DataFolder(path)) as folder, folder.play.write() as db:
        (played,) = db.execute("SELECT max(id) FROM sessions").fetchone()
        for nth in range(1, count):
            _add_class(db, f"Class {nth}")
            child = {"child_id": f"child_id + {nth * CLASS_SIZE}"}
            _copy(db, "sessions", f"id <= {played}", child | {"id": f"id + {nth * played}"})
            theirs = {
                "session_id": f"session_id + {nth * played}",
                "activity_id": f"activity_id + {nth << 50}",
            }
            _copy(db, "tries", f"session_id <= {played}", child | theirs | {"id": "NULL"})


def with_a_newcomer(path: Path) -> int:
    """In no class."""
    with closing(DataFolder(path)) as folder, folder.play.write() as db:
        return children.add(db, classes.NO_CLASS, ["Simulated newcomer"], Learner())[0]


def with_todays_copy(path: Path) -> None:
    """Or the server would make it in the middle of some other measurement."""
    with closing(DataFolder(path)) as folder:
        folder.copies.keep_daily(folder.play.path, time.time())


def _add_class(db: Connection, name: str) -> list[int]:
    names = [f"Simulated {number}" for number in range(CLASS_SIZE)]
    return children.add(db, classes.add(db, name), names, Learner())


def _copy_sessions(db: Connection, played: int) -> None:
    so_far = db.execute("SELECT max(id) FROM sessions").fetchone()[0]
    earlier = so_far // played * 14 * DAY
    changes = {
        "sessions": {
            "id": f"id + {so_far}",
            "started_at": f"started_at - {earlier}",
            "last_tap_at": f"last_tap_at - {earlier}",
        },
        "tries": {
            "id": "NULL",
            "session_id": f"session_id + {so_far}",
            "activity_id": f"activity_id + {so_far}",
            "at": f"at - {earlier}",
            "counts_at": f"counts_at - {earlier}",
        },
    }
    copied = {
        "sessions": f"id <= {played}",
        "tries": f"session_id <= {played} AND NOT {OF_A_CHECK}",
    }
    for table, which in copied.items():
        _copy(db, table, which, changes[table])


def _copy(db: Connection, table: str, which: str, changes: dict[str, str]) -> None:
    columns = [row["name"] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changes.get(column, column) for column in columns)
    db.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {which}")
