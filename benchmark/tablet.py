"""A tablet's taps over one kept-alive connection, with as little work of its own as possible."""

import gzip
import re
import time
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.support.command import Running
from tests.support.visitor import HttpVisitor

HEADERS = {
    "HX-Request": "true",
    "Accept-Encoding": "gzip",
    "Content-Type": "application/x-www-form-urlencoded",
}


class Connection:
    def __init__(self, port: int, cookie: str = "") -> None:
        self.http = HTTPConnection("127.0.0.1", port, timeout=10)
        self.headers = HEADERS | {"Cookie": cookie}
        self.wire_bytes = 0

    def timed(self, method: str, path: str, body: str = "") -> tuple[float, str]:
        """The milliseconds that a request took, and its page."""
        start = time.perf_counter()
        self.http.request(method, path, body.encode(), self.headers)
        reply = self.http.getresponse()
        data = reply.read()
        took = (time.perf_counter() - start) * 1000
        if reply.status != 200:
            raise OSError(f"status {reply.status}")
        self.wire_bytes = len(data) + len(reply.headers.as_bytes()) + len(body + str(self.headers))
        return took, (
            gzip.decompress(data) if reply.getheader("Content-Encoding") else data
        ).decode(errors="replace")


def connection_of(visitor: HttpVisitor, server: Running) -> Connection:
    """Take over a visitor's cookie."""
    cookie = "; ".join(f"{name}={value}" for name, value in visitor.session.cookies.items())
    visitor.session.close()
    return Connection(server.port, cookie)


class Tablet:
    def __init__(self, server: Running, child_id: int) -> None:
        visitor = HttpVisitor(server.link)
        page = visitor.pick(child_id)
        self.path, self.token = page.table["action"], page.one("[name=csrf_token]")["value"]
        self.html, self.connection = page.body.decode(), connection_of(visitor, server)

    def form(self) -> str:
        step, right = self._read()
        return urlencode({"csrf_token": self.token, "step": step, "tap": right})

    def tap(self) -> float:
        step = self._read()[0]
        took, self.html = self.connection.timed("POST", self.path, self.form())
        if self._read()[0] != step + 1:
            raise OSError("the tap was not taken")
        return took

    def clips(self) -> list[str]:
        said = re.search(r'data-say="([^"]*)', self.html)
        return said[1].split() if said else []

    def _read(self) -> tuple[int, str]:
        step = re.search(r'name="step" value="(\d+)', self.html)
        right = re.search(r'data-right="([^" ]+)', self.html)
        if not (step and right):
            raise OSError("no table came back")
        return int(step[1]), right[1]
