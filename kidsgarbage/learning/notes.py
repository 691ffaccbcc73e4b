"""A teacher's private note. What it says was seen is their word, and no part of the belief."""

from collections.abc import Iterable
from typing import NamedTuple

from .strands import STRANDS, Range, Strand


class Note(NamedTuple):
    id: int
    at: float
    text: str
    seen: Range | None


class Sighting(NamedTuple):
    """It has none of the note's text, so it can go in a letter."""

    seen: Range
    at: float


def sightings(notes: Iterable[Note]) -> dict[Strand, Sighting]:
    """The highest range of each strand, and the last time that it was seen."""
    every = sorted(Sighting(note.seen, note.at) for note in notes if note.seen)
    highest = {one.seen.strand: one for one in every}
    return {strand: highest[strand] for strand in STRANDS if strand in highest}
