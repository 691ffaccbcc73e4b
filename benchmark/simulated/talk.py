"""How much a child who makes no mistake counts, and how long Pip keeps them waiting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from statistics import fmean

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.languages import ENGLISH
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.levels import LEVELS, STARTING_LEVEL
from kidsgarbage.resources import ROOT
from kidsgarbage.simulation.children import SimulatedChild, knows_all
from kidsgarbage.speech.sentences import Clip, Speech, Who, put_into_words

from .figures import Figure, percent
from .playthroughs import Pupil

ROUNDS = 6
SETTLED_FROM = 4
LONG_WAIT = 9
MOST_SECONDS, MOST_TRANSLATED = 75, 85
"""Of clips in a round. English is the shortest."""
BYTES_A_SECOND = 6000
"""Every clip is recorded at one bit rate."""


@dataclass
class Heard:
    amounts: int = 0
    """The cards that had to be counted or worked out."""
    seconds: float = 0
    in_shows: float = 0
    """Seconds of lessons, stories and Pip's own counts, which are neither talk nor waiting."""
    waits: list[float] = field(default_factory=list)
    """From one of the child's taps to the end of the next prompt. From the fourth round on."""


def check_talk(children: int, language: str = ENGLISH) -> Iterator[Figure]:
    moving = Learner()
    fixed = [Learner(level, level_fixed=True) for level in LEVELS if level >= STARTING_LEVEL]
    for learner in (moving, *fixed):
        who = f"Kept at level {learner.level}" if learner.level_fixed else "Rising from level 2"
        heard = [_listen(learner, seed, language) for seed in range(children)]
        amounts = fmean(one.amounts for one in heard) / ROUNDS
        yield Figure(f"{who}: amounts a round", amounts, least=4, unit="")
        seconds = fmean(one.seconds for one in heard) / (ROUNDS - SETTLED_FROM + 1)
        yield Figure(
            f"{who}: clips a round",
            seconds,
            most=MOST_SECONDS if language == ENGLISH else MOST_TRANSLATED,
            unit=" s",
        )
        in_shows = fmean(one.in_shows for one in heard) / (ROUNDS - SETTLED_FROM + 1)
        yield Figure(f"{who}: clips a round in shows", in_shows, unit=" s")
        short = percent([wait < LONG_WAIT for one in heard for wait in one.waits])
        yield Figure(f"{who}: waits under {LONG_WAIT} s", short, least=95)


def _listen(learner: Learner, seed: int, language: str) -> Heard:
    pupil, heard, waited = Pupil(Random(seed), learner), Heard(), 0.0
    for table in pupil.session(SimulatedChild(knows_all, slip=0), ROUNDS + 1):
        if table.match.number > ROUNDS:  # The last round's end has been heard too.
            break
        if table.match.number >= SETTLED_FROM:
            screen = screen_of(table)
            in_show = tuple(line for line in screen.say if line.beat or screen.easel)
            talk = tuple(line for line in screen.say if line not in in_show)
            seconds = seconds_of(talk, language, table.names, table.step)
            heard.in_shows += seconds_of(in_show, language, table.names, table.step)
            heard.seconds, waited = heard.seconds + seconds, waited + seconds
            if screen.look.wait != "watch":
                heard.waits.append(waited)
                waited = 0
    heard.amounts = sum(one.is_counted for one in pupil.tries)
    return heard


def seconds_of(speech: Speech, language: str, names: Sequence[Who] = (), step: int = 0) -> float:
    sentences = (put_into_words(line, language, names, step) for line in speech)
    return sum(_seconds(clip) for sentence in sentences for clip in sentence.clips)


@cache
def _seconds(clip: Clip) -> float:
    return (ROOT / "static" / clip.path).stat().st_size / BYTES_A_SECOND
