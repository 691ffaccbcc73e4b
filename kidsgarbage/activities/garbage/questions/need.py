"""What numbers do you still need?"""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS
from ....game.view import View
from ....languages import N_
from ....learning.levels import Support
from ....learning.strands import Strand
from ....pieces.taps import NumberTap, number_of
from ....speech.sentences import Line, Speech, count_to, spot_light
from ...topic import Sign
from ..tasks.task import Task
from ..tasks.verdicts import Verdict
from .question import Premise, Question, about
from .situation import Situation


class Need(Question):
    id = "need"
    strand = "order"
    title = N_("What numbers do you still need?")
    layout = "strip"
    classic = True
    how = "need-how"
    board_answers = "spots"
    frequent = True

    def arises(self, now: Situation) -> Premise | None:
        view, seat = now.view, now.seat
        if not now.turn_begins(seat) or not 2 <= len(view.face_down(seat)) <= 5:
            return None
        no_tap_is_wrong = view.held_by_wilds(seat) == view.showing(seat)
        return None if no_tap_is_wrong else about(now)

    def build(self, premise: Premise, random: Random) -> Task:
        view, seat = premise.view, premise.seat
        missing, held = view.face_down(seat), view.held_by_wilds(seat)
        numerals = map(NumberTap, NUMBERS[: view.size(seat)])
        return replace(
            self.task(premise, numerals, *map(NumberTap, missing)),
            chance=len(missing) / (view.size(seat) - len(held)),
            support=Support(premise.level.labels),
            needs_all=True,
            harmless=tuple(map(NumberTap, held)),
        )

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        return self.strand, max(number_of(answer) or 0 for answer in task.answers)

    def sign(self, task: Task) -> Sign:
        return ("seeking", "hiding")

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("need"),)

    def go_on(self, task: Task, view: View, tapped: int, verdict: Verdict) -> Speech:
        said = "need-this" if verdict == "right" else "need-wild"
        return (Line(said, tapped, lights=(spot_light(task.seat, tapped),)), Line("need-more"))

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        its_spot = (spot_light(task.seat, tapped or 0),)
        what = "need-wild" if task.taps[-1] in task.harmless else "have-already"
        return (Line(what, tapped, lights=its_spot), Line("need-look"))

    def show(self, task: Task, view: View) -> Speech:
        return (*count_to(task.seat, _next_needed(task)), Line("need-this", _next_needed(task)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("need-this", _next_needed(task)), Line("tap-glowing"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("need-this", number_of(task.taps[-1])), Line("need-done"))


def _next_needed(task: Task) -> int:
    return number_of(task.remaining[0]) or 0
