"""State as JSON, decoded strictly: unions are tagged, and an unknown key is an error."""

from cattrs.gen import make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union

from ..game.moves import Event
from ..table.state import Table

_converter = make_converter(forbid_extra_keys=True)
configure_tagged_union(Event, _converter, tag_name="event")

# A table's passing state is stored beside it, so that a later release can drop it.
_converter.register_unstructure_hook(
    Table, make_dict_unstructure_fn(Table, _converter, passing=override(omit=True))
)

decode = _converter.loads


def encode(value: object) -> str:
    return _converter.dumps(value, separators=(",", ":"))
