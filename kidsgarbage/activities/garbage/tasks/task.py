"""One thing for the child to tap, be it a move or an answer."""

from dataclasses import dataclass, replace

from ....game.cards import ROW, row_of
from ....game.view import View
from ....learning.levels import Support
from ....learning.tries import Outcome
from ....pieces.drawing import NUMERAL, Drawing
from ....pieces.taps import Tap


@dataclass(frozen=True)
class Task:
    skill: str
    seat: int
    subject: int
    """The seat whose board it is about."""
    choices: tuple[Tap, ...]
    answers: tuple[Tap, ...]
    number: int | None = None
    given: int | None = None
    """A number that the question mentions, other than the one it tests."""
    support: Support = Support()  # noqa: RUF009
    drawing: Drawing = NUMERAL
    options: tuple[Drawing, ...] = ()
    """A picture for each choice, where they aren't numerals."""
    thing: str = ""
    """What is to be counted out."""
    pip_touched: tuple[int, ...] = ()
    """The things of the drawing, as he counted them."""
    chance: float = 1.0
    row_chance: float | None = None
    """The chance for a child who knows only whether the number is above five."""
    needs_all: bool = False
    harmless: tuple[Tap, ...] = ()
    countable: bool = False
    """The child may count along the spots, from 1 or from one of the anchors."""
    anchors: tuple[int, ...] = ()
    full_spot: int | None = None
    """For a spare number: its own spot, or the last one of a board that is too short."""
    step: int = 0
    # Progress
    taps: tuple[Tap, ...] = ()
    touches: tuple[tuple[str, ...], ...] = ()
    """For each tap, the things touched before it."""
    outcome: Outcome = "open"
    mistake: Tap | None = None
    misses: int = 0
    strays: bool = False
    """Some of those hints came for touching other things, and not for a wrong tap."""
    run: int = 0
    """How far a count along the spots has come."""
    run_from: int = 1
    counts: int = 0
    """How many of the allowed counts are used up."""
    seen_full: bool = False
    taps_before_lesson: int = 0
    """A lesson gives a fresh start at counting on."""

    @property
    def remaining(self) -> tuple[Tap, ...]:
        return tuple(answer for answer in self.answers if answer not in self.taps)

    @property
    def offered(self) -> tuple[Tap, ...]:
        return tuple(c for c in self.choices if c not in self.answers or c not in self.taps)

    @property
    def solved(self) -> bool:
        return not self.remaining if self.needs_all else self.remaining != self.answers

    @property
    def counts_along(self) -> bool:
        """After a miss the number words always come back."""
        return self.support.counts_along or self.misses > 0

    @property
    def target(self) -> int:
        assert self.number is not None
        return self.number


def count_along_spots(task: Task, view: View) -> Task:
    """Where spots are blank, a child may count on from one that is marked or filled."""
    blank = set(view.face_down(task.subject)).difference(task.support.labels)
    # A touch on the neighbour alone is a miss, so counting on takes two before the answer.
    before = range(2, task.target - 1) if blank else ()
    return replace(task, countable=True, anchors=tuple(n for n in before if n not in blank))


def counting_on_from_five(task: Task) -> Task:
    """As Pip's lesson teaches: from the end of the top row, or from the spot after it."""
    if not task.countable or task.target in task.support.labels:
        return task
    taught = (spot for spot in (ROW, ROW + 1) if spot < task.target - 1)
    return replace(task, anchors=tuple(sorted({*task.anchors, *taught})))


def find_the_spot(task: Task, view: View) -> Task:
    """Make it a task of finding a number's spot, which a child may count along to or guess."""
    open_spots = {*view.face_down(task.subject), task.target}
    in_row = open_spots.intersection(row_of(task.target))
    # A card to count may always be a spare, so the can is a choice beside the last open spot.
    chance, row_chance = (
        1 / max(len(spots), 1 + task.drawing.is_counted) for spots in (open_spots, in_row)
    )
    task = replace(task, chance=chance, row_chance=row_chance)
    return count_along_spots(task, view)


def with_help(task: Task) -> Task:
    """Help that comes after a miss doesn't undo what the miss showed."""
    return task if task.mistake else replace(task, support=replace(task.support, helped=True))
