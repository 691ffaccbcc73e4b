"""Made-up network adapters."""

from ipaddress import ip_interface
from types import SimpleNamespace

import ifaddr
import psutil

UNUSABLE = {"lo": "127.0.0.1", "eth9": "169.254.3.3"}


def give_adapters(monkeypatch, addresses, unplugged=()):
    """By the adapter's name. An address may end in its prefix, as in 10.8.0.2/32."""
    adapters = [_adapter(name, address) for name, address in (UNUSABLE | addresses).items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    states = {name: SimpleNamespace(isup=name not in unplugged) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def _adapter(name, address):
    v4 = ip_interface(address if "/" in address else f"{address}/24")
    ips = [
        ifaddr.IP(("fe80::1", 0, 2), 64, name),
        ifaddr.IP(str(v4.ip), v4.network.prefixlen, name),
    ]
    return ifaddr.Adapter(name, name, ips)
