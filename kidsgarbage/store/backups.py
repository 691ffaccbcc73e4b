"""A backup is a zip of the play database. The zip's checksum catches damage that SQLite can't."""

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

from . import children, games
from .database import Connection, Database, DataError, connect

MEMBER = "kidsgarbage.sqlite3"
MAX_BYTES = 500 * 1024**2
MAX_UNPACKED = 4 * 1024**3
TOO_BIG = "That file is over the limit for a backup: 500 MB, or 4 GB unpacked."
UNREADABLE = "That file is damaged or is not a kidsgarbage backup, so nothing was changed."


def write_backup(database: Path, target: IO[bytes]) -> None:
    with TemporaryDirectory() as scratch, closing(connect(database)) as db:
        snapshot = Path(scratch) / MEMBER
        db.execute("VACUUM INTO ?", (str(snapshot),))
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(snapshot, MEMBER)


def keep_copy(database: Path, copies: Path, before: str) -> Path:
    copies.mkdir(exist_ok=True)
    count = len(list(copies.iterdir())) + 1
    path = copies / f"{count:03}-before-{before}-{time.strftime('%Y-%m-%d')}.zip"
    with path.open("xb") as target:
        write_backup(database, target)
    return path


def restore(live: Database, source: IO[bytes], copies: Path) -> Path:
    """Replace everything with a backup that has passed its checks. Gives the copy kept."""
    with TemporaryDirectory() as scratch:
        try:
            incoming = Database(_unpack(source, Path(scratch) / MEMBER), "play")
        except sqlite3.DatabaseError as error:
            raise DataError(UNREADABLE) from error
        with closing(incoming), incoming.alone() as new:
            with live.read() as old:
                _check(new, old)
            games.end_every_sitting(new)
            with live.alone() as old:
                kept = keep_copy(live.path, copies, "restore")
                new.backup(old)
    return kept


def _unpack(source: IO[bytes], target: Path) -> Path:
    if source.seek(0, 2) > MAX_BYTES:
        raise DataError(TOO_BIG)
    try:
        with zipfile.ZipFile(source) as archive:
            size = archive.getinfo(MEMBER).file_size
            if size > MAX_UNPACKED or not size:
                raise DataError(TOO_BIG if size else UNREADABLE)
            with archive.open(MEMBER) as packed, target.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    except (zipfile.BadZipFile, zlib.error, LookupError, EOFError, RuntimeError, ValueError) as bad:
        raise DataError(UNREADABLE) from bad
    except OSError as error:
        raise DataError(f"The backup could not be unpacked: {error.strerror}.") from error
    return target


def _check(new: Connection, old: Connection) -> None:
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    try:
        sound = (
            new.execute(schema).fetchall() == old.execute(schema).fetchall()
            and new.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
            and not new.execute("PRAGMA foreign_key_check").fetchone()
        )
        children.every(new)
        games.every(new)
    except (sqlite3.DatabaseError, BaseValidationError, ValueError) as error:
        raise DataError(UNREADABLE) from error
    if not sound:
        raise DataError(UNREADABLE)
