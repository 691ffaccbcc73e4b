"""How large a list may be, and how one is refused."""

MEGABYTE = 1024 * 1024
MAX_BYTES = 2 * MEGABYTE
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_ROWS = 2_000
MAX_NAME = 40
MAX_ELEMENTS = 500_000
"""Of a workbook's XML. A cell is one or two, even when it is empty."""

SHEETS_OFFERED = 40
COLUMNS_OFFERED = 12
CELL_LENGTH = 2 * MAX_NAME

# Where names are looked for: room for any real export, but not for a sheet's million blank rows.
HEADER_DEPTH = 30
TABLE_WIDTH = 256
SHEET_DEPTH = 20_000

SEND_LESS = "Save just your class in a new file, or paste the names."
TOO_BIG = f"This list is larger than the limit of {MAX_BYTES // MEGABYTE} MB. {SEND_LESS}"
TOO_BIG_UNPACKED = (
    f"This file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB. {SEND_LESS}"
)
TOO_MANY_CELLS = f"This workbook has far more cells than a class list needs. {SEND_LESS}"
TOO_MANY_ROWS = f"This list has more than the limit of {MAX_ROWS:,} rows. {SEND_LESS}"


class RosterError(ValueError):
    """A refusal, worded for a teacher: the cause, then what to do instead."""
