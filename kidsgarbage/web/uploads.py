"""waitress reads a whole body before the app sees it, and has one limit for every path."""

import sqlite3
from collections.abc import Mapping
from copy import copy
from typing import Any

from flask import Flask, Request
from waitress.parser import HTTPRequestParser
from waitress.utilities import RequestEntityTooLarge

from ..store.faults import DataError
from ..translation import translated
from .services import Services
from .sizes import FORM, limit_for

# A browser that is cut off in mid-upload shows no reply at all, so uploads up to these sizes
# reach the app, which can ask for the PIN or name the limit on a page.
LOCKED_UPLOAD = 8 * 1024**2
UNLOCKED_UPLOAD = 32 * 1024**2


class TooLarge(RequestEntityTooLarge):
    def to_response(self, ident: str | None = None) -> Any:
        """Our sentence, without waitress's English around it."""
        status, headers, _ = super().to_response(ident)
        return status, headers, self.body.encode()


def limiting_parser(app: Flask, services: Services) -> type[HTTPRequestParser]:
    def is_unlocked(cookie: str) -> bool:
        session = app.session_interface.open_session(app, Request({"HTTP_COOKIE": cookie}))
        try:
            return services.is_unlocked(session.get("device", 0) if session else 0)
        except (DataError, sqlite3.Error):  # The app will name the cause.
            return False

    def refusal(path: str, headers: Mapping[str, str]) -> str:
        """The app never sees this request, so its language is found from the headers alone."""
        asking = {f"HTTP_{name}": headers.get(name, "") for name in ("COOKIE", "ACCEPT_LANGUAGE")}
        with app.test_request_context(environ_overrides=asking):
            return translated(limit_for(path).refusal)

    class Parser(HTTPRequestParser):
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
                self.error = TooLarge(refusal(self.path, self.headers))
            return consumed

    return Parser
