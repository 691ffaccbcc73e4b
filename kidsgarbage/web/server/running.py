"""uvicorn, set up for a classroom."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress

import uvicorn
from flask import Flask

from ..services import Services
from . import connections, sockets
from .connections import Connections, watched_by
from .gateway import Gateway

LAST_WORDS = 0.5
"""Seconds for the page that says that the app has stopped."""
A_MOMENT = 0.02


class Server:
    def __init__(self, app: Flask, services: Services, listener: socket.socket) -> None:
        self._reach, self._listener = services.reach, listener
        self._reach.controls = self
        self._held = Connections(sockets.make_room())
        self._config = uvicorn.Config(
            Gateway(app, self._held, bool(self._reach.public_url)),
            http=watched_by(self._held),
            ws="none",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="error",
            access_log=False,
            backlog=sockets.BACKLOG,
            timeout_keep_alive=connections.IDLE_SECONDS,
        )
        self._loop = asyncio.new_event_loop()
        self._switching, self._stopping = asyncio.Lock(), threading.Event()
        self._serving: set[asyncio.Task[None]] = set()

    def run(self) -> None:
        """The loop has a thread of its own, so that Ctrl+C is this one's to handle."""
        with closing(self._loop), ThreadPoolExecutor(1) as thread:
            serving = thread.submit(self._loop.run_until_complete, self._until_stopped())
            with suppress(KeyboardInterrupt, SystemExit):
                while wait([serving], LAST_WORDS).not_done:  # Windows can't interrupt a longer one.
                    pass
            self.stop()
            serving.result()

    def listen(self, to_tablets: bool) -> None:
        asyncio.run_coroutine_threadsafe(self._listen_anew(to_tablets), self._loop).result()

    def stop(self) -> None:
        self._stopping.set()

    def stop_soon(self) -> None:
        threading.Timer(LAST_WORDS, self.stop).start()

    def _serve(self, listener: socket.socket) -> None:
        self._listener, self._current = listener, uvicorn.Server(self._config)
        self._serving.add(asyncio.create_task(self._current.serve([listener])))

    async def _until_stopped(self) -> None:
        self._serve(self._listener)
        await asyncio.to_thread(self._stopping.wait)
        async with self._switching:
            await self._stop_listening()
        for transport in list(self._held.open.values()):
            transport.abort()
        await asyncio.gather(*self._serving)

    async def _stop_listening(self) -> None:
        """Idle connections close at once, and the others once they have been answered."""
        while not self._current.started:
            await asyncio.sleep(A_MOMENT)
        self._current.should_exit = True
        while self._listener.fileno() >= 0:
            await asyncio.sleep(A_MOMENT)

    async def _listen_anew(self, to_tablets: bool) -> None:
        """One server takes the other's place, since not every system lets two share a port."""
        reach = self._reach
        async with self._switching:
            await self._stop_listening()
            try:
                self._serve(sockets.listen(reach.port, to_tablets))
                reach.allows_tablets = to_tablets
            except OSError:
                self._serve(sockets.listen(reach.port, reach.allows_tablets))
                raise
