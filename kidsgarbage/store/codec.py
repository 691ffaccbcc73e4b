"""State as JSON, decoded strictly: unions are tagged, and an unknown key is an error."""

import json
import logging
from functools import cache
from typing import TypeVar

from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union

from ..activities.garbage.scenes import Scene
from ..game.moves import Event
from ..pieces.taps import TAPS, Tap

T = TypeVar("T")

_converter = make_converter(forbid_extra_keys=True)
_converter.register_unstructure_hook(Tap, str)
_converter.register_structure_hook(Tap, lambda text, _: TAPS[text])
_converter.register_unstructure_hook(Tap | None, lambda tap: tap and str(tap))
_converter.register_structure_hook(Tap | None, lambda text, _: text and TAPS[text])
# A learner has a prize for every round, and a call for each would slow every tap by the year.
_converter.register_structure_hook_func(
    lambda kind: kind == tuple[int, ...], lambda numbers, _: tuple(map(int, numbers))
)
configure_tagged_union(Event, _converter, tag_name="event")
configure_tagged_union(Scene, _converter, tag_name="scene")


def encode(value: object) -> str:
    return json.dumps(_converter.unstructure(value), separators=(",", ":"))


def decode(text: str | bytes, kind: type[T]) -> T:
    return _converter.loads(text, kind)


def salvage(text: str | bytes, kind: type[T]) -> T | None:
    """None if it is damaged: one bad row mustn't shut a child out, or spoil every backup."""
    try:
        return decode(text, kind)
    except (BaseValidationError, ValueError, TypeError):
        _warn_once(kind.__name__)
        return None


@cache
def _warn_once(kind: str) -> None:
    logging.getLogger(__name__).warning("A stored %s is damaged, and was set aside.", kind.lower())
