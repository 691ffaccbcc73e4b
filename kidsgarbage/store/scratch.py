"""Scratch files hold names, so they stay in the data folder, where a sweep can find them."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from .locks import trying_to_lock

_PREFIX = "scratch-"
_IN_USE = "in-use.lock"


@contextmanager
def directory(folder: Path) -> Iterator[Path]:
    """Its lock keeps the sweep off, since a command can be at work beside the server."""
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as made,
        trying_to_lock(Path(made) / _IN_USE),
    ):
        yield Path(made)


def file(folder: Path) -> IO[bytes]:
    """The system removes it when it is closed, or the process ends."""
    return TemporaryFile(prefix=_PREFIX, dir=folder)


def sweep(folder: Path) -> bool:
    """Removes the directories that killed processes have left. False if one is still in use."""
    for path in _directories(folder):
        try:
            with trying_to_lock(path / _IN_USE) as is_abandoned:
                pass  # Windows can't remove the lock while it is held.
            if is_abandoned:
                shutil.rmtree(path)
        except (OSError, sqlite3.Error):
            if path.exists():  # Or else its job has just ended.
                raise
    return not _directories(folder)


def sweep_before_serving(folder: Path) -> None:
    """Only a server makes files, and on Windows a power cut can leave one."""
    for path in folder.glob(f"{_PREFIX}*"):
        if path.is_file():
            path.unlink()
    sweep(folder)


def _directories(folder: Path) -> list[Path]:
    return [path for path in folder.glob(f"{_PREFIX}*") if path.is_dir()]
