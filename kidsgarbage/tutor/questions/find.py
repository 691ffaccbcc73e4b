"""Finding a numeral that Pip says aloud."""

from dataclasses import replace

from ...game.cards import NUMBERS, ROW, row_of
from ...game.view import View
from ..speech import Line, Speech, count_along
from ..task import Task
from .question import Moment, Question, answers


class Find(Question):
    id = "find"
    title = "Finding a numeral that Pip says"
    short_title = "Find a numeral"
    layout = "cards"
    heard_only = True
    frequent = True
    activity = "spread the cards 1 to 10 face up, say a number, and let the child grab it"

    def pose(self, moment: Moment) -> Task | None:
        pip, size = moment.cast.pip, moment.view.size(moment.seat)
        if pip is None or not moment.turn_begins(pip) or size < ROW:
            return None
        hoped = next((n for n in moment.weakest if n in moment.view.face_down(pip)), None)
        if hoped is None:
            return None
        task = self.task(moment, moment.random.sample(NUMBERS[:size], size), hoped)
        rivals = [n for n in row_of(hoped) if n <= size]
        return replace(task, number=hoped, row_chance=1 / len(rivals))

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("find", task.number),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("that-is", tapped, lights=task.taps[-1:]), Line("find-again", task.number))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("count-with-me"), *count_along(answers(NUMBERS[: task.target])))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("this-is", task.number), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("this-is", task.number))
