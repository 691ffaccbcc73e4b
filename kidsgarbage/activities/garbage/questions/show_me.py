"""The child's turn to show how. Their touches are the answer, and one button ends it."""

from dataclasses import replace
from random import Random
from typing import ClassVar

from ....game.view import View
from ....learning.levels import Support
from ....pieces.taps import Button
from ....speech.sentences import Line, Speech
from ..tasks.task import Task
from .question import Premise, Question
from .situation import Situation


class ShowMe(Question):
    scored = False
    paced = False
    sketch = "boards"
    how = "done-how"
    after_counting = "tap-done"
    counts_along: ClassVar[bool] = False

    def arises(self, now: Situation) -> None:
        """It only ever follows another question."""

    def build(self, premise: Premise, random: Random) -> Task:
        task = self.task(premise, (Button.YES,), Button.YES)
        support = Support(counts_along=self.counts_along)
        return replace(task, support=support, drawing=premise.drawing)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.ask(task, view)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-done"),)
