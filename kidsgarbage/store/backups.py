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
from typing import IO

from ..languages import N_
from . import scratch
from .database import checked_format, connect
from .faults import DamagedError, DataError, NewerDataError, is_the_disk

MEMBER = "kidsgarbage.sqlite3"
MAX_BYTES = 500 * 1024**2
MAX_UNPACKED = 4 * 1024**3
TOO_BIG = N_("That file is over the limit for a backup: 500 MB, or 4 GB unpacked.")
UNREADABLE = N_("That file is damaged or is not a kidsgarbage backup, so nothing was changed.")
NEWER = N_("That backup is from a newer release of kidsgarbage, so upgrade to restore it.")
SEVERAL = N_("That zip holds more than one backup. Unzip it, and choose one of them.")
UNFINISHED = N_(
    "That is a data file without its newest play, and not a backup. Start the app on the folder "
    "that it came from, and download a backup there."
)
LOG_SUFFIX = "-wal"
"""A file of this name beside a database holds its newest changes."""

_SQLITE, _ZIP = b"SQLite format 3\0", b"PK\3\4"
_NOT_PLAY = "access.sqlite3"  # In a zip of a whole data folder.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, LookupError, EOFError, RuntimeError, ValueError)


def write_backup(database: Path, target: IO[bytes]) -> None:
    """The target may be outside the data folder, so it gets nothing until the zip is whole."""
    with scratch.directory(database.parent) as room, closing(connect(database)) as db:
        snapshot, zipped = room / MEMBER, room / "backup.part"
        db.execute("PRAGMA synchronous = OFF")  # Flushing a scratch file would hold up taps.
        db.execute("VACUUM INTO ?", (str(snapshot),))
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(snapshot, MEMBER)
        with zipped.open("rb") as whole:
            shutil.copyfileobj(whole, target)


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
def unpacked(source: IO[bytes], folder: Path) -> Iterator[Path]:
    """Its database, in the format that it was saved in, as a scratch file of that data folder."""
    if source.seek(0, os.SEEK_END) > MAX_BYTES:
        raise DataError(TOO_BIG)
    with scratch.directory(folder) as room:
        path = room / MEMBER
        with _blaming_the_zip(), path.open("wb") as target:
            _unpack(source, target)
        with blaming_the_database():
            if not (checked_format(path, "play") and _is_whole(path)):
                raise DataError(UNREADABLE)
        yield path


@contextmanager
def blaming_the_database() -> Iterator[None]:
    """While a backup's database is first read."""
    try:
        yield
    except NewerDataError as error:
        raise DataError(NEWER) from error
    except (sqlite3.DatabaseError, DamagedError, ValueError) as error:
        if is_the_disk(error):
            raise
        raise DataError(UNREADABLE) from error


@contextmanager
def _blaming_the_zip() -> Iterator[None]:
    try:
        yield
    except _BAD_ZIP as error:
        raise DataError(UNREADABLE) from error
    except OSError as error:
        if error.errno == errno.EINVAL:  # A damaged zip can point to before its own start.
            raise DataError(UNREADABLE) from error
        raise


def _unpack(source: IO[bytes], target: IO[bytes], zips: int = 2) -> None:
    """Safari unzips a download, and a grown-up may zip either form again, under any name."""
    source.seek(0)
    if source.read(len(_SQLITE)) == _SQLITE:
        target.write(_SQLITE)
        shutil.copyfileobj(source, target)
    elif zips:
        with zipfile.ZipFile(source) as archive, archive.open(_backup_in(archive)) as inner:
            _unpack(inner, target, zips - 1)
    else:
        raise DataError(UNREADABLE)


def _backup_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """Known by how it begins, which passes over folders and the notes that macOS adds."""
    members = [one for one in archive.infolist() if not one.filename.endswith(_NOT_PLAY)]
    databases = _beginning(archive, members, _SQLITE)
    found = databases or _beginning(archive, members, _ZIP)
    if len(found) != 1:
        raise DataError(SEVERAL if found else UNREADABLE)
    if found[0].file_size > (MAX_UNPACKED if databases else MAX_BYTES):
        raise DataError(TOO_BIG)
    if any(one.file_size for one in members if one.filename == found[0].filename + LOG_SUFFIX):
        raise DataError(UNFINISHED)
    return found[0]


def _beginning(
    archive: zipfile.ZipFile, members: list[zipfile.ZipInfo], start: bytes
) -> list[zipfile.ZipInfo]:
    def fits(member: zipfile.ZipInfo) -> bool:
        with archive.open(member) as file:
            return file.read(len(start)) == start

    usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others can unpack without limit.
    return [one for one in members if one.compress_type in usual and fits(one)]


def _is_whole(path: Path) -> bool:
    """SQLite reads the end of a file that was cut short as zeros."""
    with closing(connect(path)) as db:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return bool(db.execute(query).fetchone()[0] <= path.stat().st_size)
