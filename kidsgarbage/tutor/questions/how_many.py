"""How many of your cards are showing?"""

from random import Random

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ..speech import Line, Speech, count_spots
from ..taps import NumberTap
from ..task import Task
from .question import Premise, Question, about
from .situation import Situation


class HowMany(Question):
    id = "how-many"
    title = "How many cards are showing?"
    short_title = "How many"
    layout = "strip"
    balanced = True
    sketch = "board"
    standard = "K.CC.B.5"
    activity = "scatter some counters, move each aside as it is counted, and ask how many"

    def arises(self, now: Situation) -> Premise | None:
        view, size = now.view, now.view.size(now.seat)
        if not now.placed or view.spots_for(view.hand) or size < ROW:
            return None
        # A board stays nearly full for many turns, so those counts are wished for less.
        weights = {NumberTap(count): 1.0 if count < 8 else 0.7 for count in range(1, size)}
        wished = now.wishes(self.id, weights, size // ROW)
        return about(now) if NumberTap(len(view.showing(now.seat))) in wished else None

    def build(self, premise: Premise, random: Random) -> Task:
        view, seat = premise.view, premise.seat
        return self.number_task(premise, NUMBERS[: view.size(seat)], len(view.showing(seat)))

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("how-many"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("you-tapped", tapped), Line("how-many-look"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("count-with-me"), *count_spots(task.seat, view.showing(task.seat)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("showing", task.number), Line("tap-number", task.number))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("showing", task.number))
