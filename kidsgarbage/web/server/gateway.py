"""From uvicorn to Flask, so that no slow or vanished tablet holds one of the app's few threads."""

import asyncio
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wsgi import ClosingIterator

from ..services import DOWNLOADS
from . import connections
from .connections import Connections
from .sizes import FORM, limit_for

TAP_THREADS = 4

Message = dict[str, Any]


class Gateway:
    def __init__(self, app: Flask, held: Connections, is_behind_a_proxy: bool) -> None:
        self._held, self._scheme = held, "https" if is_behind_a_proxy else "http"
        self._app = ProxyFix(app, x_for=1, x_proto=0) if is_behind_a_proxy else app
        self._threads: Any = WSGIMiddleware(self._until_hung_up, TAP_THREADS + DOWNLOADS)  # type: ignore[arg-type]

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        # WSGI can't tell X_Forwarded_For, which a proxy lets through, from the proxy's own header.
        headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
        stated, waiting = dict(headers).get(b"content-length"), []
        # A larger body is refused unread, or streamed to the app from an unlocked device.
        if int(stated) <= FORM.size if stated else limit_for(scope["path"]) is FORM:
            if (body := await _small_body(receive)) is None:
                return
            waiting = [{"type": "http.request", "body": body}]
            headers += [] if stated else [(b"content-length", b"%d" % len(body))]
            headers = [header for header in headers if header[0] != b"transfer-encoding"]

        async def more() -> Any:
            try:
                async with asyncio.timeout(connections.IDLE_SECONDS):
                    return waiting.pop() if waiting else await receive()
            except TimeoutError:
                return {"type": "http.disconnect"}

        self._held.answering.add(scope["client"])
        try:
            await self._threads(scope | {"headers": headers, "scheme": self._scheme}, more, send)
        finally:
            self._held.answering.discard(scope["client"])

    def _until_hung_up(self, environ: Message, start_response: Any) -> Iterable[bytes]:
        peer = environ["asgi.scope"]["client"]
        if "CONTENT_LENGTH" not in environ:  # Or Flask would take an upload in chunks for empty.
            environ["wsgi.input_terminated"] = True
        pieces = self._app(environ, start_response)
        wanted = takewhile(lambda _: peer in self._held.open, pieces)
        return ClosingIterator(wanted, getattr(pieces, "close", None))


async def _small_body(receive: Any) -> bytes | None:
    """As far as the first byte over the limit. None if the connection ends first."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += bytes(message["body"])
        if not message["more_body"] or len(body) > FORM.size:
            return body
    return None
