"""A lesson's steps. In each, either Pip shows something or the child has turns."""

from dataclasses import replace
from typing import Literal, NamedTuple

from ..show import Picture, Show, after, numbered

Phase = Literal["watch", "together", "you"]


class Step(NamedTuple):
    phase: Phase
    show: Show


def words_on(things: Picture) -> Picture:
    """Each thing's number word, on its shoulder, for a child who can't hear it."""
    points = ((thing.x + 5, thing.y - 5) for thing in things.values())
    return numbered("badge-{n}", points, 9.6, "word-")


def one_after_another(picture: Picture, *steps: tuple[Phase, Show]) -> list[Step]:
    """Each begins as the one before ended, so the first picture holds every prop, hidden or not."""
    joined = []
    for phase, show in steps:
        joined.append(Step(phase, replace(show, start=picture)))
        picture = after(picture, (*show.beats, *show.turns))
    return joined
