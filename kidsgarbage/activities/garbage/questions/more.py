"""A card arrives as two groups. Which has more?"""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS
from ....game.view import View
from ....languages import N_
from ....learning.strands import Strand
from ....learning.tries import MORE
from ....pieces.taps import NumberTap, number_of
from ....speech.sentences import Line, Speech, tap_lights, total_of
from ...cards.options import two_groups
from ...topic import WHICH_IS_FEWER, WHICH_IS_MORE, Sign
from ..tasks.task import Task
from .question import CLOSE, CardQuestion, Premise, about
from .situation import Situation

FAR = 4
# How far a child has to have come for each step.
CLOSER_FROM, CLOSEST_FROM, FEWER_FROM = 2, 4, 6


class More(CardQuestion):
    """Its task's number is the larger amount, and its answer is the card's."""

    id = MORE
    strand = "comparing"
    title = N_("Which side has more, or fewer?")
    frames_choices = True

    def arises(self, now: Situation) -> Premise:
        card, learner, random = now.view.hand or 0, now.learner, now.random
        steps = learner.compared_right if learner.aim.suits(self.strand, card, random) else 0
        gap = FAR if steps < CLOSER_FROM else 2 if steps < CLOSEST_FROM else random.randint(1, 2)
        # Only Pip's words say that fewer is wanted for a change.
        may_turn = steps >= FEWER_FROM and now.sound and not learner.missed_hear
        other = card + gap
        fits = other in NUMBERS and learner.aim.suits(self.strand, other, random)
        if not (may_turn and fits and now.drawing.is_counted and random.random() < 0.5):
            other = max(card - gap, 1)
        return replace(about(now, card, other), drawing=now.drawing)

    def build(self, premise: Premise, random: Random) -> Task:
        card, other = premise.number, premise.given
        choices = random.sample((NumberTap(card), NumberTap(other)), 2)
        groups = two_groups(premise.drawing, other, random) if premise.drawing.is_counted else {}
        task = self.task(premise, groups or choices, NumberTap(card))
        options = tuple(groups.values())
        return replace(task, number=max(card, other), given=min(card, other), options=options)

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        """Far apart, they are told at a glance, and are as easy as the smallest numbers."""
        return self.strand, task.target if task.target - (task.given or 0) <= CLOSE else 1

    def sign(self, task: Task) -> Sign:
        return WHICH_IS_MORE if _wanted(task) == "more" else WHICH_IS_FEWER

    def ask(self, task: Task, view: View) -> Speech:
        return (Line(_wanted(task) if task.options else "bigger"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        that = "that-has-fewer" if _wanted(task) == "more" else "that-has-more"
        said = Line(that) if task.options else Line("is-smaller", tapped)
        return (replace(said, lights=tap_lights(task.taps[-1:])), *self.ask(task, view))

    def show(self, task: Task, view: View) -> Speech:
        totals = (
            replace(total_of(number_of(tap) or 0, "dot"), lights=tap_lights([tap]))
            for tap in task.choices
        )
        return (*totals, *self.ask(task, view))

    def tell(self, task: Task, view: View) -> Speech:
        this = Line(f"this-has-{_wanted(task)}") if task.options else Line("is-bigger", task.number)
        return (this, Line("tap-it"))


def _wanted(task: Task) -> str:
    return "more" if number_of(task.answers[0]) == task.number else "fewer"
