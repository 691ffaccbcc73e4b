"""A class list in, and a first guess at its names out. The teacher has the last word."""

from .limits import MAX_BYTES, MAX_ROWS, TOO_BIG, RosterError
from .names import clean_name, name_key, words_of
from .reader import read
from .sheet import Columns, Entry, Sheet

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "TOO_BIG",
    "Columns",
    "Entry",
    "RosterError",
    "Sheet",
    "clean_name",
    "name_key",
    "read",
    "words_of",
]
