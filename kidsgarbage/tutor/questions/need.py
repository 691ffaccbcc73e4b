"""What numbers do you still need?"""

from dataclasses import replace

from ...game.cards import NUMBERS
from ...game.view import View
from ..levels import LEVELS, Support
from ..speech import Line, Speech, count_to, spot_light
from ..task import Task, Verdict
from ..tries import number_in
from .question import Moment, Question, answers


class Need(Question):
    id = "need"
    title = "What numbers do you still need?"
    short_title = "Still needed"
    layout = "strip"
    classic = True
    how = "need-how"
    frequent = True
    activity = "lay out the cards 1 to 10, turn three face down, and ask which are hiding"

    def pose(self, moment: Moment) -> Task | None:
        view, seat = moment.view, moment.seat
        missing = view.face_down(seat)
        if not moment.turn_begins(seat) or not 2 <= len(missing) <= 5:
            return None
        held = [spot for spot in view.showing(seat) if view.boards[seat][spot - 1] != spot]
        if len(held) == len(view.showing(seat)):  # No tap could be wrong.
            return None
        return replace(
            self.task(moment, NUMBERS[: view.size(seat)], *missing),
            chance=len(missing) / (view.size(seat) - len(held)),
            support=Support(LEVELS[moment.learner.level].labels),
            needs_all=True,
            harmless=answers(held),
        )

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("need"),)

    def go_on(self, task: Task, view: View, tapped: int, verdict: Verdict) -> Speech:
        said = "need-this" if verdict == "right" else "need-wild"
        return (Line(said, tapped, lights=(spot_light(task.seat, tapped),)), Line("need-more"))

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        its_spot = (spot_light(task.seat, tapped or 0),)
        return (Line("have-already", tapped, lights=its_spot), Line("need-look"))

    def show(self, task: Task, view: View) -> Speech:
        return (*count_to(task.seat, _next_needed(task)), Line("need-this", _next_needed(task)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("need-this", _next_needed(task)), Line("tap-glowing"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("need-this", number_in(task.taps[-1])), Line("need-done"))


def _next_needed(task: Task) -> int:
    return number_in(task.remaining[0]) or 0
