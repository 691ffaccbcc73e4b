"""A backup is a zip of the play database. The zip's checksum catches damage that SQLite can't."""

import errno
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from ..languages import N_
from .database import Database, connect, format_of
from .faults import DataError, NewerDataError, is_the_disk

MEMBER = "kidsgarbage.sqlite3"
MAX_BYTES = 500 * 1024**2
MAX_UNPACKED = 4 * 1024**3
TOO_BIG = N_("That file is over the limit for a backup: 500 MB, or 4 GB unpacked.")
UNREADABLE = N_("That file is damaged or is not a kidsgarbage backup, so nothing was changed.")
NEWER = N_("That backup is from a newer release of kidsgarbage, so upgrade to restore it.")

_BAD_ZIP = (zipfile.BadZipFile, zlib.error, LookupError, EOFError, RuntimeError, ValueError)


def write_backup(database: Path, target: IO[bytes]) -> None:
    with TemporaryDirectory() as scratch, closing(connect(database)) as db:
        snapshot = Path(scratch) / MEMBER
        db.execute("PRAGMA synchronous = OFF")  # Flushing a scratch file would hold up taps.
        db.execute("VACUUM INTO ?", (str(snapshot),))
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(snapshot, MEMBER)


def save_backup(database: Path, path: Path) -> None:
    """To a new file. A failure leaves no stub that could be taken for a backup."""
    target = path.open("xb")
    try:
        with target:
            write_backup(database, target)
            target.flush()
            os.fsync(target.fileno())
    except BaseException:
        path.unlink()
        raise


@contextmanager
def unpacked(source: IO[bytes]) -> Iterator[Database]:
    """A scratch database of the newest format."""
    with (
        TemporaryDirectory() as scratch,
        closing(_open(_unpack(source, Path(scratch) / MEMBER))) as database,
    ):
        with database.alone() as db:
            db.execute("PRAGMA synchronous = OFF")
        yield database


def _unpack(source: IO[bytes], target: Path) -> Path:
    if source.seek(0, 2) > MAX_BYTES:
        raise DataError(TOO_BIG)
    try:
        with zipfile.ZipFile(source) as archive:
            member = archive.getinfo(MEMBER)
            if member.file_size > MAX_UNPACKED:
                raise DataError(TOO_BIG)
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise DataError(UNREADABLE)
            with archive.open(member) as packed, target.open("wb") as file:
                shutil.copyfileobj(packed, file)
    except _BAD_ZIP as error:
        raise DataError(UNREADABLE) from error
    except OSError as error:
        if error.errno == errno.EINVAL:  # A damaged zip can point to before its own start.
            raise DataError(UNREADABLE) from error
        raise
    return target


def _open(path: Path) -> Database:
    try:
        with closing(connect(path)) as db:
            if format_of(db):  # A blank database would otherwise open as a new, empty one.
                return Database(path, "play")
    except NewerDataError as error:
        raise DataError(NEWER) from error
    except (sqlite3.DatabaseError, ValueError) as error:
        if is_the_disk(error):
            raise
    raise DataError(UNREADABLE)
