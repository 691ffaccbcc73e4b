"""Classes, and the limits that end a sitting in one."""

import secrets
from dataclasses import dataclass, fields

from ..languages import ENGLISH
from .alphabet import alphabetical
from .database import Connection

NO_CLASS = 1


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str
    limit_rounds: int | None
    limit_minutes: int | None
    offers_choice: bool
    """Whether its children may choose another game after a round."""
    hides_guest: bool
    put_away_at: float | None
    """Since then it is on no picker, and only its reports are left."""
    language: str
    """Of its picker, and of the guests who play there."""
    limit_is_daily: bool
    """Whether the limit is for each child's day, and not for each turn."""
    allows_partners: bool
    uid: str
    """Random, and the same in every copy."""

    @property
    def is_named(self) -> bool:
        return self.id != NO_CLASS


_COLUMNS = [field.name for field in fields(SchoolClass)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM classes"


def add(db: Connection, name: str, language: str = ENGLISH) -> int:
    """Guest is hidden, or a child who likes the teddy would play with nothing kept."""
    added = db.execute(
        "INSERT INTO classes (name, uid, language, hides_guest) VALUES (?, ?, ?, TRUE)",
        (name, secrets.token_hex(), language),
    )
    return added.lastrowid or 0


def get(db: Connection, class_id: int | None) -> SchoolClass | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", (class_id,)).fetchone()
    return SchoolClass(*row) if row else None


def every(db: Connection) -> list[SchoolClass]:
    """By name, then the children in no class, and then those put away."""
    found = (SchoolClass(*row) for row in db.execute(_SELECT))
    return sorted(
        found, key=lambda one: (bool(one.put_away_at), not one.is_named, alphabetical(one.name))
    )


def current(db: Connection) -> list[SchoolClass]:
    return [one for one in every(db) if one.put_away_at is None]


def with_children(db: Connection) -> list[SchoolClass]:
    """Of the current ones."""
    used = {row[0] for row in db.execute("SELECT DISTINCT class_id FROM children")}
    return [school_class for school_class in current(db) if school_class.id in used]


def shown_on(db: Connection, own_id: int | None) -> SchoolClass | None:
    """The class on a tablet's picker. One whose own has gone must ask, and never take another's."""
    offered = with_children(db)
    if len(offered) == 1 and (own_id in (None, NO_CLASS) or not offered[0].is_named):
        return offered[0]
    return next((one for one in offered if one.id == own_id), None)


def language_on(db: Connection, own_id: int | None) -> str:
    """Of a tablet's picker. While it shows no class, that is the home's."""
    shown = shown_on(db, own_id) or get(db, NO_CLASS)
    assert shown is not None
    return shown.language


def update(db: Connection, changed: SchoolClass) -> None:
    settings = ", ".join(f"{column} = :{column}" for column in _COLUMNS[1:])
    db.execute(f"UPDATE classes SET {settings} WHERE id = :id", vars(changed))


def delete(db: Connection, class_id: int) -> None:
    """Any children who are still in it are then in no class."""
    db.execute("UPDATE children SET class_id = ? WHERE class_id = ?", (NO_CLASS, class_id))
    db.execute("DELETE FROM classes WHERE id = ? AND id != ?", (class_id, NO_CLASS))
