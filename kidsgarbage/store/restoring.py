"""Replacing all the play with a backup, while a server may be taking taps."""

from contextlib import closing
from pathlib import Path
from typing import IO

from . import backups
from .copies import Copies
from .database import Connection, Database, connect, ignoring_references
from .faults import DataError

ROWS_AT_ONCE = 50_000
"""SQLite holds in memory all that one statement writes over."""
_NOT_REPLACED = ("edition", "erasures", "sqlite_sequence")


def restore(live: Database, source: IO[bytes], copies: Copies, now: float) -> Path:
    """Gives the copy kept. No process can save between that copy and the change."""
    with backups.unpacked(source, live.path.parent) as incoming:
        with live.read() as old, backups.blaming_the_database():
            _upgrade_and_check(incoming, old)
        with closing(connect(live.path)) as db:
            db.execute("ATTACH ? AS incoming", (str(incoming),))
            with ignoring_references(db):
                kept = copies.keep(live.path, "before-restore", now)
                _replace_rows(db)
                db.execute("UPDATE main.activities SET sat_at = NULL")
                db.execute("UPDATE main.sessions SET is_open = 0")
                db.execute("UPDATE main.edition SET token = lower(hex(randomblob(6)))")
            db.execute("PRAGMA main.wal_checkpoint(PASSIVE)")
    return kept


def edition(db: Connection) -> str:
    """It changes with each restore."""
    return str(db.execute("SELECT token FROM edition").fetchone()[0])


def _replace_rows(db: Connection) -> None:
    tables = db.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall()
    for table in (name for (name,) in tables if name not in _NOT_REPLACED):
        db.execute(f"DELETE FROM main.{table}")
        some = f"INSERT INTO main.{table} SELECT * FROM incoming.{table} LIMIT ? OFFSET ?"
        copied = 0
        while added := db.execute(some, (ROWS_AT_ONCE, copied)).rowcount:
            copied += added
    # An id that either has used stays used, so that an old link never leads to a new child.
    used = "SELECT * FROM main.sqlite_sequence UNION SELECT * FROM incoming.sqlite_sequence"
    highest = db.execute(f"SELECT name, max(seq) FROM ({used}) GROUP BY name").fetchall()
    db.execute("DELETE FROM main.sqlite_sequence")
    db.executemany("INSERT INTO main.sqlite_sequence VALUES (?, ?)", highest)


def _upgrade_and_check(incoming: Path, old: Connection) -> None:
    schema = """SELECT part.type, part.name, columns.name
                FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS columns
                ORDER BY part.name, cid"""
    with closing(Database(incoming, "play")) as upgraded, upgraded.read() as new:
        if (
            [*map(tuple, new.execute(schema))] != [*map(tuple, old.execute(schema))]
            or new.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok"
            or new.execute("PRAGMA foreign_key_check").fetchone()
        ):
            raise DataError(backups.UNREADABLE)
