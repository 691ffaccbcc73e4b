"""A kind of move or question: its traits, its prompt and its three hints."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from ..game.view import View
from .judging import Verdict
from .speech import Line, Speech, quietly, spot_light
from .strands.clues import Strand
from .task import Task

Layout = Literal["board", "goal", "rows", "strip", "spots", "compare", "flip", "basket", "place"]
"""How the table is laid out. `static/css/play/layout.css` has each."""

Sign = tuple[str, ...]
"""A question in pictures, each named as in `static/art/signs.svg`, or a numeral."""

Sketch = Literal["spots", "spare", "number", "board", "boards", "choices", "amount"]
"""What a report draws of a try: the board with the right and the tapped spot, with only the tapped
one, with only the number's own, or plain; every board; the numerals to choose from; or the
amount that was counted out."""


class Topic:
    """What a try can be about, as the reports see it."""

    id: ClassVar[str]
    title: ClassVar[str] = ""
    """Of a skill. Only one with a title has its tries kept."""
    strand: ClassVar[Strand | None] = None
    scored: ClassVar[bool] = True
    tests_number: ClassVar[bool] = False
    """It asks for one number itself, or for its place, so it bears on that number's status."""
    heard_only: ClassVar[bool] = False
    """It can't be answered without sound."""
    sketch: ClassVar[Sketch] = "spots"
    after_counting: ClassVar[str] = ""
    """The line that says what comes next, to a child who has touched every thing."""


class Skill(Topic, ABC):
    layout: ClassVar[Layout] = "board"
    last_hint: ClassVar[int] = 3
    """From this miss on, the answer stays lit."""

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        """The strand that this task bears on, and the amount that decides its range."""
        return self.strand, task.number or 0

    @abstractmethod
    def ask(self, task: Task, view: View) -> Speech: ...

    @abstractmethod
    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        """The first hint says what happened. `tapped` is the number or spot chosen, if any."""

    @abstractmethod
    def show(self, task: Task, view: View) -> Speech:
        """The second hint shows the way."""

    @abstractmethod
    def tell(self, task: Task, view: View) -> Speech:
        """The last hint gives the answer."""

    def ask_briefly(self, task: Task, view: View) -> Speech:
        """For a child who knows the move. The caption stays."""
        return quietly(self.ask(task, view))

    def sign(self, task: Task) -> Sign:
        """What is asked, for a child who can't hear it. The card in hand needs no other."""
        return ()

    def things(self, task: Task, view: View) -> tuple[str, ...]:
        """What can be counted by touch just now."""
        drawing = task.drawing
        return () if drawing.hides_things and not task.misses else drawing.names

    def go_on(self, task: Task, view: View, tapped: int, verdict: Verdict) -> Speech:
        """After a tap that neither misses nor ends the task: by default, a counting touch."""
        return (Line("count", tapped, lights=(spot_light(task.subject, tapped),)),)

    def lights_answer(self, task: Task) -> bool:
        return task.misses >= self.last_hint or task.seen_full

    def hint(self, task: Task, view: View, tapped: int | None) -> Speech:
        if task.misses >= self.last_hint:
            return self.tell(task, view)
        return self.show(task, view) if task.misses == 2 else self.explain(task, view, tapped)
