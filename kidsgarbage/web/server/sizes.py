"""How large a request may be, by where it is sent."""

from typing import NamedTuple

from ... import roster
from ...languages import N_
from ...store import backups

IMPORT_PATH = "/grownups/children/import"
RESTORE_PATH = "/grownups/data/restore"


class SizeLimit(NamedTuple):
    size: int
    refusal: str


FORM = SizeLimit(64 * 1024, N_("That request is over the limit of 64 KB."))
LOCKED = N_(
    "The grown-ups’ pages have locked, so nothing was changed. Enter the PIN, and try again."
)
_UPLOADS = {
    # Pasted text grows when a browser encodes it.
    IMPORT_PATH: SizeLimit(4 * roster.MAX_BYTES, roster.TOO_BIG),
    RESTORE_PATH: SizeLimit(backups.MAX_BYTES + FORM.size, backups.TOO_BIG),
}


def limit_for(path: str) -> SizeLimit:
    return _UPLOADS.get(path, FORM)
