"""A backup is a zip of the play database. The zip's checksum catches damage that SQLite can't."""

import errno
import os
import secrets
import shutil
import sqlite3
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from cattrs import BaseValidationError

from . import checks, children, games
from .database import Connection, Database, DataError, NewerDataError, connect, format_of

MEMBER = "kidsgarbage.sqlite3"
MAX_BYTES = 500 * 1024**2
MAX_UNPACKED = 4 * 1024**3
TOO_BIG = "That file is over the limit for a backup: 500 MB, or 4 GB unpacked."
UNREADABLE = "That file is damaged or is not a kidsgarbage backup, so nothing was changed."
NEWER = "That backup is from a newer release of kidsgarbage, so upgrade to restore it."

_BAD_ZIP = (zipfile.BadZipFile, zlib.error, LookupError, EOFError, RuntimeError, ValueError)


def write_backup(database: Path, target: IO[bytes]) -> None:
    with TemporaryDirectory() as scratch, closing(connect(database)) as db:
        snapshot = Path(scratch) / MEMBER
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


def keep_copy(database: Path, copies: Path, before: str) -> Path:
    copies.mkdir(exist_ok=True)
    path = copies / f"{time.strftime('%Y-%m-%d-%H%M%S')}-before-{before}-{secrets.token_hex(2)}.zip"
    save_backup(database, path)
    return path


def restore(live: Database, source: IO[bytes], copies: Path) -> Path:
    """Replace everything with a backup that has passed its checks. Gives the copy kept."""
    with TemporaryDirectory() as scratch:
        incoming = _open(_unpack(source, Path(scratch) / MEMBER))
        with closing(incoming), incoming.alone() as new:
            with live.read() as old:
                _check(new, old)
            games.call_off_all(new)
            checks.call_off_all(new)
            with live.alone() as old:
                kept = keep_copy(live.path, copies, "restore")
                _keep_ids_used(new, old)
                new.backup(old)
    return kept


def _keep_ids_used(new: Connection, old: Connection) -> None:
    """Or a picture on a tablet's old picker could come to stand for a child added later."""
    used = "SELECT name, seq FROM sqlite_sequence"
    rows = sorted(map(tuple, [*new.execute(used), *old.execute(used)]))
    new.execute("DELETE FROM sqlite_sequence")
    new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", dict(rows).items())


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
            with archive.open(member) as packed, target.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    except _BAD_ZIP as error:
        raise DataError(UNREADABLE) from error
    except OSError as error:
        if error.errno == errno.EINVAL:  # A damaged zip can point to before its own start.
            raise DataError(UNREADABLE) from error
        raise
    return target


def _open(unpacked: Path) -> Database:
    try:
        with closing(connect(unpacked)) as db:
            if format_of(db):  # A blank database would otherwise open as a new, empty one.
                return Database(unpacked, "play")
    except NewerDataError as error:
        raise DataError(NEWER) from error
    except sqlite3.DatabaseError as error:
        if _is_the_disk(error):
            raise
    raise DataError(UNREADABLE)


def _is_the_disk(error: sqlite3.Error) -> bool:
    """A sound backup mustn't be called damaged because there was no room to check it."""
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR"))


def _check(new: Connection, old: Connection) -> None:
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    try:
        sound = (
            new.execute(schema).fetchall() == old.execute(schema).fetchall()
            and new.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
            and not new.execute("PRAGMA foreign_key_check").fetchone()
        )
        if sound:
            children.every(new)
            games.every(new)
    except (sqlite3.DatabaseError, BaseValidationError, ValueError) as error:
        raise DataError(UNREADABLE) from error
    if not sound:
        raise DataError(UNREADABLE)
