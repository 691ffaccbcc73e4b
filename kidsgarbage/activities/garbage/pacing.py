"""Whether to ask a question now, and which. It has to stay a card game, not become a quiz."""

from dataclasses import dataclass, replace
from typing import Literal

from ...learning.tries import NUMBER_SKILLS
from .questions import QUESTIONS
from .questions.question import Question
from .questions.situation import Situation
from .tasks.task import Task

Amount = Literal["some", "lots", "off"]

Claim = Literal["weak number", "classic", "any"]
"""What one of a round's questions is kept for."""

ROUND_LIMIT = {"some": 5, "lots": 14, "off": 0}
FIRST_ROUND_LIMIT = 3
FIRST_FOR_WEAK_NUMBERS = 2
MOST_FOR_WEAK_NUMBERS = {"some": 3, "lots": 5, "off": 0}
FIRST_SESSIONS = 2
WEAKEST = 4
"""How many of a child's numbers count as their weak ones."""
PATIENT_TURNS = 2
"""How many of Pip's turns may pass in the hope of a weak number, before any number will do."""

# How often a question whose moment is frequent takes it.
EAGERNESS = {"some": 0.12, "lots": 0.25}
EAGERNESS_OF_A_CLASSIC = 0.7
EAGERNESS_FOR_A_MISSED_NUMBER = 0.9
EAGERNESS_FOR_A_NUMBER = 0.6

_RAREST_FIRST = sorted(QUESTIONS.values(), key=lambda question: question.frequent)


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
    missed_before: tuple[int, int] | None = None
    """The step and the misses of the task that was waiting when they sat down."""

    def misses_at(self, task: Task) -> int:
        """In this sitting."""
        step, misses = self.missed_before or (None, 0)
        return task.misses - (misses if step == task.step else 0)

    def after_asking(self, task: Task) -> "Pace":
        asked = (*self.round, Asked(task.skill, task.seat, task.number))
        return replace(self, heard=self.heard | {task.skill}, round=asked, asked_this_turn=True)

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
            if now.random.random() < _eagerness(question, task, now, pace, amount):
                return task
    return None


def _claims(now: Situation, pace: Pace, amount: Amount) -> list[Claim]:
    """What the rest of this round's questions are kept for, the most pressing first."""
    classics: list[Claim] = ["classic" for q in QUESTIONS.values() if _is_due(q, now, pace)]
    if amount == "some" and now.learner.rounds == 0:
        return classics[: max(FIRST_ROUND_LIMIT - len(pace.round), 0)]
    most = 0 if now.cast.pip is None else MOST_FOR_WEAK_NUMBERS[amount]  # They need Pip's cards.
    weak: list[Claim] = ["weak number"] * most
    asked = pace.times(*NUMBER_SKILLS)
    priorities: list[Claim] = [
        *weak[asked:FIRST_FOR_WEAK_NUMBERS],
        *classics,
        *weak[max(asked, FIRST_FOR_WEAK_NUMBERS) :],
    ]
    free = ROUND_LIMIT[amount] - len(pace.round)
    return [*priorities, "any"] if free > len(priorities) or now.dealer_draw else priorities[:free]


def _claim_of(question: Question, now: Situation, pace: Pace) -> Claim | None:
    if question.from_level > now.learner.level or (question.heard_only and not now.sound):
        return None
    if _is_due(question, now, pace):
        return "classic"
    if question.id in NUMBER_SKILLS:
        return "weak number" if pace.times(question.id) < question.most_a_round else None
    return "any" if question.scored and not pace.times(question.id) else None


def _is_due(question: Question, now: Situation, pace: Pace) -> bool:
    sessions, last = now.learner.sessions, now.learner.last_asked.get(question.id)
    rests = last and sessions > FIRST_SESSIONS and sessions - last < question.once_in_sessions
    return question.classic and question.id not in pace.heard and not rests


def _eagerness(question: Question, task: Task, now: Situation, pace: Pace, amount: Amount) -> float:
    if not question.frequent or now.dealer_draw:
        return 1
    if question.id not in NUMBER_SKILLS:
        return EAGERNESS_OF_A_CLASSIC if _is_due(question, now, pace) else EAGERNESS[amount]
    asked, bot_turns = pace.times(*NUMBER_SKILLS), pace.turns // now.cast.seats
    if asked < FIRST_FOR_WEAK_NUMBERS and bot_turns >= PATIENT_TURNS + asked:
        return 1
    if amount == "some" and task.number not in now.weakest[:WEAKEST]:
        return 0
    if now.view.hand is not None:
        return 1
    # Asked before Pip draws, it has to leave some turns to a question about the card he gets.
    missed = now.learner.sureness[task.target - 1] < 0
    return EAGERNESS_FOR_A_MISSED_NUMBER if missed else EAGERNESS_FOR_A_NUMBER
