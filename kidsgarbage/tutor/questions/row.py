"""Top row or bottom row?"""

from dataclasses import replace

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ..levels import Support
from ..speech import Line, Speech, count_to
from ..task import Task
from .question import Moment, Question


class Row(Question):
    id = "row"
    title = "Top row or bottom row?"
    short_title = "Which row"
    layout = "rows"
    classic = True
    frequent = True
    activity = "fill a ten-frame with counters, and ask whether a number reaches the bottom row"

    def pose(self, moment: Moment) -> Task | None:
        view, card = moment.view, moment.view.hand
        if view.turn != moment.seat or card is None or card not in NUMBERS:
            return None
        if not view.spots_for(card):
            return None
        # A short bottom row comes up less often, so pass over as many top-row cards.
        bottom_spots = view.size(moment.seat) - ROW
        if card <= ROW and moment.random.random() >= bottom_spots / ROW:
            return None
        task = self.task(moment, ("top", "bottom"), "top" if card <= ROW else "bottom")
        return replace(task, number=card, support=Support(named=moment.learner.level < 4))

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("row", task.number) if task.support.named else Line("row-unnamed"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        wrong_row = "row-bottom" if task.target <= ROW else "row-top"
        return (Line(wrong_row, lights=task.taps[-1:]), Line("you-have", task.number))

    def show(self, task: Task, view: View) -> Speech:
        return count_to(task.seat, task.target)

    def tell(self, task: Task, view: View) -> Speech:
        return (_its_row(task), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        if not task.support.named:  # At level 5 the child still has to read the card.
            return (Line("yes"),)
        return (Line("yes"), _its_row(task))


def _its_row(task: Task) -> Line:
    return Line("in-top" if task.target <= ROW else "in-bottom", task.number)
