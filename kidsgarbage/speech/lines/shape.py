"""What a catalogue holds.

A line has one or more wordings, which take turns. A `|` ends one clip and begins the next, so that
names and things don't multiply the clips. These are filled in:

    {n}           a number, shown as a numeral
    {word}        a number that must not be shown as one
    {name}        a player's picture, as they are called: "Rana"
    {who}, {Who}  the same, as they are spoken of: "la rana", "La rana"
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

GREETINGS = 3
"""For each place."""
PAST_TEN = ("count", "that-is", "you-gave")
"""The lines that are also recorded for eleven and twelve, which a child can count out."""
LONGEST_CHIME = 6
SOUNDS = (
    *("swish", "ready", "tick", "plop", "pong", "rummage", "fanfare"),
    *(f"chime-{card}" for card in range(1, LONGEST_CHIME + 1)),
)
"""Lines that are a sound and no words."""


class Noun(NamedTuple):
    one: str
    many: str


class Voice(NamedTuple):
    name: str
    """One of Kokoro's."""
    accent: str
    """As eSpeak names it."""
    lead_in: str
    """Kokoro garbles the start of a very short text, so that is said after this and cut out."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    voice: Voice
    numbers: tuple[str, ...]
    """From one to twelve."""
    things: Mapping[str, Noun]
    places: Mapping[str, str]
    colours: Mapping[str, str]
    faces: Mapping[str, str]
    spoken_of: Mapping[str, str]
    """Each face in a sentence."""
    coloured: str
    """How a `{colour}` tells apart two players with one `{face}`."""
    sounds: Mapping[str, str]
    """The captions of those that have one."""
    lines: Mapping[str, tuple[str, ...]]
    for_one: Mapping[str, str] = field(default_factory=dict)
    """The wording that a line needs when its number is 1."""
    reworded: Mapping[str, str] = field(default_factory=dict)
    """Words in the prompts of stored tries, each with the words that its line has now."""
