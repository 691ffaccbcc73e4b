"""State as JSON, decoded strictly: unions are tagged, and an unknown key is an error."""

import json
from functools import lru_cache
from typing import Any, TypeVar, cast

from cattrs.gen import make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union

from ..game.moves import Event
from ..table.state import Table
from ..tutor.speech import Line

T = TypeVar("T")

_converter = make_converter(forbid_extra_keys=True)
configure_tagged_union(Event, _converter, tag_name="event")

# A scene is mostly lines, and a line is mostly defaults.
_converter.register_unstructure_hook(
    Line, make_dict_unstructure_fn(Line, _converter, _cattrs_omit_if_default=True)
)
# A table's passing state is stored beside it, so that a later release can drop it.
_converter.register_unstructure_hook(
    Table, make_dict_unstructure_fn(Table, _converter, passing=override(omit=True))
)
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def encode(value: object) -> str:
    text = _as_json(_converter.unstructure(value))
    _known(text)[type(value)] = value
    return text


def decode(text: str, kind: type[T]) -> T:
    known = _known(text)
    if kind not in known:
        known[kind] = _converter.loads(text, kind)
    return cast(T, known[kind])


@lru_cache(maxsize=1024)
def _known(text: str) -> dict[type, Any]:
    """A tap mostly reads what the last one wrote. Keyed by the text, a value can't be stale."""
    return {}
