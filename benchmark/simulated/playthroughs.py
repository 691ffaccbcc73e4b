"""A simulated child's play and checks, kept as a sitting keeps them, but with no database."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from kidsgarbage.activities.activity import Player, S, Taken, TapInput
from kidsgarbage.activities.check import flow
from kidsgarbage.activities.garbage import director
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, set_table
from kidsgarbage.activities.garbage.state import Table
from kidsgarbage.learning.belief import Belief, believe, first_of_each_kind
from kidsgarbage.learning.course import aimed
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.lessons import Kind
from kidsgarbage.learning.sessions import RoundResult
from kidsgarbage.learning.strands import Range
from kidsgarbage.learning.tries import RecordedMark, Try
from kidsgarbage.pieces.animals import ANIMALS
from kidsgarbage.pieces.taps import Button
from kidsgarbage.reports.growth import EARLIEST
from kidsgarbage.reports.profile import Profile
from kidsgarbage.simulation.children import SimulatedChild
from kidsgarbage.simulation.demo import DAY

CLASSIC = Setup()
PLAYER = Player("child", ANIMALS[0], child_id=1)
ROUNDS_A_SESSION = 2


class Round(NamedTuple):
    focus: Range | None
    spots: int
    result: RoundResult
    level: int
    """After it."""
    tries: list[Try]
    lessons: list[Kind]


@dataclass
class Pupil:
    """Each session or check comes a week after the one before."""

    random: Random
    learner: Learner = field(default_factory=Learner)
    sessions: int = 0
    rounds: list[Round] = field(default_factory=list)
    marks: dict[tuple[int, int], RecordedMark] = field(default_factory=dict)

    @property
    def belief(self) -> Belief:
        return believe(list(self.marks.values()))

    @property
    def profile(self) -> Profile:
        return Profile(self.learner, self.belief, first_of_each_kind(self.marks.values(), EARLIEST))

    @property
    def tries(self) -> list[Try]:
        return [one for played in self.rounds for one in played.tries]

    @property
    def levels(self) -> list[int]:
        return [played.level for played in self.rounds]

    def play(self, kind: SimulatedChild, rounds: int, setup: Setup = CLASSIC, sound: bool = True):
        """Until they have played so many in all."""
        while (left := rounds - len(self.rounds)) > 0:
            for _ in self.session(kind, min(left, ROUNDS_A_SESSION), setup, sound):
                pass
        return self

    def session(
        self, kind: SimulatedChild, rounds: int, setup: Setup = CLASSIC, sound: bool = True
    ) -> Iterator[Table]:
        """Gives the table before each tap."""
        child, tries = replace(kind, random=self.random), dict[int, Try]()
        self.sessions += 1
        players = [(PLAYER, aimed(self.learner, self.belief))]
        table = set_table(setup, players, self.random.getrandbits(48))
        for _ in range(rounds):
            results: tuple[RoundResult, ...] = ()
            lessons: list[Kind] = []
            while not results or table.prizes:
                yield table
                sent = TapInput(director.offered_taps(table)[0])
                if table.awaited:
                    sent = child.act(screen_of(table), len(self.rounds))
                taken = director.take(table, replace(sent, sound=sound))
                table, results = self._keep(taken), results or taken.results
                if taken.tried:
                    tries[taken.tried.step] = taken.tried
                if taken.lesson:
                    lessons.append(taken.lesson.kind)
            focus, spots = self.learner.aim.focus, table.view.size(0)
            level = self.learner.level
            self.rounds.append(Round(focus, spots, *results, level, [*tries.values()], lessons))
            tries.clear()

    def check(self, kind: SimulatedChild) -> int:
        """Gives the number of items."""
        child = replace(kind, random=self.random)
        self.sessions += 1
        check = flow.begin_check(PLAYER, self.learner, self.random.getrandbits(48), self.belief)
        while not check.is_done:
            sent = child.answer(check.item) if check.item else TapInput(Button.NEXT)
            check = self._keep(flow.take(check, sent))
        return sum(answer.strand is not None for answer in check.answers)

    def _keep(self, taken: Taken[S]) -> S:
        if tried := taken.tried:
            key, nth = (self.sessions, tried.step), self.sessions
            try_id = self.marks[key].id if key in self.marks else len(self.marks) + 1
            self.marks[key] = tried.kept_as(try_id, nth * 7 * DAY, nth, nth)
        self.learner = taken.state.learners[0]
        if taken.review is None:
            return taken.state
        self.learner = taken.review(self.learner, self.belief)
        return taken.state.with_learner(0, self.learner)


def cohort(children: int, level: int = Learner().level, **settings) -> list[Pupil]:
    return [Pupil(Random(seed), Learner(level, **settings)) for seed in range(children)]


def played(pupils: list[Pupil], kind: SimulatedChild, rounds: int, **options) -> list[Pupil]:
    return [pupil.play(kind, rounds, **options) for pupil in pupils]


def share(pupils: list[Pupil], is_so: Callable[[Pupil], object]) -> float:
    return 100 * sum(bool(is_so(pupil)) for pupil in pupils) / len(pupils)
