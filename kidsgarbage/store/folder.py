"""The data folder: the play database, the access database and the automatic copies."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from . import backups
from .database import Connection, Database, DataError

PLAY_FILE = "kidsgarbage.sqlite3"
ACCESS_FILE = "access.sqlite3"


class DataFolder:
    """Secrets have a file of their own, so that no backup can hold them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.copies = path / "copies"
        self._unerased = path / "unerased"
        """Marks a deletion whose bytes may still be in the database's files."""
        with explained(path):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with explained(path / PLAY_FILE):
            self.play = Database(
                path / PLAY_FILE, "play", lambda old: backups.keep_copy(old, self.copies, "upgrade")
            )
        with explained(path / ACCESS_FILE):
            self.access = Database(path / ACCESS_FILE, "access")
        self.finish_erasing()

    @contextmanager
    def erasing(self) -> Iterator[Connection]:
        """A transaction that leaves no byte of what it deletes: in free pages, log or copy."""
        with self.play.write() as db:
            yield db
            # Before the commit, so that a crash can't hide a child who is still in these files.
            if self.copies.exists():
                shutil.rmtree(self.copies)
            self._unerased.touch()
        self.finish_erasing()

    def finish_erasing(self) -> bool:
        """False while a full disk or a long read holds it up. It can be tried again later."""
        if self._unerased.exists():
            with self.play.alone() as db, suppress(sqlite3.OperationalError):
                db.execute("VACUUM")
                held_up, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                if not held_up:
                    self._unerased.unlink(missing_ok=True)
        return not self._unerased.exists()

    def close(self) -> None:
        self.play.close()
        self.access.close()


@contextmanager
def only_server(path: Path) -> Iterator[None]:
    """SQLite's lock on an empty file works on every system, and ends with the process."""
    with explained(path):
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(path / "server.lock", timeout=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise DataError(f"kidsgarbage is already running on {path}.") from error
    with closing(lock):
        yield


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError(f"Can’t write to {path}: {cause}.") from error
    except sqlite3.DatabaseError as error:
        raise DataError(
            f"{path} is damaged and was left as it is: move it away, then restore a backup "
            "or start afresh."
        ) from error
