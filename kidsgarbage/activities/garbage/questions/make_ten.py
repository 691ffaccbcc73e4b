"""How many more make 10?"""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS
from ....game.view import View
from ....languages import N_
from ....learning.levels import Support
from ....learning.strands import Strand
from ....pieces.taps import NumberTap
from ....speech.sentences import Line, Speech, count_spots
from ...topic import Sign
from ..tasks.task import Task
from .question import Premise, Question, about, spots_as_things
from .situation import Situation

TEN = len(NUMBERS)


class MakeTen(Question):
    id = "make-ten"
    strand = "adding"
    title = N_("How many more make 10?")
    layout = "strip"
    from_level = 4
    balanced = True
    plain_cards = True
    how = "make-ten-how"
    after_counting = "now-its-numeral"
    sketch = "board"

    def arises(self, now: Situation) -> Premise | None:
        if now.ended_turn is None or now.view.size(now.seat) != TEN:
            return None
        hiding = len(now.view.face_down(now.seat))
        wished = now.wishes(self.id, {NumberTap(count): 1.0 for count in range(1, TEN)})
        return about(now, hiding, TEN - hiding) if NumberTap(hiding) in wished else None

    def build(self, premise: Premise, random: Random) -> Task:
        task = self.number_task(premise, NUMBERS, premise.number)
        return replace(task, support=Support(counts_along=premise.counts_along))

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        return self.strand, TEN

    def things(self, task: Task, view: View) -> tuple[str, ...]:
        return spots_as_things(task.seat, view.face_down(task.seat))

    def sign(self, task: Task) -> Sign:
        return (f"numeral-{task.given}", "plus", "hiding", "equals", f"numeral-{TEN}")

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("showing", task.given), Line("make-ten"))

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("you-tapped", tapped), Line("make-ten-look"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("count-with-me"), *count_spots(task.seat, view.face_down(task.seat)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("more-makes-ten", task.number), Line("now-find", task.number))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("more-makes-ten", task.number))
