"""The data folder: the play database, the access database and the automatic copies."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import backups
from .database import Database, DataError

PLAY_FILE = "kidsgarbage.sqlite3"
ACCESS_FILE = "access.sqlite3"


class DataFolder:
    """Secrets have a file of their own, so that no backup can hold them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.copies = path / "copies"
        with explained(path):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with explained(path / PLAY_FILE):
            self.play = Database(
                path / PLAY_FILE, "play", lambda old: backups.keep_copy(old, self.copies, "upgrade")
            )
        with explained(path / ACCESS_FILE):
            self.access = Database(path / ACCESS_FILE, "access")

    def scrub(self) -> None:
        """Leave no byte of what was deleted: not in free pages, the log or a copy."""
        for copy in self.copies.glob("*"):
            copy.unlink()
        with self.play.alone() as db:
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.play.close()
        self.access.close()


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
