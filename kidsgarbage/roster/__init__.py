"""A class list in, and a first guess at its names out. The teacher has the last word."""

from .limits import MAX_BYTES, MAX_ROWS, TOO_BIG, RosterError
from .names import clean_name, first_name, name_key
from .reader import read

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "TOO_BIG",
    "RosterError",
    "clean_name",
    "first_name",
    "name_key",
    "read",
]
