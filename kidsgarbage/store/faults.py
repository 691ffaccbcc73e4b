"""What can go wrong with the files, each as a sentence that names the cause."""

import errno
import sqlite3
from typing import cast

from ..languages import N_

FULL = N_(
    "The computer that runs the game can’t save: its disk is full. "
    "Free some space there, and play goes on by itself."
)
FAILING = N_(
    "The computer that runs the game can’t use its disk: the disk is full, failing or "
    "unplugged. Once that is fixed, play goes on by itself."
)
READ_ONLY = N_(
    "The computer that runs the game can’t save: its data folder can’t be written to. "
    "Once that is fixed, play goes on by itself."
)
RESTORING = N_("A backup is being restored, and nothing can be saved until that is done.")
DAMAGED = N_(
    "A file in the data folder is damaged. Stop the app and start it again, and it will "
    "tell you what to do."
)

# The commonest. Any others are shown as the system gives them.
_SYSTEMS_WORDS = (
    N_("Permission denied"),
    N_("No such file or directory"),
    N_("Read-only file system"),
    N_("Input/output error"),
    N_("unable to open database file"),
)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FAILING,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: RESTORING,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


class DataError(Exception):
    """Stored data that can't be used. The message is a sentence for a grown-up."""


class NewerDataError(DataError):
    pass


class DamagedError(DataError):
    pass


class AlreadyRunningError(DataError):
    pass


def cause_of(error: Exception) -> str:
    if isinstance(error, DataError):
        return cast(str, error.args[0])  # As it was made, so that a page can translate it.
    if getattr(error, "errno", None) in _NO_ROOM:
        return FULL
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest is a finer code.
    words = str(getattr(error, "strerror", None) or error)
    words = next((known for known in _SYSTEMS_WORDS if known == words), words)
    other = N_("The computer that runs the game can’t use a file: %(cause)s.", cause=words)
    return _BY_SQLITE_CODE.get(code, other)


def is_the_disk(error: Exception) -> bool:
    """A sound file mustn't be called damaged because there was no room to check it."""
    return cause_of(error) in (FULL, FAILING, READ_ONLY)
