"""Where a tablet can reach this computer."""

from ipaddress import ip_address
from typing import TYPE_CHECKING

import ifaddr

if TYPE_CHECKING:
    from segno import QRCode

LOOPBACK = "127.0.0.1"


def origins(port: int, lan: bool) -> list[str]:
    """Read afresh each time, since a laptop's address changes. The likeliest comes first."""
    hosts = _lan_hosts() if lan else []
    return [f"http://{host}:{port}" for host in hosts or [LOOPBACK]]


def pairing_link(origin: str, token: str) -> str:
    return f"{origin}/pair/{token}"


def is_this_computer(address: str) -> bool:
    """With --lan, its own browser follows the printed link, and so isn't on loopback."""
    return ip_address(address).is_loopback or address in _lan_hosts()


def qr_code(link: str) -> "QRCode":
    import segno  # Slow to import, and most starts don't need it.

    return segno.make(link)


def _lan_hosts() -> list[str]:
    ipv4 = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    hosts = [ip_address(host) for host in ipv4 if isinstance(host, str)]
    usable = [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
    # Containers and virtual machines mostly take addresses that start with 172.
    return sorted(usable, key=lambda host: (not host.startswith("192.168."), host[:4] == "172."))
