"""Classes, and the limits that end a sitting in one."""

from dataclasses import dataclass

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

    @property
    def is_named(self) -> bool:
        return self.id != NO_CLASS


def add(db: Connection, name: str) -> int:
    return db.execute("INSERT INTO classes (name) VALUES (?)", (name,)).lastrowid or 0


def get(db: Connection, class_id: int | None) -> SchoolClass | None:
    row = db.execute("SELECT * FROM classes WHERE id = ?", (class_id,)).fetchone()
    return SchoolClass(*row) if row else None


def every(db: Connection) -> list[SchoolClass]:
    """By name, and then the children in no class."""
    rows = db.execute("SELECT * FROM classes ORDER BY name = '', name COLLATE NOCASE")
    return [SchoolClass(*row) for row in rows]


def with_children(db: Connection) -> list[SchoolClass]:
    used = {row[0] for row in db.execute("SELECT DISTINCT class_id FROM children")}
    return [school_class for school_class in every(db) if school_class.id in used]


def shown_on(db: Connection, chosen_id: int | None) -> SchoolClass | None:
    """The class on a tablet's picker: the one chosen there, or else the only one."""
    offered = with_children(db)
    chosen = next((one for one in offered if one.id == chosen_id), None)
    return chosen or (offered[0] if len(offered) == 1 else None)


def update(db: Connection, changed: SchoolClass) -> None:
    db.execute(
        """UPDATE classes SET name = :name, limit_rounds = :limit_rounds,
           limit_minutes = :limit_minutes, offers_choice = :offers_choice WHERE id = :id""",
        vars(changed),
    )


def delete(db: Connection, class_id: int) -> None:
    db.execute("DELETE FROM classes WHERE id = ? AND id != ?", (class_id, NO_CLASS))
