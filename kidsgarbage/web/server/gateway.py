"""From uvicorn to Flask. A thread is taken only to work, and never waits for a slow tablet.

A general bridge passes between the threads four times a request, which costs a third of the crowd.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BufferedReader, BytesIO, RawIOBase
from typing import IO, Any

from flask import Flask
from werkzeug.datastructures import Headers
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.test import run_wsgi_app

from ..services import DOWNLOADS
from . import connections
from .connections import Connections
from .sizes import FORM, limit_for

TAP_THREADS = 4
SENT_WHOLE = 256 * 1024

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]


class Gateway:
    def __init__(self, app: Flask, held: Connections, is_behind_a_proxy: bool) -> None:
        self._held, self._is_behind_a_proxy = held, is_behind_a_proxy
        self._app = ProxyFix(app, x_for=1, x_proto=0) if is_behind_a_proxy else app
        self._threads = ThreadPoolExecutor(TAP_THREADS + DOWNLOADS)

    async def __call__(self, scope: Message, receive: Receive, send: Any) -> None:
        scheme = "https" if self._is_behind_a_proxy else scope["scheme"]
        environ = _environ(scope) | {"wsgi.url_scheme": scheme}
        stated = environ.get("CONTENT_LENGTH")
        if int(stated) > FORM.size if stated else limit_for(scope["path"]) is not FORM:
            # The app refuses it unread, unless it is from an unlocked device.
            environ["wsgi.input"] = BufferedReader(_Upload(receive))
            environ |= {} if stated else {"wsgi.input_terminated": True}
        elif (body := await _small_body(receive)) is None:
            return
        else:
            environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
            environ.pop("HTTP_TRANSFER_ENCODING", None)
        self._held.answering.add(scope["client"])
        try:
            await self._answer(environ, scope["client"], send)
        finally:
            self._held.answering.discard(scope["client"])

    async def _answer(self, environ: Message, peer: connections.Peer, send: Any) -> None:
        in_a_thread = asyncio.get_running_loop().run_in_executor
        reply, status, headers = await in_a_thread(self._threads, self._begin, environ)
        sent = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": int(status[:3]), "headers": sent})
        if isinstance(reply, bytes):
            await send({"type": "http.response.body", "body": reply})
            return
        pieces = iter(reply)
        try:
            while peer in self._held.open:
                piece = await in_a_thread(self._threads, next, pieces, None)
                more = piece is not None
                await send({"type": "http.response.body", "body": piece or b"", "more_body": more})
                if not more:
                    break
        finally:
            _close(reply)

    def _begin(self, environ: Message) -> tuple[bytes | Iterable[bytes], str, Headers]:
        reply, status, headers = run_wsgi_app(self._app, environ)
        if headers.get("Content-Length", SENT_WHOLE, int) >= SENT_WHOLE:
            return reply, status, headers
        try:
            return b"".join(reply), status, headers
        finally:
            _close(reply)


class _Upload(RawIOBase):
    """A large body, for the app's thread to read as it comes. It ends if the sender stalls."""

    def __init__(self, receive: Receive) -> None:
        self._receive, self._loop = receive, asyncio.get_running_loop()
        self._come: IO[bytes] = BytesIO()
        self._has_more = True

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (part := self._come.read(len(buffer))) and self._has_more:
            coming = asyncio.wait_for(self._receive(), connections.IDLE_SECONDS)
            message = asyncio.run_coroutine_threadsafe(coming, self._loop).result()
            self._come, self._has_more = (
                BytesIO(message.get("body", b"")),
                message.get("more_body", False),
            )
        buffer[: len(part)] = part
        return len(part)


async def _small_body(receive: Receive) -> bytes | None:
    """As far as the first byte over the limit. None if the connection ends first."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += bytes(message["body"])
        if not message["more_body"] or len(body) > FORM.size:
            return body
    return None


def _environ(scope: Message) -> Message:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode(errors="replace").decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        # WSGI can't tell X_Forwarded_For, which a proxy lets through, from the proxy's own header.
        if b"_" not in name:
            key = name.decode("latin-1").upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            environ[key] = ", ".join(filter(None, (environ.get(key), value.decode("latin-1"))))
    return environ


def _close(reply: object) -> None:
    getattr(reply, "close", lambda: None)()
