"""What kind of file this is, told by its content."""

import re

from ..languages import N_
from .limits import MAX_BYTES, TOO_BIG, RosterError
from .table import Row
from .text import text_rows
from .workbook import workbook_sheets

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# With more to choose from, short lists are often taken for another encoding.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]

PASTE_OR_SAVE = N_("Open it, then paste the names or save the list as .xlsx or “CSV UTF-8”.")
UNREADABLE = N_("This file is not text, CSV or an .xlsx workbook. %(advice)s", advice=PASTE_OR_SAVE)
FOREIGN = N_("This is %(kind)s, which can’t be read here. %(advice)s")
FOREIGN_FORMATS = {
    rb"\s*%PDF-": N_("a PDF"),
    rb"\xd0\xcf\x11\xe0": N_("an old .xls or .doc file, or one with a password"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|....ftyp(?:hei|mif|avif)|RIFF....WEBP": N_("a picture"),
    rb"\{\\rtf": N_("a rich text document"),
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|\?xml)": N_("a web page or XML"),
}


def sheets_of(source: bytes | str) -> dict[str, list[Row]]:
    """The rows of each sheet, by its title."""
    if len(source.encode(errors="replace") if isinstance(source, str) else source) > MAX_BYTES:
        raise RosterError(TOO_BIG)
    if isinstance(source, str):
        return {"": text_rows(source)}
    if source.startswith(ZIP_SIGNATURES):
        return workbook_sheets(source)
    for signature, kind in FOREIGN_FORMATS.items():
        if re.match(signature, source, re.DOTALL):
            raise RosterError(N_(FOREIGN, kind=kind, advice=PASTE_OR_SAVE))
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    text = from_bytes(source, cp_isolation=ENCODINGS).best()
    if text is None:
        raise RosterError(UNREADABLE)
    return {"": text_rows(str(text))}
