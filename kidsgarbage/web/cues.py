"""Pip's speech as the page needs it: a caption, and a cue for each clip."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypedDict

from flask import current_app

from ..tutor.speech import Line, Speech, put_into_words

READING_MS = 45
"""For each letter, when there is no clip to set the pace."""


class Cue(TypedDict):
    clip: str
    lights: tuple[str, ...]
    ms: int
    pause: bool


class PageSpeech(NamedTuple):
    caption: str
    say: list[Cue]
    reminder: list[Cue]


def page_speech(
    say: Speech, reminder: Speech = (), faces: Sequence[str] = (), step: int = 0
) -> PageSpeech:
    voice = f"{current_app.static_url_path}/voice"

    def cue(line: Line) -> Cue:
        sentence = put_into_words(line, faces, step)
        ms = 450 + READING_MS * len(sentence.spoken)
        return Cue(clip=f"{voice}/{sentence.clip}", lights=line.lights, ms=ms, pause=line.pause)

    parts: list[str] = []
    for counting, lines in groupby(say, lambda line: line.key == "count"):
        captions = [put_into_words(line, faces, step).caption for line in lines]
        parts += [" ".join(captions).rstrip(",") + "."] if counting else captions
    return PageSpeech(" ".join(parts), list(map(cue, say)), list(map(cue, reminder)))


def line_speech(*keys: str, face: str = "") -> PageSpeech:
    """For the few lines that the page says by itself."""
    return page_speech(tuple(Line(key, seat=0 if face else None) for key in keys), faces=[face])
