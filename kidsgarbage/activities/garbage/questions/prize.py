"""Which of two presents? Either is right."""

from dataclasses import replace
from random import Random

from ....game.view import View
from ....speech.sentences import Line, Speech
from ...cards.options import one_of_each
from ...topic import Sign
from ..tasks.task import Task
from .question import Premise, Question
from .situation import Situation


class PickPrize(Question):
    id = "prize"
    layout = "options"
    paced = False
    scored = False
    sequel = "go on"

    def arises(self, now: Situation) -> None:
        """It ends every round, whatever the pacing."""

    def build(self, premise: Premise, random: Random) -> Task:
        kinds = one_of_each(premise.kinds)
        return replace(self.task(premise, kinds, *kinds), options=tuple(kinds.values()))

    def sign(self, task: Task) -> Sign:
        return ("present", "asked")

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("pick-prize"),)

    tell = show = praise = ask

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.ask(task, view)
