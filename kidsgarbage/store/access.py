"""The PIN, the pairing secrets and the paired devices."""

import secrets
from dataclasses import dataclass

from werkzeug.security import generate_password_hash

from .database import Connection

PIN_DIGITS = 6
CODE_LETTERS = "ACDEFHJKMNPRTWXY34679"  # None that is easily read as another.


@dataclass(frozen=True)
class Device:
    id: int
    kind: str
    paired_at: float
    class_id: int | None
    silenced: bool
    unasked_class_id: int | None

    @property
    def class_ids(self) -> tuple[int | None, ...]:
        """What its picker would show, by preference."""
        return self.class_id, self.unasked_class_id


def secret(db: Connection, name: str) -> str:
    row = db.execute("SELECT value FROM secrets WHERE name = ?", (name,)).fetchone()
    return row[0] if row else ""


def matches(db: Connection, name: str, given: str) -> bool:
    kept = secret(db, name)
    return bool(kept) and secrets.compare_digest(kept.encode(), given.encode())


def make_keys_once(db: Connection) -> None:
    if not secret(db, "key"):
        _keep(db, "key", secrets.token_hex(32))
        unpair_all(db)


def new_pin(db: Connection) -> str:
    pin = f"{secrets.randbelow(10**PIN_DIGITS):0{PIN_DIGITS}}"
    set_pin(db, pin)
    return pin


def set_pin(db: Connection, pin: str) -> None:
    _keep(db, "pin", generate_password_hash(pin))
    end_welcome(db)


def new_welcome(db: Connection) -> str:
    """A secret that lets one device choose the PIN."""
    _keep(db, "welcome", token := secrets.token_urlsafe(16))
    _keep(db, "welcomed", "")
    return token


def welcome(db: Connection, device_id: int) -> None:
    """The secret is used up. Another that nobody knows marks the PIN as still to be chosen."""
    new_welcome(db)
    _keep(db, "welcomed", str(device_id))


def is_welcomed(db: Connection, device_id: int) -> bool:
    return secret(db, "welcomed") == str(device_id)


def end_welcome(db: Connection) -> None:
    db.execute("DELETE FROM secrets WHERE name IN ('welcome', 'welcomed')")


def remember_tablets(db: Connection, are_allowed: bool) -> None:
    _keep(db, "tablets", "allowed" if are_allowed else "")


def remembers_tablets(db: Connection) -> bool:
    return bool(secret(db, "tablets"))


def unpair_all(db: Connection) -> None:
    db.execute("DELETE FROM devices")
    _keep(db, "link", secrets.token_urlsafe(16))
    _keep(db, "code", "".join(secrets.choice(CODE_LETTERS) for _ in range(6)))


def pair(db: Connection, kind: str, now: float) -> int:
    added = db.execute("INSERT INTO devices (kind, paired_at) VALUES (?, ?)", (kind, now))
    return added.lastrowid or 0


def device(db: Connection, device_id: int | None) -> Device | None:
    row = db.execute("SELECT * FROM devices WHERE id = ?", (device_id,)).fetchone()
    return Device(*row) if row else None


def devices(db: Connection) -> list[Device]:
    return [Device(*row) for row in db.execute("SELECT * FROM devices ORDER BY id")]


def show_class(db: Connection, device_id: int, class_id: int) -> None:
    db.execute("UPDATE devices SET class_id = ? WHERE id = ?", (class_id, device_id))


def note_only_class(db: Connection, class_id: int) -> None:
    query = "UPDATE devices SET unasked_class_id = :id WHERE unasked_class_id IS NOT :id"
    db.execute(query, {"id": class_id})


def silence(db: Connection, device_id: int, silenced: bool) -> None:
    db.execute("UPDATE devices SET silenced = ? WHERE id = ?", (silenced, device_id))


def _keep(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO secrets VALUES (?, ?)", (name, value))
