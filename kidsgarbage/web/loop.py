"""Waiting on the sockets.

waitress's own loop asks every connection what it wants at every turn, and spins while a thread is
writing a reply. With a school's 900 connections that is most of the server's work. This one asks
only those that have stirred, and leaves a reply to its thread.
"""

import time
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

ROLL_CALL = 1
"""Seconds between asking all of them, to find those that have timed out or hung up in mid-reply."""


class Loop(dict[int, Any]):
    """waitress keeps its sockets in this, by their numbers."""

    def __init__(self) -> None:
        self._selector = DefaultSelector()
        self._stirring: set[int] = set()
        self._awaited: dict[int, int] = {}

    def __setitem__(self, number: int, one: Any) -> None:
        super().__setitem__(number, one)
        self._stirring.add(number)

    def __delitem__(self, number: int) -> None:
        self._wait_for(number, 0)
        self._stirring.discard(number)
        super().__delitem__(number)

    def run(self) -> None:
        with self._selector:
            while self:
                until = time.monotonic() + ROLL_CALL
                self._turn(is_roll_call=True)
                while self and time.monotonic() < until:
                    self._turn(is_roll_call=False)

    def _turn(self, is_roll_call: bool) -> None:
        for number in [*(self if is_roll_call else self._stirring)]:
            one = self[number]
            is_channel = isinstance(one, HTTPChannel)
            events = EVENT_READ if one.readable() else 0
            if is_channel and (is_roll_call or not one.requests) and one.writable():
                events |= EVENT_WRITE
            self._wait_for(number, events)
            if is_channel and events == EVENT_READ:
                self._stirring.discard(number)
        for key, events in self._selector.select(ROLL_CALL):
            for event, handle in ((EVENT_READ, wasyncore.read), (EVENT_WRITE, wasyncore.write)):
                if events & event and self.get(key.fd) is key.data:  # Or it has just been closed.
                    self._stirring.add(key.fd)
                    handle(self[key.fd])

    def _wait_for(self, number: int, events: int) -> None:
        if events != self._awaited.get(number, 0):
            if self._awaited.pop(number, 0):
                self._selector.unregister(number)
            if events:
                self._selector.register(number, events, self[number])
                self._awaited[number] = events
