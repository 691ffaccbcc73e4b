"""waitress, set up for a classroom."""

import logging
import socket
from copy import copy

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from .addresses import LOOPBACK
from .services import Services
from .sizes import FORM_BYTES, body_limit

UPLOAD_SLACK = 4
"""An upload up to this many times its limit reaches the app, which can name the limit on a page."""


def listen(port: int, lan: bool) -> socket.socket:
    return socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=1024)


def make_server(app: Flask, services: Services, listener: socket.socket) -> BaseWSGIServer:
    class Parser(HTTPRequestParser):
        """waitress reads a whole body before the app sees it, and has one limit for every path."""

        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            limit = body_limit(self.path)
            if limit > FORM_BYTES:
                trusted = services.gate.is_anyone_unlocked(services.clock())
                self.adj = copy(self.adj)
                self.adj.max_request_body_size = limit * UPLOAD_SLACK if trusted else 2**23

    class Channel(HTTPChannel):
        parser_class = Parser

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        connection_limit=400,
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=FORM_BYTES,
        max_request_header_size=FORM_BYTES,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = Channel
    return server
