"""Pip's speech as the page needs it: a caption, and a cue for each clip."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypedDict

from flask import current_app

from ...pieces.taps import LARGEST_ANSWER
from ...speech.lines.shape import SOUNDS
from ...speech.sentences import Clip, Line, Speech, Who, put_into_words
from ...translation import page_language

READING_MS = 45
"""For each letter, when there is no clip to set the pace."""
SOUND_MS = 200
SHOWN_NUMBERS = ("count", "that-spot")
"""The lines whose number also appears, on what they light."""


class Cue(TypedDict):
    clip: str
    lights: tuple[str, ...]
    number: int | None
    ms: int
    pause: bool
    beat: int


class PageSpeech(NamedTuple):
    caption: str
    say: list[Cue]
    reminder: list[Cue]
    after_counting: list[Cue]

    def after(self, first: "PageSpeech") -> "PageSpeech":
        caption = f"{first.caption} {self.caption}".strip()
        return self._replace(caption=caption, say=first.say + self.say)


def page_speech(
    languages: Sequence[str],
    say: Speech,
    reminder: Speech = (),
    after_counting: Speech = (),
    players: Sequence[Who] = (),
    step: int = 0,
) -> PageSpeech:
    """The caption and the sounds go with the first language. The words are said in each."""
    first = languages[0]

    def cues(speech: Speech) -> list[Cue]:
        return [
            _cue(line, clip)
            for language in languages
            for line in speech
            if language == first or not (line.personal or line.key in SOUNDS)
            for clip in put_into_words(line, language, players, step).clips
        ]

    parts: list[str] = []
    for counting, lines in groupby(say, lambda line: line.key == "count"):
        captions = [put_into_words(line, first, players, step).caption for line in lines]
        parts += [" ".join(captions).rstrip(",") + "."] if counting else captions
    caption = " ".join(filter(None, parts))
    return PageSpeech(caption, cues(say), cues(reminder), cues(after_counting))


def line_speech(key: str) -> PageSpeech:
    """For the few lines that the page says by itself."""
    return page_speech([page_language()], (Line(key),))


def total_clips(total: Line) -> list[str]:
    """What ends a count that the page makes by itself: "Six ducks", without "Six" once more."""
    clips = put_into_words(total, page_language()).clips
    return [clip_address(clip) for clip in clips[1:] or clips]


def counting_clips() -> list[str]:
    """What a touch on a thing can play: the tick, and then each number's word."""
    lines = (Line("tick"), *(Line("count", number) for number in range(1, LARGEST_ANSWER + 1)))
    return [clip_address(put_into_words(line, page_language()).clips[0]) for line in lines]


def clip_address(clip: Clip) -> str:
    return f"{current_app.static_url_path}/{clip.path}"


def _cue(line: Line, clip: Clip) -> Cue:
    return Cue(
        clip=clip_address(clip),
        lights=line.lights,
        number=line.n if line.key in SHOWN_NUMBERS else None,
        ms=350 + READING_MS * len(clip.spoken) if clip.spoken else SOUND_MS,
        pause=line.pause,
        beat=line.beat,
    )
