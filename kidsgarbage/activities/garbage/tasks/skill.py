"""A kind of move or question: its traits, its prompt and its three hints."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from ....game.view import View
from ....learning.strands import Strand
from ....speech.sentences import Line, Speech, quietly, spot_light
from ...topic import Sign, Topic
from .task import Task
from .verdicts import Verdict

Layout = Literal[
    "board",
    "goal",
    "rows",
    "strip",
    "spots",
    "options",
    "compare",
    "flip",
    "basket",
    "place",
    "show",
]
"""How the table is laid out. `static/css/play/layout.css` has each."""


Sequel = Literal["move", "praise", "go on"]
"""What the right tap leads to: its card moves, Pip praises it, or the next scene comes."""


class Skill(Topic, ABC):
    layout: ClassVar[Layout] = "board"
    sequel: ClassVar[Sequel] = "move"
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
