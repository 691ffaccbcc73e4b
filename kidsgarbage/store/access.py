"""The PIN, the pairing secrets, the certificate and the paired devices."""

import secrets
from dataclasses import dataclass

from werkzeug.security import generate_password_hash

from .classes import NO_CLASS
from .database import Connection

PIN_DIGITS = 6
CODE_LETTERS = "ACDEFHJKMNPRTWXY34679"  # None that is easily read as another.


@dataclass(frozen=True)
class Device:
    id: int
    kind: str = ""
    paired_at: float = 0
    class_id: int | None = None
    silenced: bool = False
    unasked_class_id: int | None = None

    @property
    def own_class_id(self) -> int | None:
        """The one chosen on it, or else the one that it showed when there was no other."""
        return self.class_id or self.unasked_class_id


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


def keep_certificate(db: Connection, with_its_key: str) -> None:
    _keep(db, "certificate", with_its_key)


def unpair_all(db: Connection, but: int | None = None) -> None:
    db.execute("DELETE FROM devices WHERE id IS NOT ?", (but,))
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
    """For the devices that have had no class of their own yet."""
    db.execute(
        """UPDATE devices SET unasked_class_id = :id
           WHERE coalesce(unasked_class_id, :none) = :none AND unasked_class_id IS NOT :id""",
        {"id": class_id, "none": NO_CLASS},
    )


def forget_classes(db: Connection) -> None:
    db.execute(
        """UPDATE devices SET class_id = NULL, unasked_class_id = NULL
           WHERE coalesce(class_id, unasked_class_id) NOT NULL"""
    )


def silence(db: Connection, device_id: int, silenced: bool) -> None:
    db.execute("UPDATE devices SET silenced = ? WHERE id = ?", (silenced, device_id))


def _keep(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO secrets VALUES (?, ?)", (name, value))
