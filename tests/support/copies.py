"""Looking inside a backup without the app."""

import sqlite3
from contextlib import closing
from zipfile import ZipFile

from kidsgarbage.store import backups


def rows_in(copy, query):
    with closing(sqlite3.connect(":memory:")) as db, ZipFile(copy) as archive:
        db.deserialize(archive.read(backups.MEMBER))
        return db.execute(query).fetchall()


def children_in(copy):
    """Each one's name, and how many tries they have."""
    query = "SELECT name, (SELECT count(*) FROM tries WHERE child_id = c.id) FROM children c"
    return rows_in(copy, query)
