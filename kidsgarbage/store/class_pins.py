"""The PINs that open one class each."""

from collections.abc import Iterable
from hashlib import scrypt

from . import access
from .database import Connection


def every(db: Connection) -> dict[str, str]:
    """Their hashes, by each class's uid."""
    return dict(db.execute("SELECT class_uid, hashed FROM class_pins"))


def hashed(db: Connection, typed: str) -> str:
    """They share a salt, so that a try takes one slow hash however many classes there are."""
    salt = access.secret(db, "key").encode()
    return scrypt(typed.encode(), salt=salt, n=2**14, r=8, p=1).hex()


def give(db: Connection, class_uid: str, typed: str) -> None:
    db.execute("REPLACE INTO class_pins VALUES (?, ?)", (class_uid, hashed(db, typed)))


def take_away(db: Connection, class_uids: Iterable[str]) -> None:
    db.executemany("DELETE FROM class_pins WHERE class_uid = ?", [(one,) for one in class_uids])
