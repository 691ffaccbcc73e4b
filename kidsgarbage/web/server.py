"""waitress, set up for a classroom."""

import logging
import socket
import sqlite3
from copy import copy

from flask import Flask, Request
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.utilities import RequestEntityTooLarge

from ..store.faults import DataError
from .addresses import LOOPBACK
from .services import DOWNLOADS, Services
from .sizes import FORM, limit_for

# A browser that is cut off in mid-upload shows no reply at all, so uploads up to these sizes
# reach the app, which can ask for the PIN or name the limit on a page.
LOCKED_UPLOAD = 8 * 1024**2
UNLOCKED_UPLOAD = 32 * 1024**2

TAP_THREADS = 4


def listen(port: int, lan: bool) -> socket.socket:
    return socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=1024)


def make_server(app: Flask, services: Services, listener: socket.socket) -> BaseWSGIServer:
    def is_unlocked(cookie: str) -> bool:
        session = app.session_interface.open_session(app, Request({"HTTP_COOKIE": cookie}))
        try:
            return services.is_unlocked(session.get("device", 0) if session else 0)
        except (DataError, sqlite3.Error):  # The app will name the cause.
            return False

    class Parser(HTTPRequestParser):
        """waitress reads a whole body before the app sees it, and has one limit for every path."""

        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if (limit := limit_for(self.path)) is not FORM:
                self.adj = copy(self.adj)
                self.adj.max_request_body_size = LOCKED_UPLOAD
                if is_unlocked(self.headers.get("COOKIE", "")):
                    self.adj.max_request_body_size = max(limit.size, UNLOCKED_UPLOAD)

        def received(self, data: bytes) -> int:
            consumed = super().received(data)
            if isinstance(self.error, RequestEntityTooLarge):
                self.error.body = limit_for(self.path).refusal
            return consumed

    class Channel(HTTPChannel):
        parser_class = Parser

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=TAP_THREADS + DOWNLOADS,
        outbuf_high_watermark=2**40,  # A paused download waits on disk, and holds no thread.
        connection_limit=400,
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=FORM.size,
        max_request_header_size=FORM.size,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = Channel
    server.adj.send_bytes = 8192  # A tap's headers and page are sent together.
    return server
