"""Whether Pip's check, and claims of growth, tell the truth about simulated children."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean

from kidsgarbage.activities.activity import Player, TapInput
from kidsgarbage.activities.check.flow import begin_check, take
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.strands.clues import UPTO, Clue, Strand
from kidsgarbage.learning.tries import RecordedTry, Try
from kidsgarbage.pieces.taps import Button
from kidsgarbage.reports.profile import Profile, profile_of
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.children import SLIP, SimulatedChild
from kidsgarbage.simulation.demo import DAY

from .figures import Figure, percent
from .playthroughs import play

WEEKS = 8
FROG = Player("child", "frog", child_id=1)
ROUNDS_A_WEEK = 2
MOST_ITEMS = 36

KINDS = {
    "Knows all": SimulatedChild(kinds.knows_all),
    "Knows to 5": kinds.knowing_up_to(5),
    "Knows only 1–3": kinds.knowing_up_to(3),
    "Counts, reads no numeral": kinds.UNLETTERED,
    "Guesses": kinds.GUESSER,
}
SEVEN_IN_TEN = SimulatedChild(kinds.knows_all, slip=0.3)


@dataclass
class Pupil:
    """One child's record, with no database in between."""

    random: Random
    week: int = 0
    learner: Learner = field(default_factory=Learner)
    tries: list[RecordedTry] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)

    @property
    def profile(self) -> Profile:
        return profile_of(self.tries, self.clues)

    def check(self, kind: SimulatedChild) -> int:
        """Gives the number of items."""
        child, at = replace(kind, random=self.random), self._now()
        check = begin_check(FROG, self.learner, self.random.getrandbits(48), self.clues)
        while not check.is_done:
            sent = child.answer(check.item) if check.item else TapInput(Button.NEXT)
            taken = take(check, sent)
            check = taken.state
            if taken.tried:
                self._record(taken.tried, at)
        self.learner = check.learners[0]
        return len(check.answers)

    def play_a_week(self, kind: SimulatedChild) -> None:
        child, seed = replace(kind, random=self.random), self.random.getrandbits(48)
        played = play(child, ROUNDS_A_WEEK, seed, learner=self.learner)
        self.learner = played.learner
        for tried in played.tries:
            self._record(tried, at=self._now())
        self.week += 1

    def _now(self) -> float:
        return self.week * 7 * DAY + len(self.tries) + 1

    def _record(self, tried: Try, at: float) -> None:
        self.tries.append(
            RecordedTry(
                **vars(tried),
                id=len(self.tries) + 1,
                session_id=0,
                at=at,
                later_taps=(),
                counts_at=at,
            )
        )
        if tried.is_evidence and tried.strand:
            self.clues.append(tried.as_clue(len(self.tries), at))


def check_the_check(children: int, slip: float = SLIP) -> Iterator[Figure]:
    """The targets are for the usual share of slips."""
    for name, kind in KINDS.items():
        pupils = [Pupil(Random(seed)) for seed in range(children)]
        items = [pupil.check(replace(kind, slip=slip)) for pupil in pupils]
        right = [
            judged.step == _true_step(kind, strand)
            for pupil in pupils
            for strand, judged in pupil.profile.strands.items()
        ]
        short = percent([count <= MOST_ITEMS for count in items])
        yield _aimed(slip, Figure(f"{name}: strands right", percent(right), least=93))
        yield _aimed(slip, Figure(f"{name}: at most {MOST_ITEMS} items", short, least=95))
        yield Figure(f"{name}: mean items", fmean(items), unit="")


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
    for week in range(WEEKS):
        pupil.play_a_week(before if week < WEEKS / 2 else after)
    played = pupil.profile
    items = pupil.check(after)
    return played, pupil.profile, items


def _true_step(kind: SimulatedChild, strand: Strand) -> int:
    return max((upto for upto in UPTO if kind.grasp(strand, upto)), default=0)


def _aimed(slip: float, figure: Figure) -> Figure:
    return figure if slip == SLIP else Figure(figure.what, figure.value)
