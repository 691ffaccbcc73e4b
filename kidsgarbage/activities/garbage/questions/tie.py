"""Can this game end in a tie? How?"""

from dataclasses import replace
from random import Random

from ....game.moves import Placed
from ....game.view import View
from ....languages import N_
from ....pieces.taps import Button
from ....speech.sentences import Line, Speech
from ...topic import Sign
from ..tasks.task import Task
from .question import Premise, Question, about, spots_as_things
from .show_me import ShowMe
from .situation import Situation


class Tie(Question):
    id = "tie"
    title = N_("Can this game end in a tie?")
    layout = "compare"
    from_level = 2
    classic = True
    how = "thumbs"
    scored = False
    last_hint = 1
    sketch = "boards"

    def arises(self, now: Situation) -> Premise | None:
        view = now.view
        if view.together:
            return None
        finishing = any(isinstance(event, Placed) and event.finished for event in now.events)
        on_last_card = view.rules.format == "countdown" and min(map(len, view.boards)) == 1
        return about(now) if finishing and len(view.finished) == 1 and not on_last_card else None

    def build(self, premise: Premise, random: Random) -> Task:
        return replace(self.task(premise, (Button.YES, Button.NO), Button.YES), chance=1.0)

    def sign(self, task: Task) -> Sign:
        return ("winner", "equals", "winner", "asked")

    def ask(self, task: Task, view: View) -> Speech:
        countdown = view.rules.format == "countdown"
        return (Line("can-tie-round" if countdown else "can-tie"),)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("it-can"), Line("tap-yes"))

    show = tell

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.tell(task, view)

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"),)

    def follow_up(self, task: Task, now: Situation) -> str:
        return TieHow.id


class TieHow(ShowMe):
    id = "tie-how"
    title = N_("How could it end in a tie?")
    layout = "compare"

    def boards(self, task: Task, view: View) -> list[int]:
        return [view.finished[0], _nearest(view)]

    def things(self, task: Task, view: View) -> tuple[str, ...]:
        return spots_as_things(_nearest(view), view.face_down(_nearest(view)))

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("tie-how"),)

    def show(self, task: Task, view: View) -> Speech:
        return (*self.praise(task, view), Line("done-how"))

    def praise(self, task: Task, view: View) -> Speech:
        key = "tie-if-reveal" if view.revealing else "tie-if"
        return (Line(key, lights=self.things(task, view)),)


def _nearest(view: View) -> int:
    chasing = (seat for seat in range(len(view.boards)) if seat not in view.finished)
    return min(chasing, key=lambda seat: len(view.face_down(seat)))
