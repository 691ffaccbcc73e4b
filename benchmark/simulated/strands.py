"""Whether Pip's check, and claims of growth, tell the truth about simulated children."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean

from kidsgarbage.learning.strands import RANGES_OF, STRANDS, Strand
from kidsgarbage.reports.profile import Profile
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.children import SLIP, SimulatedChild

from .figures import Figure, percent
from .playthroughs import Pupil, cohort, share

ROUNDS = 16
"""Between two checks, at two a week."""
MOST_ITEMS = 36

KINDS = {
    "Knows all": SimulatedChild(kinds.knows_all),
    "Knows to 5": kinds.knowing_up_to(5),
    "Knows only 1–3": kinds.knowing_up_to(3),
    "Counts, reads no numeral": kinds.UNLETTERED,
    "Guesses": kinds.GUESSER,
}
SEVEN_IN_TEN = SimulatedChild(kinds.knows_all, slip=0.3)


def check_the_check(children: int, slip: float = SLIP) -> Iterator[Figure]:
    """The targets are for the usual share of slips."""
    for name, kind in KINDS.items():
        pupils = cohort(children)
        items = [pupil.check(replace(kind, slip=slip)) for pupil in pupils]
        right = [
            belief.step(strand) == _true_step(kind, strand)
            for belief in (pupil.belief for pupil in pupils)
            for strand in STRANDS
        ]
        short = percent([count <= MOST_ITEMS for count in items])
        yield _aimed(slip, Figure(f"{name}: strands right", percent(right), least=93))
        yield _aimed(slip, Figure(f"{name}: at most {MOST_ITEMS} items", short, least=95))
        yield Figure(f"{name}: mean items", fmean(items), unit="")
    pupils = cohort(children)
    for pupil in pupils:
        pupil.check(SimulatedChild(kinds.knows_all, slip=slip, hears=False))
    missed = share(pupils, lambda one: any(found.is_missed for found in one.belief.of.values()))
    yield _aimed(slip, Figure("Hears nothing, knows all: any strand called missed", missed, most=5))


def check_growth(children: int, slip: float = SLIP) -> Iterator[Figure]:
    steady = {name: replace(kind, slip=slip) for name, kind in KINDS.items()}
    for name, kind in (steady | {"Right seven times in ten": SEVEN_IN_TEN}).items():
        most = 10 if kind is SEVEN_IN_TEN else 5
        played, checked, _ = zip(
            *(_term(seed, kind, kind) for seed in range(children)), strict=True
        )
        for when, profiles in (("after the play", played), ("after the second check", checked)):
            grew = [bool(one.grown) for profile in profiles for one in profile.strands.values()]
            yield _aimed(slip, Figure(f"{name}: growth {when}", percent(grew), most=most))
    before, after = steady["Knows to 5"], steady["Knows all"]
    _, checked, items = zip(*(_term(seed, before, after) for seed in range(children)), strict=True)
    grew = [bool(one.grown) for profile in checked for one in profile.strands.values()]
    yield _aimed(
        slip, Figure("Learns 6–10: growth after the second check", percent(grew), least=85)
    )
    yield Figure("Learns 6–10: mean items in the second check", fmean(items), unit="")


def _term(seed: int, before: SimulatedChild, after: SimulatedChild) -> tuple[Profile, Profile, int]:
    """The profile before the second check and after it, and that check's length."""
    pupil = Pupil(Random(seed))
    pupil.check(before)
    pupil.play(before, ROUNDS // 2).play(after, ROUNDS)
    played = pupil.profile
    items = pupil.check(after)
    return played, pupil.profile, items


def _true_step(kind: SimulatedChild, strand: Strand) -> int:
    return max((one.upto for one in RANGES_OF[strand] if kind.grasp(*one)), default=0)


def _aimed(slip: float, figure: Figure) -> Figure:
    return figure if slip == SLIP else Figure(figure.what, figure.value)
