"""uvicorn, set up for a classroom."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import uvicorn
from flask import Flask

from ..services import Services
from . import connections, sockets
from .certificate import certificate_file
from .connections import Connections, watched_by
from .gateway import Gateway

LAST_WORDS = 0.5
"""Seconds for the page that says that the app has stopped."""
A_MOMENT = 0.02


class Door(NamedTuple):
    listener: socket.socket
    server: uvicorn.Server


class Server:
    def __init__(self, app: Flask, services: Services, listener: socket.socket) -> None:
        self._reach, self._awake = services.reach, services.awake
        self._reach.controls = self
        self._held = Connections(sockets.make_room())
        gateway = Gateway(app, self._held, bool(self._reach.public_url))
        self._plain, self._secure = self._configured(gateway), None
        if not self._reach.public_url:
            with certificate_file(services.folder) as certificate:
                self._secure = self._configured(gateway, certificate)
        self._doors = self._opened(listener, self._reach.allows_tablets)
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

    def _configured(self, gateway: Gateway, certificate: Path | None = None) -> uvicorn.Config:
        config = uvicorn.Config(
            gateway,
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
            ssl_certfile=certificate,
        )
        config.load()
        return config

    def _opened(self, plain: socket.socket, to_tablets: bool) -> list[Door]:
        """One for play and, unless a proxy has that job, one with TLS."""
        doors = [Door(plain, uvicorn.Server(self._plain))]
        if self._secure:
            secure = sockets.listen_beside(self._reach.port, to_tablets)
            self._reach.secure_port = secure.getsockname()[1]
            doors.append(Door(secure, uvicorn.Server(self._secure)))
        return doors

    def _serve(self) -> None:
        self._awake.keep(self._reach.allows_tablets)
        for listener, server in self._doors:
            self._serving.add(asyncio.create_task(server.serve([listener])))

    async def _until_stopped(self) -> None:
        self._serve()
        await asyncio.to_thread(self._stopping.wait)
        async with self._switching:
            await self._stop_listening()
        for transport in list(self._held.open.values()):
            transport.abort()
        await asyncio.gather(*self._serving)
        self._awake.keep(False)

    async def _stop_listening(self) -> None:
        """Idle connections close at once, and the others once they have been answered."""
        while not all(door.server.started for door in self._doors):
            await asyncio.sleep(A_MOMENT)
        for door in self._doors:
            door.server.should_exit = True
        while any(door.listener.fileno() >= 0 for door in self._doors):
            await asyncio.sleep(A_MOMENT)

    async def _listen_anew(self, to_tablets: bool) -> None:
        """One server takes the other's place, since not every system lets two share a port."""
        reach = self._reach
        async with self._switching:
            await self._stop_listening()
            try:
                self._doors = self._opened(sockets.listen(reach.port, to_tablets), to_tablets)
                reach.allows_tablets = to_tablets
            except OSError:
                as_before = reach.allows_tablets
                self._doors = self._opened(sockets.listen(reach.port, as_before), as_before)
                raise
            finally:
                self._serve()
