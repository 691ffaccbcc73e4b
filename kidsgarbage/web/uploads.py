"""Where an upload waits while it is read."""

from typing import IO

from flask import Request

from ..store import scratch
from .services import services


class RequestWithScratch(Request):
    """Werkzeug would put a large class list or backup in the system's temporary folder."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return scratch.file(services.folder.path)
