"""Who is winning? How do you know?"""

from dataclasses import replace
from random import Random

from ....game.view import View
from ....languages import N_
from ....learning.strands import Strand
from ....pieces.taps import Button, SeatTap, Tap
from ....speech.sentences import Line, Speech, count_spots
from ...topic import WHICH_IS_MORE, Sign
from ..tasks.task import Task
from .question import CLOSE, Premise, Question, about, spots_as_things
from .show_me import ShowMe
from .situation import Situation

NOW_AND_THEN = 0.25


class Winning(Question):
    id = "winning"
    strand = "comparing"
    title = N_("Who is winning?")
    layout = "compare"
    classic = True
    how = "winning-how"
    board_answers = "boards"
    balanced = True
    plain_cards = True
    sketch = "boards"

    def arises(self, now: Situation) -> Premise | None:
        view, seats = now.view, range(now.cast.seats)
        if now.ended_turn is None or len(seats) == 1 or len(set(map(view.size, seats))) > 1:
            return None
        leaders = _leaders(view)
        if 1 < len(leaders) < len(seats) or not view.showing(leaders[0]):
            return None
        # Level boards are rarer than a lead, and so is a gentle bot's lead.
        weights: dict[Tap, float] = {
            SeatTap(seat): 1.0 if seat in now.cast.people else 1.7 for seat in seats
        }
        weights[Button.SAME] = 1.3 * len(seats)
        wished = _right_tap(view) in now.wishes(self.id, weights)
        return about(now) if wished or (self.id in now.overdue and len(seats) == 2) else None

    def build(self, premise: Premise, random: Random) -> Task:
        seats = len(premise.view.boards)
        choices: list[Tap] = [SeatTap(seat) for seat in range(seats)]
        choices.insert(1 if seats == 2 else seats, Button.SAME)
        *_, second, most = sorted(len(premise.view.showing(seat)) for seat in range(seats))
        # A wide lead is seen at a glance, so it is as easy as the smallest numbers.
        close = most if most - second <= CLOSE else None
        return replace(self.task(premise, choices, _right_tap(premise.view)), given=close)

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        return self.strand, task.given or 1

    def sign(self, task: Task) -> Sign:
        return WHICH_IS_MORE

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("who-has-more" if view.together else "winning"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("winning-look"),)

    def show(self, task: Task, view: View) -> Speech:
        return _count_boards(view)

    def tell(self, task: Task, view: View) -> Speech:
        return (_verdict(view), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), _verdict(view))

    def follow_up(self, task: Task, now: Situation) -> str:
        first_time = HowKnow.id not in now.learner.taught
        return HowKnow.id if first_time or task.misses or now.random.random() < NOW_AND_THEN else ""


class HowKnow(ShowMe):
    id = "how-know"
    title = N_("How do you know who is winning?")
    layout = "compare"
    plain_cards = True
    counts_along = True

    def boards(self, task: Task, view: View) -> list[int]:
        return _fullest(view)

    def things(self, task: Task, view: View) -> tuple[str, ...]:
        seats = _fullest(view)
        return tuple(thing for s in seats for thing in spots_as_things(s, view.showing(s)))

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("how-know"), Line("how-know-how"))

    def show(self, task: Task, view: View) -> Speech:
        return (*_count_boards(view), Line("done-how"))

    def praise(self, task: Task, view: View) -> Speech:
        counts = {seat: len(view.showing(seat)) for seat in _fullest(view)}
        totals = (Line("has" if n else "has-none", n, seat) for seat, n in counts.items())
        return (*totals, _verdict(view))


def _leaders(view: View) -> list[int]:
    counts = [len(view.showing(seat)) for seat in range(len(view.boards))]
    return [seat for seat, count in enumerate(counts) if count == max(counts)]


def _right_tap(view: View) -> Tap:
    leaders = _leaders(view)
    return SeatTap(leaders[0]) if len(leaders) == 1 else Button.SAME


def _fullest(view: View) -> list[int]:
    """Only two, or a big table would take a minute to count."""
    return sorted(sorted(range(len(view.boards)), key=lambda seat: -len(view.showing(seat)))[:2])


def _count_boards(view: View) -> Speech:
    lines: list[Line] = []
    for seat in _fullest(view):
        counted = count_spots(seat, view.showing(seat))
        lines += [Line("name", seat=seat), *counted] if counted else [Line("has-none", seat=seat)]
    return tuple(lines)


def _verdict(view: View) -> Line:
    leaders = _leaders(view)
    return Line("has-more", seat=leaders[0]) if len(leaders) == 1 else Line("the-same")
