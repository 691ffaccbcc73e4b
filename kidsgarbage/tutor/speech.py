"""A line of the catalogue as a caption, and as the clips that say it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256

from ..game.cards import NUMBERS
from .faces import ANIMALS, FACES
from .lines import LINES, NUMBER_WORDS, PAST_TEN, SOUNDS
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
    quiet: bool = False
    """It is in the caption, and isn't said."""


Speech = tuple[Line, ...]


@dataclass(frozen=True)
class Clip:
    spoken: str
    """Empty for a sound."""
    path: str
    """Within `static/`."""


@dataclass(frozen=True)
class Sentence:
    caption: str
    clips: tuple[Clip, ...]


def quietly(speech: Speech) -> Speech:
    return tuple(replace(line, quiet=True) for line in speech)


def without_effects(speech: Speech) -> Speech:
    """For a calm table. Where a sound stood in for words, the words are said."""
    lines = (Line("bot-junk") if line.key == "pong" else line for line in speech)
    words = tuple(line for line in lines if line.key not in SOUNDS)
    if all(line.quiet for line in words):
        return tuple(replace(line, quiet=False) for line in words)
    return words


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


def total_of(number: int, thing: str) -> Line:
    """Every count ends on its total: "Seven. Seven fish." """
    return Line(f"{'just-one' if number == 1 else 'total'}-{thing}", number)


def put_into_words(line: Line, faces: Sequence[str] = (), step: int = 0) -> Sentence:
    if line.key in SOUNDS:
        sentence = Sentence(SOUNDS[line.key], (Clip("", f"sounds/{line.key}.mp3"),))
    else:
        wordings = LINES[line.key]
        face = None if line.seat is None else faces[line.seat]
        sentence = _sentence(wordings[step % len(wordings)], line.n, face)
    return replace(sentence, clips=()) if line.quiet else sentence


def every_clip() -> set[Clip]:
    """Of the voice. Only a child is asked whether they are their picture."""
    return {
        clip
        for key, wordings in LINES.items()
        for wording in wordings
        for n in (range(1, len(NUMBER_WORDS) + 1) if key in PAST_TEN else NUMBERS)
        for face in (ANIMALS if key == "is-it-you" else FACES if "{who}" in wording else [None])
        for clip in _sentence(wording, n, face).clips
    }


@cache
def _sentence(wording: str, n: int | None, face: str | None) -> Sentence:
    word = NUMBER_WORDS[n - 1] if n else None
    who = face and face.title()
    parts = wording.format(n=word, word=word, who=who).replace("’", "'").split("|")
    spoken = filter(None, (part.lstrip(",! ") for part in parts))
    clips = (Clip(text, f"voice/{sha256(text.encode()).hexdigest()[:10]}.mp3") for text in spoken)
    return Sentence(wording.format(n=n, word=word, who=who).replace("|", ""), tuple(clips))
