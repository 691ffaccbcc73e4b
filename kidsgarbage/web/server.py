"""waitress, set up for a classroom."""

import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask

from . import sockets
from .addresses import LOOPBACK
from .loop import Loop
from .services import DOWNLOADS, Services
from .sizes import FORM
from .uploads import limiting_parser

TAP_THREADS = 4
SPARE_CONNECTIONS = 10
IDLE_SECONDS = 30
LAST_WORDS = 0.5
"""Seconds for the page that says that the app has stopped."""

ONE_PROXY = {
    "trusted_proxy": LOOPBACK,
    "trusted_proxy_headers": "x-forwarded-for",
    "url_scheme": "https",
}


class Reply(WSGITask):
    def write(self, data: bytes) -> None:
        """A download's pieces are slow to come, so each is sent without waiting for more."""
        super().write(data)
        if self.chunked_response:
            channel: Any = self.channel
            with channel.outbuf_lock:
                channel._flush_exception(channel._flush_some, do_close=False)


class Server:
    def __init__(self, app: Flask, services: Services, listener: socket.socket) -> None:
        reach = self._reach = services.reach
        reach.controls, make_way = self, self._make_way

        class Channel(HTTPChannel):
            parser_class, task_class = limiting_parser(app, services), Reply

            def __init__(self, server: Any, sock: socket.socket, *more: Any, **named: Any) -> None:
                make_way()
                self.is_local = sock.getsockname()[0] == LOOPBACK
                super().__init__(server, sock, *more, **named)

            def received(self, data: bytes) -> bool:
                self.will_close = not (self.is_local or reach.allows_tablets)
                return not self.will_close and super().received(data)

            def handle_write(self) -> None:
                with self.outbuf_lock:  # waitress would skip its turn, and miss a hang-up.
                    super().handle_write()

        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._loop = Loop()
        self._waitress: Any
        self._waitress = create_server(
            app,
            map=self._loop,
            sockets=[listener],
            threads=TAP_THREADS + DOWNLOADS,
            outbuf_high_watermark=2**40,  # A paused download waits on disk, and holds no thread.
            connection_limit=sockets.make_room(),
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=IDLE_SECONDS // 6,
            max_request_body_size=FORM.size,
            max_request_header_size=FORM.size,
            **dict[str, Any](ONE_PROXY if reach.public_url else {}),
        )
        self._waitress.channel_class = Channel
        self._waitress.adj.send_bytes = 8192  # A tap's headers and page are sent together.

    def run(self) -> None:
        try:
            self._loop.run()
        except (KeyboardInterrupt, SystemExit):
            self._waitress.task_dispatcher.shutdown()

    def listen(self, to_tablets: bool) -> None:
        self._in_the_loop(lambda: self._listen_anew(to_tablets)).result()

    def stop(self) -> None:
        self._waitress.task_dispatcher.shutdown()
        self._in_the_loop(lambda: wasyncore.close_all(self._loop))

    def stop_soon(self) -> None:
        threading.Timer(LAST_WORDS, self.stop).start()

    def _listen_anew(self, to_tablets: bool) -> None:
        """One socket takes the other's place, since not every system lets them share a port."""
        waitress, reach = self._waitress, self._reach
        waitress.del_channel()
        waitress.socket.close()
        try:
            listener = sockets.listen(reach.port, to_tablets)
            reach.allows_tablets = to_tablets
        except OSError:
            listener = sockets.listen(reach.port, reach.allows_tablets)
            raise
        finally:
            listener.setblocking(False)
            waitress.set_socket(listener)
        for channel in self._idle():
            if not (channel.is_local or to_tablets):
                channel.handle_close()

    def _make_way(self) -> None:
        """A browser holds six connections, and opens another unasked when one has been closed."""
        if len(self._loop) >= self._waitress.adj.connection_limit - SPARE_CONNECTIONS:
            for channel in sorted(self._idle(), key=lambda one: one.last_activity)[:1]:
                channel.handle_close()

    def _idle(self) -> list[Any]:
        channels = self._waitress.active_channels.values()
        return [one for one in channels if not (one.request or one.requests or one.writable())]

    def _in_the_loop(self, job: Callable[[], None]) -> Future[None]:
        """Only the thread that waits on the sockets may change them."""
        done = Future[None]()

        def run() -> None:
            try:
                job()
                done.set_result(None)
            except OSError as error:
                done.set_exception(error)

        self._waitress.trigger.pull_trigger(run)
        return done
