"""Top row or bottom row?"""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS, ROW
from ....game.view import View
from ....languages import N_
from ....learning.levels import Support
from ....pieces.taps import Button
from ....speech.sentences import Line, Speech, count_to, tap_lights
from ..tasks.task import Task
from .question import Premise, Question, about
from .situation import Situation


class WhichRow(Question):
    id = "row"
    strand = "order"
    title = N_("Top row or bottom row?")
    layout = "rows"
    classic = True
    frequent = True
    shows_spot = False
    sketch = "number"

    def arises(self, now: Situation) -> Premise | None:
        view, card = now.view, now.view.hand
        if view.turn != now.seat or card is None or card not in NUMBERS:
            return None
        if not view.spots_for(card) or now.drawing.is_counted or now.card_asks:
            return None
        # A short bottom row comes up less often, so pass over as many top-row cards.
        bottom_spots = view.size(now.seat) - ROW
        if card <= ROW and now.random.random() >= bottom_spots / ROW:
            return None
        return about(now, card)

    def build(self, premise: Premise, random: Random) -> Task:
        right = Button.TOP if premise.number <= ROW else Button.BOTTOM
        task = self.task(premise, (Button.TOP, Button.BOTTOM), right)
        support = Support(named=premise.level.names_in_questions)
        return replace(task, number=premise.number, support=support)

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("row", task.number) if task.support.named else Line("row-unnamed"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        wrong_row = "row-bottom" if task.target <= ROW else "row-top"
        return (Line(wrong_row, lights=tap_lights(task.taps[-1:])), Line("you-have", task.number))

    def show(self, task: Task, view: View) -> Speech:
        return count_to(task.seat, task.target)

    def tell(self, task: Task, view: View) -> Speech:
        return (_its_row(task), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        if not task.support.named:  # The child may still have to read the card.
            return (Line("yes"),)
        return (Line("yes"), _its_row(task))


def _its_row(task: Task) -> Line:
    return Line("in-top" if task.target <= ROW else "in-bottom", task.number)
