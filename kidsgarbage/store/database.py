"""One SQLite file: checked and migrated when it opens, with one writer at a time."""

import os
import runpy
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue

Connection = sqlite3.Connection

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = 0x4B476172


class DataError(Exception):
    """Stored data that can't be used. The message is a sentence for a grown-up."""


class NewerDataError(DataError):
    pass


class Database:
    def __init__(
        self, path: Path, schema: str, before_migrating: Callable[[Path], object] | None = None
    ) -> None:
        self.path = path
        self.failing = False
        """Whether the last attempt to save failed, as it does on a full disk."""
        self._lock = threading.Lock()
        scripts = sorted((MIGRATIONS / schema).glob("[0-9]*"))
        if path.exists() and not os.access(path, os.W_OK):  # SQLite would open it read-only.
            raise DataError(f"Can’t write to {path}: it is read-only.")
        with closing(connect(path)) as db:
            version = _checked_version(db, path, newest=len(scripts))
            if 0 < version < len(scripts) and before_migrating:
                before_migrating(path)
            db.execute("PRAGMA journal_mode = WAL")
            # Or a migration that rebuilds a table would delete all that refers to it.
            db.execute("PRAGMA foreign_keys = OFF")
            for script in scripts[version:]:
                _migrate(db, script)
        self._writer = connect(path)
        self._idle_readers = SimpleQueue[Connection]()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends."""
        with self.alone() as db:
            changes = db.total_changes
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    yield db
            except sqlite3.OperationalError:
                self.failing = True
                raise
            self.failing = self.failing and db.total_changes == changes

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """The writer outside any transaction, for work such as VACUUM."""
        with self._lock:
            yield self._writer

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One steady view of the data. It neither waits for a tap nor holds one up."""
        try:
            db = self._idle_readers.get_nowait()
        except Empty:
            db = connect(self.path)
        db.execute("BEGIN")
        try:
            yield db
        finally:
            db.rollback()
            self._idle_readers.put(db)

    def close(self) -> None:
        while not self._idle_readers.empty():
            self._idle_readers.get().close()
        self._writer.close()


def connect(path: Path) -> Connection:
    db = sqlite3.connect(path, timeout=10, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    db.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
    )
    return db


def format_of(db: Connection) -> int:
    """How many migrations it has had. None at all, if it isn't one of ours."""
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    return max(int(db.execute("PRAGMA user_version").fetchone()[0]), 0) if ours else 0


def _migrate(db: Connection, script: Path) -> None:
    """Each script has its own transaction. One in Python is given the connection."""
    if script.suffix == ".py":
        runpy.run_path(str(script))["migrate"](db)
    else:
        db.executescript(script.read_text("utf-8"))


def _checked_version(db: Connection, path: Path, newest: int) -> int:
    version = format_of(db)
    if version > newest:
        raise NewerDataError(
            f"{path} is from a newer release of kidsgarbage, so upgrade to open it."
        )
    if not version and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DataError(f"{path} is not a kidsgarbage database, and was left as it is.")
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("failed its check")
    return version
