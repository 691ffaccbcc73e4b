"""Whether to ask a question now, and which. It has to stay a card game, not become a quiz."""

from dataclasses import dataclass, replace
from typing import Literal

from .questions import QUESTIONS
from .questions.question import Moment, Question
from .task import Task
from .tries import NUMBER_SKILLS

Amount = Literal["some", "lots", "off"]

FIRST_ROUND_LIMIT = 3
ROUND_LIMIT = {"some": 6, "lots": 14, "off": 0}
KEPT_FOR_WEAK_NUMBERS = {"some": 3, "lots": 5, "off": 0}
EAGERNESS = {"some": 0.12, "lots": 0.25}
"""How often a frequent question takes its moment."""
LEAST_FOR_WEAK_NUMBERS = 2
WEAK = 4
"""How many of a child's numbers count as their weakest."""


@dataclass(frozen=True)
class Asked:
    kind: str
    seat: int
    number: int | None


@dataclass(frozen=True)
class Pace:
    sitting: frozenset[str] = frozenset()
    """The questions asked since the players sat down."""
    rounds: int = 0
    """The rounds finished since then."""
    round: tuple[Asked, ...] = ()
    turns: int = 0
    asked_this_turn: bool = False

    def after_asking(self, task: Task) -> "Pace":
        asked = (*self.round, Asked(task.kind, task.seat, task.number))
        return replace(self, sitting=self.sitting | {task.kind}, round=asked, asked_this_turn=True)

    def next_turn(self) -> "Pace":
        return replace(self, turns=self.turns + 1, asked_this_turn=False)

    def next_round(self) -> "Pace":
        return Pace(self.sitting, self.rounds)

    def times(self, *kinds: str) -> int:
        return sum(asked.kind in kinds for asked in self.round)


def choose_question(moment: Moment, pace: Pace, amount: Amount) -> Task | None:
    first_round = amount == "some" and moment.learner.rounds == 0
    free = (FIRST_ROUND_LIMIT if first_round else ROUND_LIMIT[amount]) - len(pace.round)
    if free <= 0 or pace.asked_this_turn:
        return None
    suitable = [
        question
        for question in QUESTIONS.values()
        if question.from_level <= moment.learner.level
        and (question.classic or not first_round)
        and (moment.sound or not question.heard_only)
    ]
    # The rarer a question's moment, the sooner it gets its say.
    for question in sorted(suitable, key=lambda q: (not _is_due(q, pace), q.frequent)):
        if not _has_a_slot(question, moment, pace, amount, free, first_round):
            continue
        task = question.pose(moment)
        if task and _is_worth_asking(task, moment, pace, amount):
            return task
    return None


def _is_due(question: Question, pace: Pace) -> bool:
    return question.classic and question.id not in pace.sitting


def _has_a_slot(
    question: Question, moment: Moment, pace: Pace, amount: Amount, free: int, first_round: bool
) -> bool:
    """Slots go first to weak numbers, then to classics not yet heard, then to the rest."""
    if first_round:
        return _is_due(question, pace)
    if moment.dealer_draw:
        return True
    for_weak = pace.times(*NUMBER_SKILLS) if moment.cast.pip is not None else ROUND_LIMIT[amount]
    owed_to_weak = max(0, LEAST_FOR_WEAK_NUMBERS - for_weak)
    due = sum(_is_due(other, pace) for other in QUESTIONS.values())
    if pace.rounds == 0:  # The classics can share out a sitting's first two rounds.
        due //= 2
    if question.id in NUMBER_SKILLS:
        return bool(owed_to_weak) or (for_weak < KEPT_FOR_WEAK_NUMBERS[amount] and free > due)
    if _is_due(question, pace):
        return free > owed_to_weak
    kept = max(0, KEPT_FOR_WEAK_NUMBERS[amount] - for_weak) + due + question.classic
    return question.scored and not pace.times(question.id) and free > kept


def _is_worth_asking(task: Task, moment: Moment, pace: Pace, amount: Amount) -> bool:
    if task.kind in NUMBER_SKILLS:
        return _practises_a_weak_number(task, moment, pace, amount)
    question = QUESTIONS[task.kind]
    if not question.frequent or moment.dealer_draw:
        return True
    return moment.random.random() < (0.7 if _is_due(question, pace) else EAGERNESS[amount])


def _practises_a_weak_number(task: Task, moment: Moment, pace: Pace, amount: Amount) -> bool:
    bot_turns = pace.turns // moment.cast.seats
    so_far = pace.times(*NUMBER_SKILLS)
    if so_far < LEAST_FOR_WEAK_NUMBERS and bot_turns >= 2 + so_far:
        return True
    # `find` comes first in Pip's turn, so it has to leave some turns to `help-pip`.
    holds_back = task.kind == "find" and moment.random.random() < 0.4
    weak = amount == "lots" or task.number in moment.weakest[:WEAK]
    return weak and not holds_back
