"""How many more make 10?"""

from dataclasses import replace

from ...game.cards import NUMBERS
from ...game.view import View
from ..speech import Line, Speech, count_spots
from ..task import Task
from .question import Moment, Question

TEN = len(NUMBERS)


class MakeTen(Question):
    id = "make-ten"
    title = "How many more make 10?"
    short_title = "Make 10"
    layout = "strip"
    from_level = 4
    balanced = True
    standard = "K.OA.A.4"
    activity = "put some counters on a ten-frame, and ask how many more will fill it"

    def pose(self, moment: Moment) -> Task | None:
        if moment.ended_turn is None or moment.view.size(moment.seat) != TEN:
            return None
        showing = len(moment.view.showing(moment.seat))
        if TEN - showing not in moment.wishes(self.id, dict.fromkeys(range(1, TEN), 1.0)):
            return None
        task = self.task(moment, NUMBERS, TEN - showing)
        return replace(task, number=TEN - showing, given=showing)

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("showing", task.given), Line("make-ten"))

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("you-tapped", tapped), Line("make-ten-look"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("count-with-me"), *count_spots(task.seat, view.face_down(task.seat)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("more-makes-ten", task.number), Line("tap-number", task.number))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("more-makes-ten", task.number))
