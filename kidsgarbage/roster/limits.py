"""How large a list may be, and how one is refused."""

from ..languages import N_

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
SAMPLE_ROWS = 2 * HEADER_DEPTH
TABLE_WIDTH = 256
SHEET_DEPTH = 20_000

SEND_LESS = N_("Save just your class in a new file, or paste the names.")
TOO_BIG = N_(
    "This list is larger than the limit of %(most)s MB. %(advice)s",
    most=MAX_BYTES // MEGABYTE,
    advice=SEND_LESS,
)
TOO_BIG_UNPACKED = N_(
    "This file unpacks to more than the limit of %(most)s MB. %(advice)s",
    most=MAX_UNPACKED_BYTES // MEGABYTE,
    advice=SEND_LESS,
)
TOO_MANY_CELLS = N_(
    "This workbook has far more cells than a class list needs. %(advice)s", advice=SEND_LESS
)
TOO_MANY_ROWS = N_("This list has more than the limit of 2,000 rows. %(advice)s", advice=SEND_LESS)


class RosterError(ValueError):
    """A refusal, worded for a teacher: the cause, then what to do instead."""
