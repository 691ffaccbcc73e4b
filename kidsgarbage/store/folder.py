"""The data folder: the play database, the access database and the automatic copies."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path

from . import scratch
from .copies import Copies
from .database import Database
from .faults import AlreadyRunningError, DamagedError, DataError
from .locks import trying_to_lock

PLAY_FILE = "kidsgarbage.sqlite3"
ACCESS_FILE = "access.sqlite3"
ADDRESS_FILE = "server.address"
"""Where the running server is, once it is ready."""

PLAY_PATIENCE = 0.05
"""Only a restore holds a tap up, and then the tablet is told so at once."""
_WAY_ON = {
    PLAY_FILE: "move it away and start again, then restore a copy or a backup under Data",
    ACCESS_FILE: "use Reset PIN or “kidsgarbage reset-pin”, and pair again. The play is kept",
}


class DataFolder:
    """Secrets have a file of their own, so that no backup can hold them."""

    def __init__(self, path: Path, holds_lock: bool = False) -> None:
        self.path, self._holds_lock = path, holds_lock
        self.copies = Copies(path / "copies")
        with explained(path):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with explained(path / PLAY_FILE):
            self.play = Database(path / PLAY_FILE, "play", self._upgrading, PLAY_PATIENCE)

    @cached_property
    def access(self) -> Database:
        """Opened when it is first needed, so that its damage can't stand in a backup's way."""
        return open_access(self.path, self._holds_lock)

    def close(self) -> None:
        self.play.close()
        if "access" in vars(self):
            self.access.close()

    @contextmanager
    def _upgrading(self) -> Iterator[None]:
        with _migrating(self.path, self._holds_lock):
            self.copies.keep(self.path / PLAY_FILE, "before-upgrade", time.time())
            yield


def open_access(folder: Path, holds_lock: bool = False) -> Database:
    with explained(folder / ACCESS_FILE):
        return Database(folder / ACCESS_FILE, "access", lambda: _migrating(folder, holds_lock))


def discard_access(folder: Path) -> None:
    with explained(folder):
        for path in folder.glob(f"{ACCESS_FILE}*"):  # With its log.
            path.unlink()


@contextmanager
def only_server(path: Path) -> Iterator[None]:
    """Takes the folder's lock, and clears away what a crash has left."""
    with ExitStack() as held:
        with explained(path):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not held.enter_context(trying_to_lock(path / "server.lock")):
                raise AlreadyRunningError(f"kidsgarbage is already running on {path}.")
            (path / ADDRESS_FILE).unlink(missing_ok=True)
        held.callback((path / ADDRESS_FILE).unlink, missing_ok=True)
        with suppress(OSError, sqlite3.Error):  # Play can go on. An erasure would report it.
            scratch.sweep_before_serving(path)
        yield


@contextmanager
def _migrating(path: Path, holds_lock: bool) -> Iterator[None]:
    """Only the holder of the lock may, since an earlier release may be serving the folder."""
    try:
        with nullcontext() if holds_lock else only_server(path):
            yield
    except AlreadyRunningError as error:
        raise DataError(
            f"An earlier release of kidsgarbage is running on {path}. Quit it, and try again."
        ) from error


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError(f"Can’t write to {path}: {cause}.") from error
    except (sqlite3.DatabaseError, DamagedError) as error:
        what = error if isinstance(error, DamagedError) else f"{path} is damaged"
        way_on = _WAY_ON.get(path.name, "move it away, and start again")
        raise DamagedError(f"{what}, and was left as it is: {way_on}.") from error
