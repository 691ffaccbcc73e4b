"""The open connections. uvicorn would hold a silent one for ever, and any number of them."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .sizes import FORM

IDLE_SECONDS = 30
PAUSED_SECONDS = 10 * 60
"""A download that nobody reads holds one of the few turns, so it is given up in the end."""

Peer = tuple[str, int]


@dataclass
class Connections:
    most: int
    open: dict[Peer, asyncio.Transport] = field(default_factory=dict)
    """The longest silent first."""
    answering: set[Peer] = field(default_factory=set)
    """Those whose request is with the app."""

    def make_way(self) -> None:
        """A browser holds six connections, and opens another unasked when one has been closed."""
        idle = (peer for peer in self.open if peer not in self.answering)
        if len(self.open) >= self.most and (idlest := next(idle, None)):
            self.open.pop(idlest).close()


def watched_by(connections: Connections) -> type[asyncio.Protocol]:
    """It adds only to what asyncio tells any protocol, and httptools any parser."""

    class Watched(HttpToolsProtocol):
        def connection_made(self, transport: Any) -> None:
            connections.make_way()
            self._peer = cast(Peer, transport.get_extra_info("peername"))
            self._wire = connections.open[self._peer] = transport
            self._timer: asyncio.TimerHandle | None = None
            self._head: int | None = 0
            self._watch(IDLE_SECONDS, self._close_if_idle)
            super().connection_made(transport)

        def data_received(self, data: bytes) -> None:
            connections.open[self._peer] = connections.open.pop(self._peer, self._wire)
            self._watch(IDLE_SECONDS, self._close_if_idle)
            if self._head is not None:
                self._head += len(data)
            super().data_received(data)
            if (self._head or 0) > FORM.size:  # httptools would keep any amount of headers.
                self._wire.abort()

        def on_headers_complete(self) -> None:
            self._head = None
            super().on_headers_complete()

        def on_message_complete(self) -> None:
            self._head = 0
            super().on_message_complete()

        def pause_writing(self) -> None:
            self._watch(PAUSED_SECONDS, self._wire.abort)
            super().pause_writing()

        def resume_writing(self) -> None:
            self._watch(IDLE_SECONDS, self._close_if_idle)
            super().resume_writing()

        def connection_lost(self, exc: Exception | None) -> None:
            if connections.open.get(self._peer) is self._wire:
                del connections.open[self._peer]
            if self._timer:
                self._timer.cancel()
            super().connection_lost(exc)

        def _close_if_idle(self) -> None:
            if self._peer in connections.answering:
                self._watch(IDLE_SECONDS, self._close_if_idle)
            else:
                self._wire.close()

        def _watch(self, seconds: float, then: Any) -> None:
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(seconds, then)

    return Watched
