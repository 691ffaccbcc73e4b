"""A browser holds six connections to the server, and a class has many browsers."""

import resource
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from kidsgarbage.web.server import connections, sockets
from tests.support.command import running
from tests.support.serving import served
from tests.support.visitor import HttpVisitor


@pytest.mark.parametrize("may_raise_it", [True, False])
@pytest.mark.slow
def test_900_connections_are_answered_from_a_limit_of_256_files(folder, may_raise_it):
    sockets.make_room()  # For this end of them.
    limits = (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1] if may_raise_it else 256)
    options = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limits)}
    with running("--port", 0, "--data-dir", folder, **options) as app, ExitStack() as held:
        visitor = HttpVisitor(app.link)
        clip = visitor.pick("guest").table["data-say"].split()[0]

        def fetch(connection):
            connection.request("GET", clip)
            with connection.getresponse() as reply:
                return reply.status == 200 and len(reply.read()) > 1000

        held_open = [HTTPConnection("127.0.0.1", app.port, timeout=10) for _ in range(900)]
        assert all(fetch(held.enter_context(closing(one))) for one in held_open)
        assert visitor.tap(visitor.page.right[0]).table
        if may_raise_it:  # Or else the idlest have made way.
            assert fetch(held_open[0])


def test_a_connection_that_goes_quiet_is_closed(site, monkeypatch):
    monkeypatch.setattr(connections, "IDLE_SECONDS", 1)
    with served(site) as port, socket.create_connection(("127.0.0.1", port), 30) as quiet:
        assert quiet.recv(1) == b""


def test_a_download_begins_before_its_second_piece_is_ready(site):
    begun = threading.Event()

    def slow(environ, start_response):
        start_response("200 OK", [])
        yield b"columns"
        begun.wait(60)

    site.app.wsgi_app = slow
    with served(site) as port, closing(HTTPConnection("127.0.0.1", port, 10)) as browser:
        browser.request("GET", "/")
        assert browser.getresponse().read(7) == b"columns"
        begun.set()


def test_a_download_is_given_up_when_its_browser_hangs_up(site):
    given_up = threading.Event()

    def endless(environ, start_response):
        start_response("200 OK", [])
        try:
            while True:
                yield bytes(10_000)
                time.sleep(0.01)
        finally:
            given_up.set()

    site.app.wsgi_app = endless
    with served(site) as port:
        with socket.create_connection(("127.0.0.1", port), 30) as browser:
            browser.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
            assert browser.recv(12) == b"HTTP/1.1 200"
        assert given_up.wait(30)


@pytest.mark.parametrize("framing", ["Content-Length: 50", "Transfer-Encoding: chunked"])
def test_posts_that_stop_after_their_headers_hold_no_thread(site, framing):
    with served(site) as port, ExitStack() as held:
        for _ in range(30):
            stalled = held.enter_context(socket.create_connection(("127.0.0.1", port), 30))
            stalled.sendall(f"POST /pair HTTP/1.1\r\nHost: x\r\n{framing}\r\n\r\n".encode())
        with closing(HTTPConnection("127.0.0.1", port, 10)) as browser:
            browser.request("GET", "/pair")
            assert browser.getresponse().status == 200


def test_headers_that_never_end_are_cut_off(site):
    with served(site) as port, socket.create_connection(("127.0.0.1", port), 10) as endless:
        endless.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 70_000)
        with suppress(ConnectionResetError):
            assert endless.recv(1) == b""
