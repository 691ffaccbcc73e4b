"""Knowing the second click of a double click, which sends the same form again."""

import threading
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from typing import Any, cast

from flask import current_app, g, request


@dataclass
class Click:
    sent: bytes
    """A digest of the post."""
    under_way: threading.Lock = field(default_factory=threading.Lock)
    led_to: str = ""
    """Where the answer led, once the work is done."""
    edition: str = ""
    """That the data had then."""


_noting = threading.Lock()


def note_click() -> Click:
    """The device's last one, if this post is the same, from the same showing of the page."""
    click = Click(_digest())
    with _noting:
        latest: dict[int, Click] = current_app.extensions.setdefault("clicks", {})
        last = latest.get(g.device.id)
        if last and last.sent == click.sent and request.form.get("showing"):
            return last
        latest[g.device.id] = click
        return click


def _digest() -> bytes:
    digest = sha256(repr((request.path, [*request.form.lists()])).encode())
    for upload in request.files.values():
        digest.update(file_digest(cast(Any, upload.stream), sha256).digest())
        upload.stream.seek(0)
    return digest.digest()
