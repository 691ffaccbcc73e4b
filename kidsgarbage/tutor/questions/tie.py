"""Can this game end in a tie? How?"""

from dataclasses import replace
from random import Random

from ...game.moves import Placed
from ...game.view import View
from ..speech import Line, Speech, spot_light
from ..taps import Button
from ..task import Task
from .question import Premise, Question, about
from .situation import Situation


class Tie(Question):
    id = "tie"
    title = "Can this game end in a tie?"
    short_title = "A tie"
    layout = "compare"
    classic = True
    how = "thumbs"
    scored = False
    last_hint = 1
    sketch = "boards"
    talk_about = "How?"

    def arises(self, now: Situation) -> Premise | None:
        view = now.view
        finishing = any(isinstance(event, Placed) and event.finished for event in now.events)
        on_last_card = view.rules.format == "countdown" and min(map(len, view.boards)) == 1
        return about(now) if finishing and len(view.finished) == 1 and not on_last_card else None

    def build(self, premise: Premise, random: Random) -> Task:
        return replace(self.task(premise, (Button.YES, Button.NO), Button.YES), chance=1.0)

    def ask(self, task: Task, view: View) -> Speech:
        countdown = view.rules.format == "countdown"
        return (Line("can-tie-round" if countdown else "can-tie"),)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("it-can"), _how(view), Line("tap-yes"))

    show = tell

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.tell(task, view)

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"),) if task.misses else (Line("yes"), _how(view))


def _how(view: View) -> Line:
    chasing = (seat for seat in range(len(view.boards)) if seat not in view.finished)
    nearest = min(chasing, key=lambda seat: len(view.face_down(seat)))
    gaps = tuple(spot_light(nearest, spot) for spot in view.face_down(nearest))
    return Line("tie-how-reveal" if view.revealing else "tie-how", lights=gaps, pause=True)
