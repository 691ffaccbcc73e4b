"""How many of your cards are showing?"""

from dataclasses import replace

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ..speech import Line, Speech, count_spots
from ..task import Task
from .question import Moment, Question


class HowMany(Question):
    id = "how-many"
    title = "How many cards are showing?"
    short_title = "How many"
    layout = "strip"
    balanced = True
    standard = "K.CC.B.5"
    activity = "scatter some counters, move each aside as it is counted, and ask how many"

    def pose(self, moment: Moment) -> Task | None:
        view, size = moment.view, moment.view.size(moment.seat)
        if not moment.placed or view.spots_for(view.hand) or size < ROW:
            return None
        showing = len(view.showing(moment.seat))
        # A board stays nearly full for many turns, so those counts are wished for less.
        weights = {count: 1.0 if count < 8 else 0.7 for count in range(1, size)}
        if showing not in moment.wishes(self.id, weights, size // ROW):
            return None
        return replace(self.task(moment, NUMBERS[:size], showing), number=showing)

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
