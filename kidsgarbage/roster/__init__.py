"""A class list in, names out."""

from .limits import MAX_BYTES, MAX_NAME, MAX_ROWS, TOO_BIG, RosterError
from .names import clean_name, name_key, split_new
from .reader import read
from .reading import Reading

__all__ = [
    "MAX_BYTES",
    "MAX_NAME",
    "MAX_ROWS",
    "TOO_BIG",
    "Reading",
    "RosterError",
    "clean_name",
    "name_key",
    "read",
    "split_new",
]
