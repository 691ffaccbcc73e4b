"""Who can reach the app: this computer, tablets on its network, or anyone through a proxy."""

from dataclasses import dataclass
from typing import Protocol

from .addresses import LOOPBACK, Address, by_name, on_networks


class Controls(Protocol):
    def listen(self, to_tablets: bool) -> None: ...
    def stop_soon(self) -> None: ...


@dataclass
class Reach:
    port: int
    allows_tablets: bool = False
    public_url: str = ""
    remembers: bool = False
    """Whether the switch for tablets is kept for the next start."""
    controls: Controls | None = None
    """Once there is a server."""
    secure_port: int = 0
    """Where it serves the grown-ups' pages over TLS."""

    def addresses(self) -> list[Address]:
        """Those that a tablet could try, the likeliest first."""
        found = on_networks() if self.allows_tablets else []
        return found and [*found, *by_name()]

    def origin(self, host: str | None = None) -> str:
        likeliest = host or next((one.host for one in self.addresses()), LOOPBACK)
        return self.public_url or f"http://{likeliest}:{self.port}"

    def is_this_computer(self, address: str | None) -> bool:
        """Its own browser may have followed the tablets' link, and so not be on loopback."""
        if self.public_url:
            return False
        return address == LOOPBACK or address in [one.host for one in on_networks()]
