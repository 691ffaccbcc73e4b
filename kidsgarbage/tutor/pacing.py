"""Whether to ask a question now, and which. It has to stay a card game, not become a quiz."""

from dataclasses import dataclass, replace
from typing import Literal

from .questions import QUESTIONS
from .questions.question import Question
from .questions.situation import Situation
from .skills import NUMBER_SKILLS
from .task import Task

Amount = Literal["some", "lots", "off"]

FIRST_ROUND_LIMIT = 3
ROUND_LIMIT = {"some": 6, "lots": 14, "off": 0}
KEPT_FOR_WEAK_NUMBERS = {"some": 3, "lots": 5, "off": 0}
EAGERNESS = {"some": 0.12, "lots": 0.25}
"""How often a frequent question takes its now."""
LEAST_FOR_WEAK_NUMBERS = 2
WEAK = 4
"""How many of a child's numbers count as their weakest."""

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
    asked_this_turn: bool = False

    def after_asking(self, task: Task) -> "Pace":
        asked = (*self.round, Asked(task.skill, task.seat, task.number))
        return replace(self, heard=self.heard | {task.skill}, round=asked, asked_this_turn=True)

    def next_turn(self) -> "Pace":
        return replace(self, turns=self.turns + 1, asked_this_turn=False)

    def next_round(self) -> "Pace":
        return Pace(self.heard, self.rounds)

    def has_room(self, amount: Amount) -> bool:
        return not self.asked_this_turn and len(self.round) < ROUND_LIMIT[amount]

    def times(self, *kinds: str) -> int:
        return sum(asked.skill in kinds for asked in self.round)


def choose_question(now: Situation, pace: Pace, amount: Amount) -> Task | None:
    """For a pace that has room."""
    for question in _with_a_slot(now, pace, amount):
        premise = question.arises(now) if now.sound or not question.heard_only else None
        task = premise and question.build(premise, now.random)
        if task and _is_worth_asking(task, now, pace, amount):
            return task
    return None


def _is_due(question: Question, pace: Pace) -> bool:
    return question.classic and question.id not in pace.heard


def _with_a_slot(now: Situation, pace: Pace, amount: Amount) -> list[Question]:
    """Slots go first to weak numbers, then to classics not yet heard, then to the rest."""
    level, first_round = now.learner.level, amount == "some" and now.learner.rounds == 0
    free = (FIRST_ROUND_LIMIT if first_round else ROUND_LIMIT[amount]) - len(pace.round)
    if free <= 0:
        return []
    due = [question for question in _RAREST_FIRST if _is_due(question, pace)]
    if first_round:
        return due
    asked = [question.skill for question in pace.round]
    for_weak = pace.times(*NUMBER_SKILLS) if now.cast.pip is not None else ROUND_LIMIT[amount]
    owed_to_weak = max(0, LEAST_FOR_WEAK_NUMBERS - for_weak)
    kept_for_weak = max(0, KEPT_FOR_WEAK_NUMBERS[amount] - for_weak)
    # The classics can share out a sitting's first two rounds.
    kept_for_due = len(due) if pace.rounds else len(due) // 2

    def has_a_slot(question: Question) -> bool:
        if question.id in NUMBER_SKILLS:
            return bool(owed_to_weak or (kept_for_weak and free > kept_for_due))
        spare = free > kept_for_weak + kept_for_due + question.classic or bool(now.dealer_draw)
        return question.scored and question.id not in asked and spare

    others = [q for q in _RAREST_FIRST if q.from_level <= level and q not in due and has_a_slot(q)]
    return (due if free > owed_to_weak else []) + others


def _is_worth_asking(task: Task, now: Situation, pace: Pace, amount: Amount) -> bool:
    if task.skill in NUMBER_SKILLS:
        return _practises_a_weak_number(task, now, pace, amount)
    question = QUESTIONS[task.skill]
    if not question.frequent or now.dealer_draw:
        return True
    return now.random.random() < (0.7 if _is_due(question, pace) else EAGERNESS[amount])


def _practises_a_weak_number(task: Task, now: Situation, pace: Pace, amount: Amount) -> bool:
    bot_turns = pace.turns // now.cast.seats
    so_far = pace.times(*NUMBER_SKILLS)
    if so_far < LEAST_FOR_WEAK_NUMBERS and bot_turns >= 2 + so_far:
        return True
    # `find` comes first in Pip's turn, so it has to leave some turns to `help-pip`.
    missed = now.learner.sureness[task.target - 1] < 0
    holds_back = task.skill == "find" and now.random.random() < (0.1 if missed else 0.4)
    weak = amount == "lots" or task.number in now.weakest[:WEAK]
    return weak and not holds_back
