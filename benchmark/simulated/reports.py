"""Whether the reports tell the truth about simulated children whose knowledge we know."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import fmean

from kidsgarbage.game.cards import NUMBERS, ROW
from kidsgarbage.learning.strands import Range
from kidsgarbage.reports.groups import group_of
from kidsgarbage.simulation import children as kinds

from .figures import Figure, percent
from .playthroughs import Pupil, cohort, played, share


def check_reports(children: int) -> Iterator[Figure]:
    def group(mind: kinds.Mind, rounds: int = 8) -> list[Pupil]:
        return played(cohort(children), kinds.SimulatedChild(mind), rounds)

    knowing = group(kinds.knows_all)
    yield Figure("Knows every number: consistent", _consistent(knowing), least=90)
    yield Figure("Knows every number: said to guess", _guessing(knowing), most=5)
    guessing = group(kinds.guesses)
    yield Figure("Taps at random: consistent", _consistent(guessing), most=2)
    yield Figure("Taps at random: said to guess", _guessing(guessing), least=80)
    yield Figure("Taps at random: the letter claims anything", share(guessing, _can), most=2)
    copying = group(kinds.copies)
    yield Figure("Copies: consistent", _consistent(copying), most=2)
    partial = group(kinds.knows_to_five)
    yield Figure("Knows 1–5: 1–5 consistent", _consistent(partial, NUMBERS[:ROW]), least=70)
    yield Figure("Knows 1–5: 6–10 consistent", _consistent(partial, NUMBERS[ROW:]), most=6)
    yield Figure("Knows 1–5: level turns back", fmean(map(_reversals, partial)), most=1, unit="×")
    for name, runs in (
        ("Knows every number", knowing),
        ("Taps at random", guessing),
        ("Copies", copying),
        ("Knows 1–5", partial),
    ):
        named = [bool(run.belief.mixups) for run in runs]
        yield Figure(f"{name}: a mix-up named", percent(named), most=5)
    counting = group(kinds.counts_along_spots)
    yield Figure("Counts along the spots: said to guess", _guessing(counting), most=5)
    yield Figure("Counts along the spots: consistent, by `find` alone", _consistent(counting))
    lowest = share(counting, _is_in_the_lowest_group)
    yield Figure("Counts along the spots: in the lowest group", lowest, most=10)
    losing = group(kinds.loses_count)
    yield Figure("Loses count by one: said to guess", _guessing(losing), most=5)
    named = [bool(run.belief.mixups) for run in losing]
    yield Figure("Loses count by one: a mix-up named", percent(named), most=5)
    unlettered = group(kinds.reads_no_numeral)
    yield Figure("Reads no numeral: said to guess", _guessing(unlettered), most=5)
    yield Figure("Reads no numeral: consistent", _consistent(unlettered), most=5)
    counts = share(unlettered, lambda run: not run.belief.of[Range("counting", 10)].is_missed)
    yield Figure("Reads no numeral: counting not called missed", counts, least=90)
    newcomers = played(cohort(children), kinds.NEWCOMER, 8)
    told = share(newcomers, lambda run: run.belief.misses_only_questions or run.belief.missed_hear)
    yield Figure("Understands no word: the grown-up is told", told, least=90)
    lowest = share(newcomers, _is_in_the_lowest_group)
    yield Figure("Understands no word: in the lowest group", lowest, most=5)
    late = group(kinds.learns_after(4), rounds=16)
    yield Figure("Learns after 4 rounds of 16: consistent", _consistent(late), least=85)


def check_half_guessers(children: int) -> Iterator[Figure]:
    mostly = played(cohort(children, 7), kinds.SimulatedChild(kinds.mostly_guesses), 8)
    claims = share(mostly, _can)
    yield Figure("Taps mostly at random, from level 7: the letter claims anything", claims, most=5)


def check_mixups(children: int) -> Iterator[Figure]:
    for pair in ((6, 9), (2, 5), (7, 8)):
        swappers = played(cohort(children), kinds.SimulatedChild(kinds.swaps(*pair)), 4)
        found = [pair in [mixup[:2] for mixup in run.belief.mixups] for run in swappers]
        yield Figure(f"Swaps {pair[0]} and {pair[1]}: named in 4 rounds", percent(found), least=90)


def _consistent(runs: list[Pupil], numbers: Iterable[int] = NUMBERS) -> float:
    standings = [run.profile.numbers for run in runs]
    return percent([of[number].status == "consistent" for number in numbers for of in standings])


def _guessing(runs: list[Pupil]) -> float:
    return share(runs, lambda run: run.belief.guessing)


def _is_in_the_lowest_group(run: Pupil) -> bool:
    return group_of(run.profile) == "counting-to-5"


def _can(run: Pupil) -> bool:
    return bool(run.profile.can)


def _reversals(run: Pupil) -> int:
    changes = [after - before for before, after in pairwise(run.levels) if after != before]
    return sum(one != other for one, other in pairwise(changes))
