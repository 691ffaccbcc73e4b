"""One SQLite file: checked and migrated when it opens, with one writer at a time."""

import os
import runpy
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from queue import Empty, SimpleQueue
from urllib.parse import quote

from ..languages import N_
from .faults import RESTORING, DamagedError, DataError, NewerDataError, cause_of

Connection = sqlite3.Connection

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = 0x4B476172
PATIENCE = 10.0
LARGEST_IDLE_LOG = 16 * 1024**2


class Database:
    def __init__(
        self,
        path: Path,
        schema: str,
        migrating: Callable[[], AbstractContextManager[object]] = nullcontext,
        patience: float = PATIENCE,
    ) -> None:
        """A write waits `patience` seconds for another connection's to end.

        An earlier format is migrated within `migrating`.
        """
        self.path = path
        self.trouble = ""
        """Why the last attempt to save failed, if it did."""
        self._lock = threading.Lock()
        scripts = _scripts(schema)
        if path.exists() and not os.access(path, os.W_OK):  # SQLite would open it read-only.
            raise DataError(f"Can’t write to {path}: it is read-only.")
        version = checked_format(path, schema) if path.exists() else 0
        is_earlier = 0 < version < max(scripts)
        with migrating() if is_earlier else nullcontext(), closing(connect(path, mode="rwc")) as db:
            db.execute("PRAGMA journal_mode = WAL")
            # Or a migration that rebuilds a table would delete all that refers to it.
            db.execute("PRAGMA foreign_keys = OFF")
            for number, script in scripts.items():
                if number > format_of(db):
                    _migrate(db, script)
        self._opened = path.stat()
        self._writer = connect(path, patience=patience)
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
            except sqlite3.OperationalError as error:
                self.trouble = "" if cause_of(error) == RESTORING else cause_of(error)
                raise
            if db.total_changes != changes:
                self.trouble = ""

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """The writer outside any transaction."""
        with self._lock:
            self.check_file()
            yield self._writer

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One steady view of the data. It neither waits for a tap nor holds one up."""
        self.check_file()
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

    def check_file(self) -> None:
        """SQLite goes on writing to a file that has lost its name, and all of that is lost."""
        try:
            found = self.path.stat()
        except FileNotFoundError:
            found = None
        if not (found and found.st_size and os.path.samestat(found, self._opened)):
            raise DataError(
                N_(
                    "The data file %(name)s has been deleted, moved or replaced, so nothing can be "
                    "saved. Put it back, or start the app again and restore a copy under Data.",
                    name=self.path.name,
                )
            )

    def close(self) -> None:
        while not self._idle_readers.empty():
            self._idle_readers.get().close()
        with self._lock:
            self._writer.close()


def connect(path: Path, mode: str = "rw", patience: float = PATIENCE) -> Connection:
    """By default a file that isn't there is an error, and not a new, blank database."""
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    db = sqlite3.connect(address, patience, isolation_level=None, check_same_thread=False, uri=True)
    with ExitStack() as on_failure:
        on_failure.callback(db.close)
        db.row_factory = sqlite3.Row
        db.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            f"PRAGMA journal_size_limit = {LARGEST_IDLE_LOG};"
            "PRAGMA fullfsync = ON;"  # A Mac's usual flush stops at the drive's cache.
            "PRAGMA temp_store = MEMORY;"  # Its own scratch files would be outside the folder.
        )
        on_failure.pop_all()
    return db


@contextmanager
def ignoring_references(db: Connection) -> Iterator[None]:
    """A transaction in which a table can be emptied and refilled, with nothing cascading."""
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            yield
    finally:
        db.execute("PRAGMA foreign_keys = ON")


def empty_log(db: Connection) -> bool:
    """False while a long read holds it up."""
    return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def format_of(db: Connection) -> int:
    """The number of its last migration, or 0 if it isn't one of ours."""
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    return max(int(db.execute("PRAGMA user_version").fetchone()[0]), 0) if ours else 0


def newest_format(schema: str) -> int:
    return max(_scripts(schema))


def _migrate(db: Connection, script: Path) -> None:
    """Each script has its own transaction. One in Python is given the connection."""
    if script.suffix == ".py":
        runpy.run_path(str(script))["migrate"](db)
    else:
        db.executescript(script.read_text("utf-8"))


def _scripts(schema: str) -> dict[int, Path]:
    """By the format that each leads to, which begins its name."""
    return {int(one.name[:3]): one for one in sorted((MIGRATIONS / schema).glob("[0-9]*"))}


def checked_format(path: Path, schema: str) -> int:
    """Of a file that is sound, and that this release can open. It changes nothing."""
    if not path.stat().st_size:  # SQLite would take it for a new one.
        raise DamagedError(f"{path} is empty")
    with closing(connect(path)) as db:
        version, known = format_of(db), _scripts(schema)
        if version > max(known):
            raise NewerDataError(
                f"{path} is from a newer release of kidsgarbage, so upgrade to open it."
            )
        if version not in known and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise DamagedError(f"{path} is not a kidsgarbage database")
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("failed its check")
    return version
