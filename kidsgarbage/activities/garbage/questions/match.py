"""A card arrives as a numeral that Pip doesn't name. Which amount is it?"""

from dataclasses import replace
from random import Random

from ....game.view import View
from ....languages import N_
from ....learning.levels import Support
from ....learning.tries import MATCH
from ....speech.sentences import Line, Speech, tap_lights, total_of
from ...cards.options import amounts_for
from ...topic import Sign, how_many_is
from ..tasks.task import Task
from .question import CardQuestion, Premise, about
from .situation import Situation


class Match(CardQuestion):
    id = MATCH
    strand = "numerals"
    title = N_("Matching a numeral to its amount")
    names_card = True

    def arises(self, now: Situation) -> Premise:
        return replace(about(now, now.view.hand or 0), brief=now.learner.knows_move(self.id))

    def build(self, premise: Premise, random: Random) -> Task:
        amounts = amounts_for(premise.number, random)
        task = self.option_task(premise, amounts, premise.number)
        return replace(
            task, number=premise.number, support=Support(named=False, brief=premise.brief)
        )

    def sign(self, task: Task) -> Sign:
        return how_many_is(task.target)

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("match"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("that-is", tapped, lights=tap_lights(task.taps[-1:])), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("you-have", task.number), Line("match-way"))

    def tell(self, task: Task, view: View) -> Speech:
        return (total_of(task.target, "dot"), Line("tap-it"))
