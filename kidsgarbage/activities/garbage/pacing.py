"""Whether to ask a question now, and which. It has to stay a card game, not become a quiz."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ...game.cards import ROW
from ...learning.learner import Learner
from ...learning.strands import RANGES_OF, Range
from ...learning.tries import NUMBER_SKILLS, PIPS_COUNT
from .questions import QUESTIONS
from .questions.question import Question
from .questions.situation import Situation
from .tasks.task import Task

Amount = Literal["some", "lots", "off"]

Claim = Literal["weak number", "classic", "pips-count", "any"]
"""What one of a round's questions is kept for."""

ROUND_LIMIT = {"some": 5, "lots": 14, "off": 0}
FIRST_ROUND_LIMIT = 3
FIRST_FOR_WEAK_NUMBERS = 2
MOST_FOR_WEAK_NUMBERS = {"some": 3, "lots": 5, "off": 0}
FIRST_SESSIONS = 2
OUTGROWN_ONCE_IN = 3
"""Sessions."""
PIP_COUNTS_EVERY = 2
"""Rounds."""
WEAKEST = 4
"""How many of a child's numbers count as their weak ones."""
PATIENT_TURNS = 2
"""How many of Pip's turns may pass in the hope of a weak number, before any number will do."""

# How often a question whose moment is frequent takes it.
EAGERNESS = {"some": 0.12, "lots": 0.25}
EAGERNESS_IF_WANTED = 0.7
EAGERNESS_FOR_A_MISSED_NUMBER = 0.9
EAGERNESS_FOR_A_NUMBER = 0.6

_RAREST_FIRST = sorted((q for q in QUESTIONS.values() if q.paced), key=lambda q: q.frequent)


@dataclass(frozen=True)
class Asked:
    skill: str
    seat: int
    number: int | None


@dataclass(frozen=True)
class Pace:
    heard: frozenset[str] = frozenset()
    """The questions asked since the players sat down."""
    rounds: int = 0
    """The rounds finished since then."""
    round: tuple[Asked, ...] = ()
    turns: int = 0
    begun: bool = False
    """Whether anyone has tapped since they sat down."""
    asked_this_turn: bool = False
    tries_at_focus: dict[int, int] = field(default_factory=dict)
    """In this round, by seat."""
    missed_before: tuple[int, int] | None = None
    """The step and the misses of the task that was waiting when they sat down."""

    def misses_at(self, task: Task) -> int:
        """In this sitting."""
        step, misses = self.missed_before or (None, 0)
        return task.misses - (misses if step == task.step else 0)

    def after_asking(self, asked: Asked) -> "Pace":
        heard = self.heard | {asked.skill}
        return replace(self, heard=heard, round=(*self.round, asked), asked_this_turn=True)

    def after_a_try_at_focus(self, seat: int) -> "Pace":
        tries = self.tries_at_focus | {seat: self.tries_at_focus.get(seat, 0) + 1}
        return replace(self, tries_at_focus=tries)

    def next_turn(self) -> "Pace":
        return replace(self, turns=self.turns + 1, asked_this_turn=False)

    def next_round(self) -> "Pace":
        return Pace(self.heard, self.rounds, begun=self.begun)

    def has_room(self, amount: Amount) -> bool:
        return not self.asked_this_turn and len(self.round) < ROUND_LIMIT[amount]

    def times(self, *skills: str) -> int:
        return sum(asked.skill in skills for asked in self.round)


def choose_question(now: Situation, pace: Pace, amount: Amount) -> Task | None:
    """For a pace that has room."""
    claims = _claims(now, pace, amount)
    for question in sorted(_RAREST_FIRST, key=lambda question: not _is_due(question, now, pace)):
        if _claim_of(question, now, pace) in claims and (premise := question.arises(now)):
            task = question.build(premise, now.random)
            suits = question.classic or now.learner.aim.suits(*question.tests(task), now.random)
            if suits and now.random.random() < _eagerness(question, task, now, pace, amount):
                return task
    return None


