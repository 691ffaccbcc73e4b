"""What can go wrong with the files, each as a sentence that names the cause."""

import errno
import sqlite3

FULL = (
    "The computer that runs the game can’t save: its disk is full. "
    "Free some space there, and play goes on by itself."
)
FAILING = (
    "The computer that runs the game can’t use its disk: the disk is full, failing or unplugged. "
    "Once that is put right, play goes on by itself."
)
READ_ONLY = (
    "The computer that runs the game can’t save: its data folder can’t be written to. "
    "Once that is put right, play goes on by itself."
)
RESTORING = "A backup is being restored, and nothing can be saved until that is done."
DAMAGED = "A file in the data folder is damaged. Stop the app and start it again, for what to do."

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
        return str(error)
    if getattr(error, "errno", None) in _NO_ROOM:
        return FULL
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest is a finer code.
    words = getattr(error, "strerror", None) or error
    return _BY_SQLITE_CODE.get(code, f"The computer that runs the game can’t use a file: {words}.")


def is_the_disk(error: Exception) -> bool:
    """A sound file mustn't be called damaged because there was no room to check it."""
    return cause_of(error) in (FULL, FAILING, READ_ONLY)
