"""How large a request may be, by where it is sent."""

from ..roster import MAX_BYTES as MAX_LIST_BYTES
from ..store.backups import MAX_BYTES as MAX_BACKUP_BYTES

IMPORT_PATH = "/grownups/children/import"
RESTORE_PATH = "/grownups/data/restore"
FORM_BYTES = 64 * 1024

_UPLOADS = {
    IMPORT_PATH: 4 * MAX_LIST_BYTES,  # Pasted text grows when a browser encodes it.
    RESTORE_PATH: MAX_BACKUP_BYTES + FORM_BYTES,
}


def body_limit(path: str) -> int:
    return _UPLOADS.get(path, FORM_BYTES)