def _claims(now: Situation, pace: Pace, amount: Amount) -> list[Claim]:
    """What the rest of this round's questions are kept for, the most pressing first."""
    classics: list[Claim] = ["classic" for q in QUESTIONS.values() if _is_due(q, now, pace)]
    if amount == "some" and now.learner.rounds == 0:
        return classics[: max(FIRST_ROUND_LIMIT - len(pace.round), 0)]
    most = 0 if now.cast.pip is None else MOST_FOR_WEAK_NUMBERS[amount]  # They need Pip's cards.
    pips: list[Claim] = ["pips-count"] if _pip_may_count(now, pace) else []
    weak: list[Claim] = ["weak number"] * most
    asked = pace.times(*NUMBER_SKILLS)
    priorities: list[Claim] = [
        *weak[asked:FIRST_FOR_WEAK_NUMBERS],
        *classics,
        *pips,
        *weak[max(asked, FIRST_FOR_WEAK_NUMBERS) :],
    ]
    free = ROUND_LIMIT[amount] - len(pace.round)
    return [*priorities, "any"] if free > len(priorities) or now.dealer_draw else priorities[:free]


def _pip_may_count(now: Situation, pace: Pace) -> bool:
    can_catch_him = Range("counting", ROW) in now.shown_by_all and now.cast.pip is not None
    is_time = now.learner.rounds - now.learner.pip_counted_in >= PIP_COUNTS_EVERY
    return can_catch_him and is_time and not pace.times(PIPS_COUNT)


def _claim_of(question: Question, now: Situation, pace: Pace) -> Claim | None:
    learner = now.learner
    is_early = question.from_level > learner.level and not learner.aim.is_at(question.strand)
    is_unheard = question.heard_only and (learner.missed_hear or not now.sound)
    if is_early or is_unheard or _rests(question, learner):
        return None
    if _is_due(question, now, pace):
        return "classic"
    if question.id == PIPS_COUNT:
        return "pips-count"
    if question.id in NUMBER_SKILLS:
        return "weak number" if pace.times(question.id) < question.most_a_round else None
    return "any" if question.scored and not pace.times(question.id) else None


def _is_due(question: Question, now: Situation, pace: Pace) -> bool:
    is_asked_here = question.classic and question.from_level <= now.learner.level
    return is_asked_here and question.id not in pace.heard and not _rests(question, now.learner)


def _rests(question: Question, learner: Learner) -> bool:
    """A classic that a child has outgrown. One that tests nothing is outgrown once it is heard."""
    last, strand = learner.last_asked.get(question.id), question.strand
    if not question.classic or not last or learner.sessions <= FIRST_SESSIONS:
        return False
    is_outgrown = strand is None or RANGES_OF[strand][-1] in learner.aim.shown
    return is_outgrown and learner.sessions - last < OUTGROWN_ONCE_IN


def _eagerness(question: Question, task: Task, now: Situation, pace: Pace, amount: Amount) -> float:
    if not question.frequent or now.dealer_draw or (pace.rounds and _is_due(question, now, pace)):
        return 1
    if question.id not in NUMBER_SKILLS:
        is_wanted = _is_due(question, now, pace) or now.learner.aim.is_at(question.strand)
        return EAGERNESS_IF_WANTED if is_wanted else EAGERNESS[amount]
    asked, bot_turns = pace.times(*NUMBER_SKILLS), pace.turns // now.cast.seats
    if asked < FIRST_FOR_WEAK_NUMBERS and bot_turns >= PATIENT_TURNS + asked:
        return 1
    if amount == "some" and task.number not in now.weakest[:WEAKEST]:
        return 0
    if now.view.hand is not None:
        return 1
    # Asked before Pip draws, it has to leave some turns to a question about the card he gets.
    missed = task.number in now.learner.missed_numbers
    return EAGERNESS_FOR_A_MISSED_NUMBER if missed else EAGERNESS_FOR_A_NUMBER
