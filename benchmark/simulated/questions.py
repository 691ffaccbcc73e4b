"""Pip's pacing, and whether any question can be beaten without thinking."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from kidsgarbage.activities.garbage.questions import QUESTIONS
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.tries import NUMBER_SKILLS, Try
from kidsgarbage.pieces.taps import Tap
from kidsgarbage.simulation.children import SimulatedChild, knows_all

from .figures import Figure, percent
from .playthroughs import CLASSIC, Pupil

CLASSICS = {question.id for question in QUESTIONS.values() if question.classic}
NEW, RETURNING = Learner(), Learner(level=4, rounds=1)
FOR_WEAK_NUMBERS = QUESTIONS.keys() & NUMBER_SKILLS
ASKED = {question.id for question in QUESTIONS.values() if question.paced}
TESTS = [question for question in QUESTIONS.values() if question.strand]
ENOUGH_TRIES = 500
"""With fewer, the luckiest of twenty taps is several points over chance anyway."""


def check_pacing(sessions: int) -> Iterator[Figure]:
    """Each session is two rounds, played without a slip."""
    played = [_session(seed, 2) for seed in range(sessions)]
    results = [one.result.result != "lost" for run in played for one in run.rounds]
    yield Figure("The child wins or ties", percent(results), 75, 81)
    returning = [_session(seed, 2, RETURNING) for seed in range(sessions // 2)]
    for who, runs in (("a new child", played), ("a child at level 4", returning)):
        heard_all = [{one.skill for one in run.tries} >= CLASSICS for run in runs]
        yield Figure(f"All four classics in two rounds, {who}", percent(heard_all), least=95)
    answers = Counter(t.answers for s in played for t in s.tries if t.skill == "winning")
    commonest = 100 * max(answers.values()) / answers.total()
    yield Figure("Commonest answer to `winning`", commonest, most=40)
    second = [[t.skill for t in s.tries if t.round == 2 and t.skill in ASKED] for s in played]
    yield Figure("Questions in the second round", fmean(map(len, second)), most=5, unit="")
    for_weak = [sum(skill in FOR_WEAK_NUMBERS for skill in asked) for asked in second]
    yield Figure("Of those, on weak numbers", fmean(for_weak), unit="")


def check_blind_tapping(sessions: int, setup: Setup) -> Iterator[Figure]:
    """How far above chance the best fixed answer or fixed position would score."""
    played = [_session(seed, 6, (NEW, RETURNING)[seed % 2], setup) for seed in range(sessions)]
    by_skill = defaultdict[str, list[Try]](list)
    for one in (one for run in played for one in run.tries):
        by_skill[one.skill].append(one)
    for question in TESTS:
        if tries := by_skill[question.id]:
            what = f"`{question.id}`, {len(tries)} tries: best blind tap over chance"
            yield Figure(what, _best_blind_tap(tries), most=7, unit=" points")
    fewest = min(len(by_skill[one.id]) for one in TESTS)
    yield Figure("Fewest tries of any question", fewest, least=ENOUGH_TRIES, unit="")


def _best_blind_tap(tries: list[Try]) -> float:
    """Where the fixed tap isn't on offer, the child is taken to guess."""
    gain = defaultdict[Tap | int, float](float)
    for one in tries:
        for position, tap in enumerate(one.choices):
            above_chance = (tap in one.answers) - one.chance
            gain[tap] += above_chance
            gain[position] += above_chance
    return 100 * max(gain.values()) / len(tries)


def _session(seed: int, rounds: int, learner: Learner = NEW, setup: Setup = CLASSIC) -> Pupil:
    pupil = Pupil(Random(seed), learner)
    for _ in pupil.session(SimulatedChild(knows_all, slip=0), rounds, setup):
        pass
    return pupil
