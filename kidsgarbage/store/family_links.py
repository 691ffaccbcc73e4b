"""The secret links by which a family's phone plays as their child."""

import secrets
from collections.abc import Iterable
from typing import NamedTuple

from .codec import encode
from .database import Connection


class FamilyLink(NamedTuple):
    id: int
    child_uid: str
    token: str


def make(db: Connection, child_uid: str) -> None:
    """It ends the child's old one. Letters and digits alone survive any messaging app."""
    query = "REPLACE INTO family_links (child_uid, token) VALUES (?, ?)"
    db.execute(query, (child_uid, secrets.token_hex(16)))


def end(db: Connection, child_uids: Iterable[str]) -> None:
    db.executemany("DELETE FROM family_links WHERE child_uid = ?", [(one,) for one in child_uids])


def of_child(db: Connection, child_uid: str) -> FamilyLink | None:
    return next(iter(_where(db, "child_uid", [child_uid])), None)


def with_ids(db: Connection, ids: list[int]) -> list[FamilyLink]:
    return _where(db, "id", ids)


def with_tokens(db: Connection, tokens: list[str]) -> list[FamilyLink]:
    return _where(db, "token", tokens)


def _where(db: Connection, column: str, values: list[int] | list[str]) -> list[FamilyLink]:
    query = f"SELECT * FROM family_links WHERE {column} IN (SELECT value FROM json_each(?))"
    return [FamilyLink(*row) for row in db.execute(query, (encode(values),))]
