"""Whether Pip finds what a simulated child can't do, practises it, and keeps it a game."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean

from kidsgarbage.activities.kinds import SCORED
from kidsgarbage.game.cards import ROW
from kidsgarbage.learning.strands import STRANDS, Range, Strand
from kidsgarbage.reports.advice import advice_for
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.children import SimulatedChild, by_chance

from .figures import Figure, percent
from .playthroughs import Pupil, Round, cohort, played, share

TERM = 40
"""In rounds."""
TO_TEN = Range("counting", 10)


def counts_to_three(children: int) -> Iterator[Figure]:
    name, kind = "Knows only 1–3", kinds.knowing_up_to(3)
    pupils = played(cohort(children), kind, 4)
    small = share(pupils, lambda one: one.learner.level <= 1)
    yield Figure(f"{name}: at level 1 or below after 4 rounds", small, least=90)
    told = share(played(pupils, kind, 8), lambda one: one.belief.step("counting") == 3)
    yield Figure(f"{name}: counts to 3, after 8", told, least=90)
    yield from _steady(name, played(pupils, kind, TERM))


def miscounts(children: int) -> Iterator[Figure]:
    name, kind = "Misses half of the counts above 6", SimulatedChild(kinds.miscounts_above_six)
    pupils = played(cohort(children), kind, 8)
    yield Figure(f"{name}: working on counting to 10, after 8", _work_on(pupils, TO_TEN), least=90)
    high = share(played(pupils, kind, TERM), lambda one: max(one.levels) > 3)
    yield Figure(f"{name}: ever above level 3", high, most=10)
    yield from _steady(name, pupils)


def lacks(gap: Strand) -> Callable[[int], Iterator[Figure]]:
    def measure(children: int) -> Iterator[Figure]:
        name, pupils = (
            f"Knows all but {gap}",
            played(cohort(children), kinds.knowing_all_but(gap), TERM),
        )
        # Every child's first focus is counting, so only a focus that follows a miss is counted.
        aimed = [_aimed_at(gap, one.rounds[1:18]) for one in pupils]
        yield Figure(
            f"{name}: their focus within 18 rounds", percent(list(map(bool, aimed))), least=90
        )
        rounds = [one for pupil in pupils for one in _aimed_at(gap, pupil.rounds[1:])]
        for board, least in (("ten", 4), ("fewer", 2)):
            on_it = [one for one in rounds if (one.spots > ROW) == (board == "ten")]
            if len(on_it) >= children:
                tries = fmean(sum(t.strand == gap for t in r.tries) for r in on_it)
                yield Figure(
                    f"{name}: its tries a round, on a board of {board}", tries, least, unit=""
                )
        yield from _steady(name, pupils)

    return measure


def others(children: int) -> Iterator[Figure]:
    steady = {
        "Knows all": SimulatedChild(kinds.knows_all),
        "Knows to 5": kinds.knowing_up_to(5),
        "Reads no numeral": kinds.UNLETTERED,
        "Tires in every second round": SimulatedChild(kinds.tires),
    }
    for name, kind in steady.items():
        yield from _steady(name, played(cohort(children), kind, TERM))


def half_knows(children: int) -> Iterator[Figure]:
    name = "Knows half of the order above 5"
    kind = SimulatedChild(
        by_chance(lambda strand, n, _: 0.5 if strand == "order" and n > ROW else 1)
    )
    pupils = played(cohort(children), kind, 18)
    yield Figure(f"{name}: working on it, after 18", _work_on(pupils, Range("order", 10)))
    yield from _steady(name, played(pupils, kind, TERM))


def improves_slowly(children: int) -> Iterator[Figure]:
    name = "Learns 6–10 little by little, over 24 rounds"
    kind = SimulatedChild(by_chance(lambda _, n, rounds: rounds / 24 if n > ROW else 1))
    pupils = played(cohort(children), kind, TERM)
    yield Figure(
        f"{name}: above level 2 by round 12", share(pupils, lambda p: max(p.levels[:12]) > 2)
    )
    yield Figure(f"{name}: above it by round 32", share(pupils, lambda p: max(p.levels[:32]) > 2))
    grew = share(pupils, lambda one: one.profile.strands["counting"].grown)
    yield Figure(f"{name}: growth in counting, after {TERM}", grew)
    yield _first_taps(name, pupils)


KINDS = {
    "three": counts_to_three,
    "miscounts": miscounts,
    **{gap: lacks(gap) for gap in STRANDS},
    "others": others,
    "half": half_knows,
    "slowly": improves_slowly,
}


def _steady(name: str, pupils: list[Pupil]) -> Iterator[Figure]:
    drops = fmean(sum(now < was for was, now in pairwise(one.levels[7:])) for one in pupils)
    yield Figure(f"{name}: drops of level after round 8", drops, most=1, unit="")
    yield _first_taps(name, pupils)


def _first_taps(name: str, pupils: list[Pupil]) -> Figure:
    tries = (
        t for one in pupils for each in one.rounds[4:] for t in each.tries if t.skill in SCORED
    )
    right = percent([one.outcome != "missed" for one in tries])
    return Figure(f"{name}: first taps right, from round 5", right, least=65)


def _aimed_at(strand: Strand, rounds: list[Round]) -> list[Round]:
    return [one for one in rounds if one.focus and one.focus.strand == strand]


def _work_on(pupils: list[Pupil], tested: Range) -> float:
    advice = [advice_for(one.learner, one.belief) for one in pupils]
    return percent([one.is_missed and one.focus == tested for one in advice])
