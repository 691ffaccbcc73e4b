"""Everything that Pip says: a catalogue for each language, in the module named by its code."""

from functools import cache
from importlib import import_module

from .shape import Catalogue


@cache
def catalogue(language: str) -> Catalogue:
    found: Catalogue = import_module(f"{__name__}.{language}").CATALOGUE
    return found
