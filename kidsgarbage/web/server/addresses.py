"""This computer's addresses, from what the system knows of its adapters. Nothing is sent."""

import re
import socket
import subprocess
import sys
from functools import cache
from ipaddress import ip_address
from typing import TYPE_CHECKING, NamedTuple

import ifaddr

from ...translation import _

if TYPE_CHECKING:
    from segno import QRCode

LOOPBACK = "127.0.0.1"
WINDOWS_HOTSPOT = "192.168.137.1"

# Linux and macOS name an adapter by its kind, and Windows describes it in words.
_VIRTUAL = re.compile(
    r"""^(docker|br-|bridge|veth|virbr|vbox|vm|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|gpd|feth)
    | virtual | vmware | hyper-v | vethernet | wsl | parallels | bluetooth | loopback | vpn | tunnel
    | \btap\b | wintun | wireguard | tailscale | zerotier | anyconnect | pangp | fortinet | zscaler
    | nordlynx | hamachi | juniper | sonicwall | cloudflare""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE | re.MULTILINE)


class Address(NamedTuple):
    host: str
    adapter: str
    """Empty for the computer's name."""
    is_virtual: bool = False


def on_networks() -> list[Address]:
    """Read afresh each time, since a laptop's address changes. The likeliest comes first."""
    import psutil  # Slow to import, and most starts don't need it.

    # An unplugged adapter keeps its old address.
    dead = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            host = ip_address(ip.ip) if isinstance(ip.ip, str) else None
            if host and not (host.is_loopback or host.is_link_local or ip.nice_name in dead):
                names = f"{adapter.name}\n{adapter.nice_name}\n{ip.nice_name}"
                ranked.append(_ranked(str(host), ip, names))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]


def _ranked(host: str, ip: ifaddr.IP, names: str) -> tuple[tuple[bool, ...], Address]:
    if host == WINDOWS_HOTSPOT:  # Its adapter is virtual, but it is on for the tablets' sake.
        return (), Address(host, ip.nice_name)
    # A tunnel has no neighbours, and a computer is .1 on a network of its own making.
    is_virtual = bool(_VIRTUAL.search(names)) or ip.network_prefix == 32
    rank = (is_virtual, not _WIRELESS.search(names), host.endswith(".1"))
    return rank, Address(host, ip.nice_name, is_virtual)


def by_name() -> list[Address]:
    """It outlasts a change of address, on a network that passes such names on."""
    name = _own_name().partition(".")[0].lower()
    is_usable = re.fullmatch("[a-z0-9-]+", name) and name != "localhost"
    return [Address(f"{name}.local", "")] if is_usable else []


@cache
def _name_of_this_mac() -> str:
    asked = ("/usr/sbin/scutil", "--get", "LocalHostName")
    return subprocess.run(asked, capture_output=True, text=True).stdout.strip()


def _own_name() -> str:
    """A Mac's host name may be one that the network gave it, to which it doesn't answer."""
    return _name_of_this_mac() if sys.platform == "darwin" else socket.gethostname()


def pairing_link(origin: str, token: str) -> str:
    return f"{origin}/pair/{token}"


def qr_code(link: str) -> "QRCode":
    import segno  # Slow to import, and most starts don't need it.

    return segno.make(link)


def qr_picture(link: str) -> str:
    return qr_code(link).svg_inline(omitsize=True, light="#fff", title=_("QR code"))
