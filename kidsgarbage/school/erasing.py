"""Taking what was deleted out of one of the app's copies, which stays in its own format."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ..store import backups, classes, erasures
from ..store.copies import Copies
from ..store.database import Connection, connect, format_of, newest_format
from ..store.erasures import NAMED
from ..store.faults import DataError
from .corrections import delete_child, name_traces


@dataclass(frozen=True)
class Traces:
    deleted: set[str]
    living: set[str]


def erase_from(copies: Copies, path: Path, traces: Traces, now: float) -> None:
    """What can't be read as a copy may still hold the name, so all of it goes."""
    if path.suffix != ".zip" or path.is_dir():
        copies.remove(path)
        return
    try:
        _rewrite(copies, path, traces, now)
    except DataError:
        copies.remove(path)


def _rewrite(copies: Copies, path: Path, traces: Traces, now: float) -> None:
    with path.open("rb") as source, backups.unpacked(source, copies.path.parent) as database:
        source.close()  # Windows can't replace an open file.
        with backups.blaming_the_database(), closing(connect(database)) as db, db:
            db.executescript("PRAGMA synchronous = OFF; BEGIN")
            _erase(db, traces.deleted, now)
            has_changed, has_namesake = db.total_changes, _has_namesake(db, traces)
        if has_changed:
            copies.write(database, path)
    if has_namesake:
        copies.note_namesake(path)


def _erase(db: Connection, deleted: set[str], now: float) -> None:
    is_newest = format_of(db) == newest_format("play")
    for child_id in erasures.found_in(db, "children", deleted):
        if is_newest:
            delete_child(db, child_id, now)
        else:
            erasures.delete_from_an_earlier_format(db, child_id)
    for class_id in erasures.found_in(db, "classes", deleted):
        classes.delete(db, class_id)
    while erasures.sweep(db):
        pass
    if is_newest:
        erasures.tick_off(db, erasures.pending(db))


def _has_namesake(db: Connection, traces: Traces) -> bool:
    """Someone who was added again after a restore has another uid, but so has a stranger."""
    for table in NAMED:
        still_here = set(erasures.found_in(db, table, traces.living))
        others = [name for one, name in erasures.names(db, table).items() if one not in still_here]
        if any(name_traces(table, name) & traces.deleted for name in others):
            return True
    return False
