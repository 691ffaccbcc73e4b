"""Pip's speech as the page needs it: a caption, and a cue for each clip."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypedDict

from flask import current_app

from ..translation import page_language
from ..tutor.lines.shape import SOUNDS
from ..tutor.speech import Clip, Line, Speech, Who, put_into_words, total_of
from ..tutor.taps import LARGEST_ANSWER

READING_MS = 45
"""For each letter, when there is no clip to set the pace."""
SOUND_MS = 200


class Cue(TypedDict):
    clip: str
    lights: tuple[str, ...]
    ms: int
    pause: bool


class PageSpeech(NamedTuple):
    caption: str
    say: list[Cue]
    reminder: list[Cue]

    def after(self, first: "PageSpeech") -> "PageSpeech":
        caption = f"{first.caption} {self.caption}".strip()
        return PageSpeech(caption, first.say + self.say, self.reminder)


SILENCE = PageSpeech("", [], [])


def page_speech(
    languages: Sequence[str],
    say: Speech,
    reminder: Speech = (),
    players: Sequence[Who] = (),
    step: int = 0,
) -> PageSpeech:
    """The caption and the sounds go with the first language. The words are said in each."""
    first = languages[0]

    def cues(speech: Speech) -> list[Cue]:
        return [
            Cue(clip=clip_address(clip), lights=line.lights, ms=_ms(clip), pause=line.pause)
            for language in languages
            for line in speech
            if language == first or line.key not in SOUNDS
            for clip in put_into_words(line, language, players, step).clips
        ]

    parts: list[str] = []
    for counting, lines in groupby(say, lambda line: line.key == "count"):
        captions = [put_into_words(line, first, players, step).caption for line in lines]
        parts += [" ".join(captions).rstrip(",") + "."] if counting else captions
    return PageSpeech(" ".join(filter(None, parts)), cues(say), cues(reminder))


def line_speech(*keys: str, face: str = "", language: str = "") -> PageSpeech:
    """For the few lines that the page says by itself."""
    lines = tuple(Line(key, seat=0 if face else None) for key in keys)
    return page_speech([language or page_language()], lines, players=[Who(face)])


def total_clips(number: int, thing: str) -> list[str]:
    """What ends a count that the page makes by itself: "Six ducks." """
    total = put_into_words(total_of(number, thing), page_language())
    return [clip_address(clip) for clip in total.clips[1:]]


def counting_clips() -> list[str]:
    """What a touch on a thing can play: the tick, and then each number's word."""
    lines = (Line("tick"), *(Line("count", number) for number in range(1, LARGEST_ANSWER + 1)))
    return [clip_address(put_into_words(line, page_language()).clips[0]) for line in lines]


def clip_address(clip: Clip) -> str:
    return f"{current_app.static_url_path}/{clip.path}"


def _ms(clip: Clip) -> int:
    return 350 + READING_MS * len(clip.spoken) if clip.spoken else SOUND_MS
