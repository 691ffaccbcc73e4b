"""A child's place, and the basket that a prize is counted out of, as the page draws them."""

from itertools import accumulate

from ....pieces.places import OwnPlace, has_just_filled_one, places_open
from ....pieces.taps import number_of
from ...prizes import Arrow, BasketView, PlaceView
from ..questions import QUESTIONS
from ..state import Table
from ..tasks.task import Task
from .look import Look


def backdrop(table: Table, look: Look) -> str:
    """The place of the person who is playing, or who played last."""
    seat = look.task.seat if look.task else table.view.turn
    if look.layout == "place":
        seat = look.focus
    return _current(table, table.cast.before(seat)).name


def place_view(table: Table, seat: int) -> PlaceView:
    is_champion = seat in table.match.round.champions
    return PlaceView(_current(table, seat), seat, table.players[seat], is_champion)


def visited(table: Table, seat: int, visit: int | None) -> PlaceView:
    """`visit` counts through every person's places. Without one, it is the seat's current."""
    people = table.cast.people
    *firsts, stops = accumulate((places_open(table.learners[s].prizes) for s in people), initial=0)
    if visit is None or visit not in range(stops):
        visit = firsts[people.index(seat)] + _nth_current(table, seat)

    def stop(nth: int) -> tuple[int, OwnPlace]:
        first, owner = max(pair for pair in zip(firsts, people, strict=True) if pair[0] <= nth)
        return owner, table.learners[owner].nth_place(nth - first)

    owner, own = stop(visit)
    back, on = (
        Arrow(other, stop(other)[1].name) if other in range(stops) else None
        for other in (visit - 1, visit + 1)
    )
    return place_view(table, owner)._replace(own=own, back=back, on=on)


def way_on_arrival(table: Table) -> Arrow | None:
    """Pip's goodbye promised the place that was just filled, and the table is in the next."""
    seat, *others = table.cast.people
    arrives = not (others or table.pace.begun or table.view.over)
    is_promised = arrives and has_just_filled_one(table.learners[seat].prizes)
    return visited(table, seat, None).back if is_promised else None


def basket_view(task: Task) -> BasketView:
    given = number_of(task.taps[-1]) if task.taps else 0
    return BasketView(
        task.thing,
        len(task.choices),
        given=task.target if QUESTIONS[task.skill].lights_answer(task) else given or 0,
        rings=task.target if task.misses > 1 else 0,
        # Dots could be matched one for one, so they go when Pip's counting does.
        sign=f"{'frame' if task.counts_along else 'numeral'}-{task.target}",
    )


def _current(table: Table, seat: int) -> OwnPlace:
    return table.learners[seat].nth_place(_nth_current(table, seat))


def _nth_current(table: Table, seat: int) -> int:
    """A place that has just been filled stays until the next deal."""
    prizes = table.learners[seat].prizes
    return places_open(prizes[:-1] if table.view.over else prizes) - 1
