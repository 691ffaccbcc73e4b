"""A line of the catalogue as a caption, as spoken words and as a clip's name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from ..game.cards import NUMBERS
from .faces import FACES
from .lines import LINES, NUMBER_WORDS
from .taps import Tap


@dataclass(frozen=True)
class Line:
    key: str
    n: int | None = None
    seat: int | None = None
    lights: tuple[str, ...] = ()
    """What is marked while the line is said: taps, or places as `spot_light` names them."""
    pause: bool = False
    """Leave the child time to answer aloud."""


Speech = tuple[Line, ...]


@dataclass(frozen=True)
class Sentence:
    caption: str
    spoken: str
    clip: str


def spot_light(seat: int, spot: int) -> str:
    return f"{seat}:{spot}"


def tap_lights(taps: Iterable[Tap]) -> tuple[str, ...]:
    return tuple(map(str, taps))


def count_along(lights: Iterable[str]) -> Speech:
    return tuple(Line("count", n, lights=(light,)) for n, light in enumerate(lights, 1))


def count_spots(seat: int, spots: Iterable[int]) -> Speech:
    return count_along(spot_light(seat, spot) for spot in spots)


def count_to(seat: int, number: int) -> Speech:
    return (Line("count-with-me"), *count_spots(seat, NUMBERS[:number]))


def put_into_words(line: Line, faces: Sequence[str] = (), step: int = 0) -> Sentence:
    wordings = LINES[line.key]
    face = None if line.seat is None else faces[line.seat]
    return _sentence(wordings[step % len(wordings)], line.n, face)


def every_sentence() -> set[Sentence]:
    return {
        _sentence(wording, n, face)
        for wordings in LINES.values()
        for wording in wordings
        for n in NUMBERS
        for face in (FACES if "{who}" in wording else (None,))
    }


@cache
def _sentence(wording: str, n: int | None, face: str | None) -> Sentence:
    word = NUMBER_WORDS[n - 1] if n else None
    who = face and face.title()
    spoken = wording.format(n=word, word=word, who=who).replace("’", "'")
    clip = sha256(spoken.encode()).hexdigest()[:10] + ".mp3"
    return Sentence(wording.format(n=n, word=word, who=who), spoken, clip)
