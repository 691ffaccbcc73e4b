"""How large a request may be, by where it is sent."""

from typing import NamedTuple

from .. import roster
from ..languages import N_
from ..store import backups

IMPORT_PATH = "/grownups/children/import"
RESTORE_PATH = "/grownups/data/restore"


class Limit(NamedTuple):
    size: int
    refusal: str


FORM = Limit(64 * 1024, N_("That request is over the limit of 64 KB."))
_UPLOADS = {
    # Pasted text grows when a browser encodes it.
    IMPORT_PATH: Limit(4 * roster.MAX_BYTES, roster.TOO_BIG),
    RESTORE_PATH: Limit(backups.MAX_BYTES + FORM.size, backups.TOO_BIG),
}


def limit_for(path: str) -> Limit:
    return _UPLOADS.get(path, FORM)
