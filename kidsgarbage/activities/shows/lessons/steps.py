"""A lesson's steps. In each, either Pip shows something or the child has turns."""

from dataclasses import replace
from typing import Literal, NamedTuple

from ..show import Picture, Show, after

Phase = Literal["watch", "together", "you"]


class Step(NamedTuple):
    phase: Phase
    show: Show


def one_after_another(picture: Picture, *steps: tuple[Phase, Show]) -> list[Step]:
    """Each begins as the one before ended, so the first picture holds every prop, hidden or not."""
    joined = []
    for phase, show in steps:
        joined.append(Step(phase, replace(show, start=picture)))
        picture = after(picture, (*show.beats, *show.turns))
    return joined
