"""How many of your cards are showing?"""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS, ROW
from ....game.view import View
from ....languages import N_
from ....learning.levels import Support
from ....pieces.taps import NumberTap
from ....speech.sentences import Line, Speech, count_spots, total_of
from ...topic import Sign
from ..tasks.task import Task
from .question import Premise, Question, about, spots_as_things
from .situation import Situation


class HowMany(Question):
    id = "how-many"
    strand = "counting"
    title = N_("How many cards are showing?")
    layout = "strip"
    balanced = True
    plain_cards = True
    how = "how-many-how"
    after_counting = "now-its-numeral"
    sketch = "board"

    def arises(self, now: Situation) -> Premise | None:
        view, size = now.view, now.view.size(now.seat)
        if not now.placed or view.spots_for(view.hand) or size < ROW:
            return None
        # A board stays nearly full for many turns, so those counts are wished for less.
        weights = {NumberTap(count): 1.0 if count < 8 else 0.7 for count in range(1, size)}
        wished = now.wishes(self.id, weights, size // ROW)
        showing = len(view.showing(now.seat))
        return about(now, showing) if NumberTap(showing) in wished else None

    def build(self, premise: Premise, random: Random) -> Task:
        view, seat = premise.view, premise.seat
        task = self.number_task(premise, NUMBERS[: view.size(seat)], len(view.showing(seat)))
        return replace(task, support=Support(counts_along=premise.counts_along))

    def things(self, task: Task, view: View) -> tuple[str, ...]:
        return spots_as_things(task.seat, view.showing(task.seat))

    def sign(self, task: Task) -> Sign:
        return ("showing", "equals", "asked")

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("how-many"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("you-tapped", tapped), Line("how-many-look"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("count-with-me"), *count_spots(task.seat, view.showing(task.seat)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("showing", task.number), Line("now-find", task.number))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), total_of(task.target, "card"))
