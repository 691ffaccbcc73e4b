"""Finding a numeral that Pip says aloud."""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS, ROW, row_of
from ....game.view import View
from ....languages import N_
from ....learning.tries import FIND
from ....speech.sentences import Line, Speech, tap_lights
from ...topic import BY_EAR, Sign
from ..tasks.task import Task
from .question import Premise, Question, about, count_numerals
from .situation import Situation


class Find(Question):
    id = FIND
    strand = "numerals"
    title = N_("Finding a numeral that Pip says")
    layout = "strip"
    plain_cards = True
    most_a_round = 2
    heard_only = True
    frequent = True
    sketch = "choices"

    def arises(self, now: Situation) -> Premise | None:
        pip = now.cast.pip
        if pip is None or not now.turn_begins(pip) or now.view.size(now.seat) < ROW:
            return None
        wanted = set(now.view.face_down(pip)) - {now.view.garbage}
        suited = (n for n in now.weakest if now.learner.aim.suits(self.strand, n, now.random))
        hoped = next((number for number in suited if number in wanted), None)
        return about(now, hoped) if hoped else None

    def build(self, premise: Premise, random: Random) -> Task:
        size = premise.view.size(premise.seat)
        task = self.number_task(premise, random.sample(NUMBERS[:size], size), premise.number)
        return replace(task, row_chance=1 / sum(n <= size for n in row_of(premise.number)))

    def sign(self, task: Task) -> Sign:
        return BY_EAR

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("find", task.number),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (
            Line("that-is", tapped, lights=tap_lights(task.taps[-1:])),
            Line("find-again", task.number),
        )

    def show(self, task: Task, view: View) -> Speech:
        return (Line("count-with-me"), *count_numerals(task.target))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("this-is", task.number), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("this-is", task.number))
