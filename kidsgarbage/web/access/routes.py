"""Who may use each route. One that isn't here is refused."""

from enum import Enum, auto


class Who(Enum):
    ANYONE = auto()
    """Paired or not."""
    TABLET = auto()
    """Any paired device. It plays over plain http, so that no warning meets a child."""
    AT_THE_LOCK = auto()
    """A paired device, on its way to the grown-ups' pages."""
    GROWNUP = auto()
    """A paired device that has given the PIN, where nobody can listen."""
    THIS_COMPUTER = auto()
    """Paired or not, since the welcome comes before any pairing or PIN."""
    GROWNUP_AT_THIS_COMPUTER = auto()


_GROWNUPS = {
    "checks": ("for_child", "cancel_for_child", "for_class", "cancel_for_class"),
    "children": ("index", "add", "edit", "change", "delete"),
    "class_lists": ("take_list",),
    "classes": (
        *("add", "edit", "change", "move_children", "finish"),
        *("put_away", "bring_back", "delete"),
    ),
    "data": ("index", "restore", "copy", "restore_copy", "delete_copy", "keep_copy"),
    "downloads": ("every_try", "statuses", "backup"),
    "figures": ("behind",),
    "first_steps": ("children", "tablet"),
    "focus": ("for_child", "for_class"),
    "letters": ("for_child", "for_class", "comment", "printables"),
    "live": ("page",),
    "lock": ("awake", "pulse"),
    "new_game": ("show", "submit"),
    "overview": ("first", "glance"),
    "reports": ("child", "summary", "move"),
    "tablets": ("index", "devices", "unpair", "switch_sound", "change_pin"),
}
_ROUTES = {
    Who.ANYONE: ("static", "pairing.ask", "pairing.by_code", "pairing.by_link", "language.switch"),
    Who.TABLET: (
        *("pairing.manifest", "play.picker", "play.pick", "play.picker_pulse", "play.choose_class"),
        *("play.table", "play.tap", "play.leave", "play.arrange", "play.pulse"),
    ),
    Who.AT_THE_LOCK: ("grownups.lock.ask", "grownups.lock.unlock"),
    Who.GROWNUP: [f"grownups.{area}.{name}" for area in _GROWNUPS for name in _GROWNUPS[area]],
    Who.THIS_COMPUTER: ("welcome.by_link", "welcome.pin"),
    Who.GROWNUP_AT_THIS_COMPUTER: ("grownups.tablets.allow", "grownups.tablets.quit_app"),
}
WHO_MAY_USE = {endpoint: who for who, endpoints in _ROUTES.items() for endpoint in endpoints}

WATCHING = ("grownups.live.page", "grownups.classes.finish")
POLLING = ("grownups.lock.pulse", "grownups.tablets.devices")
"""A page that only polls is idle."""
