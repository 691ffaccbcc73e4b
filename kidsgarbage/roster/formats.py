"""What kind of file this is, told by its content."""

import re
import unicodedata

from ..languages import N_
from .limits import MAX_BYTES, TOO_BIG, RosterError
from .table import Row
from .text import text_rows
from .workbook import workbook_sheets

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# With more to choose from, short lists are often taken for another encoding.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
JUNK_SAMPLE = 2_000
JUNK_SHARE = 0.05

PASTE_OR_SAVE = N_("Open it, then paste the names or save the list as .xlsx or “CSV UTF-8”.")
UNREADABLE = N_("This file is not text, CSV or an .xlsx workbook. %(advice)s", advice=PASTE_OR_SAVE)
FOREIGN_FORMATS = {
    rb"\s*%PDF-": N_(
        "This is a PDF, which can’t be read here. Copy the names from it and paste them."
    ),
    rb"\xd0\xcf\x11\xe0": N_(
        "This is an old .xls or .doc file, or one with a password. %(advice)s", advice=PASTE_OR_SAVE
    ),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|....ftyp(?:hei|mif|avif)|RIFF....WEBP": N_(
        "This is a picture, which can’t be read here. Type or paste the names."
    ),
    rb"\{\\rtf": N_(
        "This is a rich text document, not plain text. %(advice)s", advice=PASTE_OR_SAVE
    ),
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|\?xml)": N_(
        "This is a web page or an XML file, even if its name ends in .xls. %(advice)s",
        advice=PASTE_OR_SAVE,
    ),
}


def sheets_of(source: bytes | str) -> tuple[dict[str, list[Row]], bool]:
    """The rows of each sheet by title, and whether the letters came as Unicode."""
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_BYTES:
        raise RosterError(TOO_BIG)
    if isinstance(source, str):
        return {"": text_rows(source)}, True
    if source.startswith(ZIP_SIGNATURES):
        return workbook_sheets(source), True
    for signature, refusal in FOREIGN_FORMATS.items():
        if re.match(signature, source, re.DOTALL):
            raise RosterError(refusal)
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    match = from_bytes(source, cp_isolation=ENCODINGS).best()
    if match is None or _is_binary(str(match)):
        raise RosterError(UNREADABLE)
    return {"": text_rows(str(match))}, match.encoding != "cp1252"


def _is_binary(text: str) -> bool:
    # Old programs end a text file with Ctrl-Z, and Word's bullets are private-use characters.
    sample = re.sub(r"[\s\x1a\uf0a7\uf0b7]", " ", text[:JUNK_SAMPLE])
    junk = sum(unicodedata.category(character) in {"Cc", "Cn", "Co"} for character in sample)
    return junk > max(1, JUNK_SHARE * len(sample))
