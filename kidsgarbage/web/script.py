"""Pip's speech as the page needs it: a caption, and a cue for each clip."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from flask import current_app
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ..tutor.speech import Line, Speech, put_into_words

READING_MS = 45
"""For each letter, when there is no clip to set the pace."""


class Cue(NamedTuple):
    clip: str
    lights: tuple[str, ...]
    ms: int
    pause: bool


class Script(NamedTuple):
    caption: str
    say: tuple[Cue, ...]
    reminder: tuple[Cue, ...]


def script_of(
    say: Speech, reminder: Speech = (), faces: Sequence[str] = (), step: int = 0
) -> Script:
    voice = f"{current_app.static_url_path}/voice"

    def cue(line: Line) -> Cue:
        sentence = put_into_words(line, faces, step)
        ms = 450 + READING_MS * len(sentence.spoken)
        return Cue(clip=f"{voice}/{sentence.clip}", lights=line.lights, ms=ms, pause=line.pause)

    parts: list[str] = []
    for counting, lines in groupby(say, lambda line: line.key == "count"):
        captions = [put_into_words(line, faces, step).caption for line in lines]
        parts += [" ".join(captions).rstrip(",") + "."] if counting else captions
    return Script(" ".join(parts), tuple(map(cue, say)), tuple(map(cue, reminder)))


def cues_as_json(cues: Sequence[Cue]) -> Markup:
    """Safe between single quotes."""
    return Markup(f"[{','.join(map(_as_json, cues))}]")


@lru_cache(maxsize=2048)
def _as_json(cue: Cue) -> str:
    return htmlsafe_json_dumps(cue._asdict())


def line_script(*keys: str, face: str = "") -> Script:
    """For the few lines that the page says by itself."""
    return script_of(tuple(Line(key, seat=0 if face else None) for key in keys), faces=[face])
