"""SQLite's lock on an empty file works on every system, and ends with the process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def trying_to_lock(path: Path) -> Iterator[bool]:
    """Gives False if it is held already, by this process or another."""
    with closing(sqlite3.connect(path, timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
        yield lock.in_transaction
