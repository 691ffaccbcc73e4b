"""A line of the catalogue as a caption, and as the clips that say it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from ..game.cards import NUMBERS
from ..pieces.animals import ANIMALS, COLOURS, FACES
from ..pieces.taps import Tap
from .lines import catalogue
from .lines.shape import PAST_TEN, SOUNDS, Catalogue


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
    personal: bool = False
    """Where a scene is said in several languages, this is said only in its listener's."""
    beat: int = 0
    """Which beat of the scene's show is played as it is said."""


Speech = tuple[Line, ...]


class Who(NamedTuple):
    """A player, as Pip names them."""

    face: str
    colour: str = ""
    """Only where two at the table have that face."""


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


def put_into_words(
    line: Line, language: str, players: Sequence[Who] = (), step: int = 0
) -> Sentence:
    words = catalogue(language)
    if line.key in SOUNDS:
        sentence = Sentence(words.sounds.get(line.key, ""), (Clip("", f"sounds/{line.key}.mp3"),))
    else:
        wordings = _wordings(words, line.key, line.n)
        who = None if line.seat is None else players[line.seat]
        sentence = _sentence(language, wordings[step % len(wordings)], line.n, who)
    return replace(sentence, clips=()) if line.quiet else sentence


def caption_of(speech: Speech, language: str, players: Sequence[Who] = (), step: int = 0) -> str:
    return " ".join(put_into_words(line, language, players, step).caption for line in speech)


def retold(prompt: str, said_in: str, language: str) -> str:
    """A try keeps only the words of its prompt, so their lines are looked up."""
    if said_in == language:
        return prompt
    for stored, now in catalogue(said_in).reworded.items():
        prompt = prompt.replace(stored, now)
    lines, pattern = _captions(said_in)
    return pattern.sub(lambda said: caption_of((lines[said[0]],), language), prompt)


def every_clip(language: str) -> set[Clip]:
    """Of the voice."""
    words = catalogue(language)
    return {
        clip
        for key in words.lines
        for n in (range(1, len(words.numbers) + 1) if key in PAST_TEN else NUMBERS)
        for wording in _wordings(words, key, n)
        for who in _named_in(key, wording)
        for clip in _sentence(language, wording, n, who).clips
    }


def _wordings(words: Catalogue, key: str, n: int | None) -> tuple[str, ...]:
    return (words.for_one[key],) if n == 1 and key in words.for_one else words.lines[key]


def _named_in(key: str, wording: str) -> Sequence[Who | None]:
    """Only a child is asked whether they are their picture. A colour is a clip of its own."""
    if key == "is-it-you":
        return [Who(animal) for animal in ANIMALS]
    if re.search("{(name|who|Who)}", wording):
        return [*map(Who, FACES), *(Who(ANIMALS[0], colour) for colour in COLOURS)]
    return [None]


@cache
def _captions(language: str) -> tuple[dict[str, Line], re.Pattern[str]]:
    """Each line that names nobody, by its captions, and what finds the longest of those."""
    words = catalogue(language)
    lines = {
        _sentence(language, wording, n, None).caption: Line(key, n)
        for key in words.lines
        for n in NUMBERS
        for wording in _wordings(words, key, n)
        if _named_in(key, wording) == [None]
    }
    return lines, re.compile("|".join(map(re.escape, sorted(lines, key=len, reverse=True))))


@cache
def _sentence(language: str, wording: str, n: int | None, who: Who | None) -> Sentence:
    words = catalogue(language)
    word, names = words.numbers[n - 1] if n else None, _names(words, who) if who else {}
    parts = wording.format(n=word, word=word, **names).replace("’", "'").split("|")
    spoken = filter(None, (part.lstrip(",¡! ") for part in parts))
    clips = (
        Clip(text, f"voice/{language}/{sha256(text.encode()).hexdigest()[:10]}.mp3")
        for text in spoken
    )
    return Sentence(wording.format(n=n, word=word, **names).replace("|", ""), tuple(clips))


def _names(words: Catalogue, who: Who) -> dict[str, str]:
    name, spoken_of = words.faces[who.face], words.spoken_of[who.face]
    names = {"name": name, "who": spoken_of, "Who": spoken_of[0].upper() + spoken_of[1:]}
    if who.colour:
        colour = words.colours[who.colour]
        return {key: words.coloured.format(colour=colour, face=names[key]) for key in names}
    return names
