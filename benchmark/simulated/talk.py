"""How much a child who makes no mistake counts, and how long Pip keeps them waiting."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from random import Random
from statistics import fmean

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.languages import ENGLISH
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.levels import LEVELS, STARTING_LEVEL
from kidsgarbage.resources import ROOT
from kidsgarbage.simulation.children import SimulatedChild, knows_all
from kidsgarbage.speech.sentences import Clip, put_into_words

from .figures import Figure, percent
from .playthroughs import table_for

ROUNDS = 6
SETTLED_FROM = 4
LONG_WAIT = 9
MOST_SECONDS, MOST_TRANSLATED = 75, 85
"""Of clips in a round. English is the shortest."""
BYTES_A_SECOND = 6000
"""Every clip is recorded at one bit rate."""


@dataclass
class Heard:
    amounts: set[int] = field(default_factory=set)
    """The steps of the cards that had to be counted or worked out."""
    seconds: float = 0
    waits: list[float] = field(default_factory=list)
    """From one of the child's taps to the end of the next prompt. From the fourth round on."""


def check_talk(children: int, language: str = ENGLISH) -> Iterator[Figure]:
    moving = Learner()
    fixed = [Learner(level, level_fixed=True) for level in LEVELS if level >= STARTING_LEVEL]
    for learner in (moving, *fixed):
        who = f"Kept at level {learner.level}" if learner.level_fixed else "Rising from level 2"
        heard = [_listen(learner, seed, language) for seed in range(children)]
        amounts = fmean(len(one.amounts) for one in heard) / ROUNDS
        yield Figure(f"{who}: amounts a round", amounts, least=4, unit="")
        seconds = fmean(one.seconds for one in heard) / (ROUNDS - SETTLED_FROM + 1)
        yield Figure(
            f"{who}: clips a round",
            seconds,
            most=MOST_SECONDS if language == ENGLISH else MOST_TRANSLATED,
            unit=" s",
        )
        short = percent([wait < LONG_WAIT for one in heard for wait in one.waits])
        yield Figure(f"{who}: waits under {LONG_WAIT} s", short, least=95)


def _listen(learner: Learner, seed: int, language: str) -> Heard:
    child, table = SimulatedChild(knows_all, Random(seed), slip=0), table_for(learner, seed)
    heard, waited = Heard(), 0.0
    while table.match.number <= ROUNDS:
        screen = screen_of(table)
        if table.match.number >= SETTLED_FROM:
            sentences = (
                put_into_words(line, language, table.names, table.step) for line in screen.say
            )
            seconds = sum(_seconds(clip) for sentence in sentences for clip in sentence.clips)
            heard.seconds, waited = heard.seconds + seconds, waited + seconds
            if screen.look.wait != "watch":
                heard.waits.append(waited)
                waited = 0
        result = take(table, child.act(screen))
        if result.tried and result.tried.is_counted:
            heard.amounts.add(result.tried.step)
        table = result.state
    return heard


@cache
def _seconds(clip: Clip) -> float:
    return (ROOT / "static" / clip.path).stat().st_size / BYTES_A_SECOND
