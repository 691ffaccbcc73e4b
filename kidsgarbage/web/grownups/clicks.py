"""Knowing the second click of a double click, which sends the same form again."""

import threading
from dataclasses import dataclass, field

from flask import current_app, g, request

from ..responses import form_sent


@dataclass
class Click:
    sent: str
    under_way: threading.Lock = field(default_factory=threading.Lock)
    led_to: str = ""
    """Where the answer led, once the work is done."""
    edition: str = ""
    """That the data had then."""


_noting = threading.Lock()


def note_click() -> Click:
    """The device's last one, if this post is the same, from the same showing of the page."""
    click = Click(form_sent())
    with _noting:
        latest: dict[int, Click] = current_app.extensions.setdefault("clicks", {})
        last = latest.get(g.device.id)
        if last and last.sent == click.sent and request.form.get("showing"):
            return last
        latest[g.device.id] = click
        return click
