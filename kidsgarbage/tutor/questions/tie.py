"""Can this game end in a tie? How?"""

from ...game.moves import Placed
from ...game.view import View
from ..speech import Line, Speech, spot_light
from ..task import Task
from .question import Moment, Question


class Tie(Question):
    """Either answer is welcome, so the ladder is never climbed."""

    id = "tie"
    title = "Can this game end in a tie?"
    short_title = "A tie"
    layout = "compare"
    classic = True
    how = "thumbs"
    scored = False
    talk_about = "How?"

    def pose(self, moment: Moment) -> Task | None:
        view = moment.view
        finishing = any(isinstance(event, Placed) and event.finished for event in moment.events)
        on_last_card = view.rules.format == "countdown" and min(map(len, view.boards)) == 1
        if not finishing or len(view.finished) > 1 or on_last_card:
            return None
        return self.task(moment, ("yes", "no"), "yes", "no")

    def ask(self, task: Task, view: View) -> Speech:
        countdown = view.rules.format == "countdown"
        return (Line("can-tie-round" if countdown else "can-tie"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.ask(task, view)

    def show(self, task: Task, view: View) -> Speech:
        chasing = (seat for seat in range(len(view.boards)) if seat not in view.finished)
        nearest = min(chasing, key=lambda seat: len(view.face_down(seat)))
        gaps = tuple(spot_light(nearest, spot) for spot in view.face_down(nearest))
        return (Line("tie-how-reveal" if view.revealing else "tie-how", lights=gaps, pause=True),)

    tell = show

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("lets-see"), *self.show(task, view))
