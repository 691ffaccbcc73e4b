"""Who may use each route. One that isn't here is refused."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto


class Who(Enum):
    ANYONE = auto()
    """Paired or not."""
    PLAYER = auto()
    """A paired device, or a phone with a family link."""
    TABLET = auto()
    """Any paired device. It plays over plain http, so that no warning meets a child."""
    AT_THE_LOCK = auto()
    """A paired device, on its way to the grown-ups' pages."""
    GROWNUP_OF_A_CLASS = auto()
    """A paired device that has given any PIN. `grownups/allowed.py` keeps it to its class."""
    GROWNUP = auto()
    """A paired device that has given the main PIN. No PIN is taken where anybody can listen."""
    THIS_COMPUTER = auto()
    """Paired or not, since the welcome comes before any pairing or PIN."""
    GROWNUP_AT_THIS_COMPUTER = auto()


_FOR_A_CLASS = {
    "checks": ("for_child", "cancel_for_child", "for_class", "cancel_for_class", "set_aside"),
    "children": ("index", "edit", "change"),
    "classes": ("edit", "change", "finish"),
    "downloads": ("every_try", "statuses"),
    "families": ("link_child", "link_class"),
    "figures": ("behind",),
    "focus": ("for_child", "for_class"),
    "groups": ("move",),
    "letters": ("for_child", "for_class", "comment", "printables"),
    "live": ("page",),
    "lock": ("awake", "pulse"),
    "new_game": ("show", "submit"),
    "notes": ("new", "add", "edit", "change", "delete"),
    "overview": ("first", "glance"),
    "progress": ("page", "as_workbook"),
    "reports": ("child", "summary", "move"),
}
_FOR_THE_MAIN_PIN = {
    "children": ("add", "delete"),
    "class_lists": ("take_list",),
    "classes": ("add", "move_children", "put_away", "bring_back", "delete"),
    "data": ("index", "restore", "copy", "restore_copy", "delete_copy", "keep_copy"),
    "downloads": ("backup",),
    "first_steps": ("children", "tablet"),
    "pins": ("change", "give_to_class", "take_from_class"),
    "tablets": ("index", "devices", "unpair", "switch_sound"),
}


def _grownups(areas: Mapping[str, Iterable[str]]) -> list[str]:
    return [f"grownups.{area}.{name}" for area, names in areas.items() for name in names]


_ROUTES = {
    Who.ANYONE: (
        *("static", "language.switch", "pairing.ask", "pairing.by_code", "pairing.by_link"),
        *("family.by_link", "family.notice"),
    ),
    Who.PLAYER: (
        *("pairing.manifest", "play.picker", "play.pick", "play.picker_pulse"),
        *("play.table", "play.tap", "play.leave", "play.arrange", "play.pulse"),
    ),
    Who.TABLET: ("play.choose_class",),
    Who.AT_THE_LOCK: ("grownups.lock.ask", "grownups.lock.unlock"),
    Who.GROWNUP_OF_A_CLASS: _grownups(_FOR_A_CLASS),
    Who.GROWNUP: _grownups(_FOR_THE_MAIN_PIN),
    Who.THIS_COMPUTER: ("welcome.by_link", "welcome.pin"),
    Who.GROWNUP_AT_THIS_COMPUTER: ("grownups.tablets.allow", "grownups.tablets.quit_app"),
}
WHO_MAY_USE = {endpoint: who for who, endpoints in _ROUTES.items() for endpoint in endpoints}

WATCHING = ("grownups.live.page", "grownups.classes.finish")
POLLING = ("grownups.lock.pulse", "grownups.tablets.devices")
"""A page that only polls is idle."""
