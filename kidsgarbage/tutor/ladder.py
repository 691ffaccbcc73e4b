"""The hint ladder, which moves and questions share: say what happened, show the way, tell."""

from abc import ABC, abstractmethod
from typing import ClassVar

from ..game.view import View
from .speech import Line, Speech, spot_light
from .task import Task, Verdict

TELLING = 3
"""From this miss on, the answer stays lit."""


class Ladder(ABC):
    id: ClassVar[str]
    layout: ClassVar[str] = "board"

    @abstractmethod
    def ask(self, task: Task, view: View) -> Speech: ...

    @abstractmethod
    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        """The first hint. `tapped` is the number or spot that the child chose, if any."""

    @abstractmethod
    def show(self, task: Task, view: View) -> Speech:
        """The second hint."""

    @abstractmethod
    def tell(self, task: Task, view: View) -> Speech:
        """The third hint."""

    def go_on(self, task: Task, view: View, tapped: int, verdict: Verdict) -> Speech:
        """After a tap that neither misses nor ends the task: by default, a counting touch."""
        return (Line("count", tapped, lights=(spot_light(task.subject, tapped),)),)

    def hint(self, task: Task, view: View, tapped: int | None) -> Speech:
        if task.misses >= TELLING:
            return self.tell(task, view)
        return self.show(task, view) if task.misses == 2 else self.explain(task, view, tapped)
