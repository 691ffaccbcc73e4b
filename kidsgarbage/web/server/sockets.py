"""The listening sockets, and how many connections the system lets a process hold."""

import errno
import socket
import sys

from ...languages import N_
from .addresses import LOOPBACK

EVERY_ADDRESS = "0.0.0.0"
BACKLOG = 1024
TO_THE_SECURE_PORT = 10

FILES_WANTED = 4096
FILES_FOR_OTHER_USES = 64
_WINDOWS_FORBIDS = 10013


def listen(port: int, to_tablets: bool) -> socket.socket:
    host = EVERY_ADDRESS if to_tablets else LOOPBACK
    listener = socket.create_server((host, port), backlog=BACKLOG)
    # Or a reply's body would wait for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def listen_beside(port: int, to_tablets: bool) -> socket.socket:
    """For TLS: on a port that an IT desk can plan for or, if that is taken, on any."""
    try:
        return listen((port + TO_THE_SECURE_PORT) % 2**16, to_tablets)
    except OSError:
        return listen(0, to_tablets)


def why_not(port: int, error: OSError) -> str:
    """Python has no words of its own for Windows' numbers."""
    causes = {
        errno.EADDRINUSE: N_("address already in use"),
        errno.EACCES: N_("permission denied"),
        _WINDOWS_FORBIDS: N_("permission denied"),
    }
    cause = causes.get(error.errno or 0, error.strerror)
    return N_("Can’t use port %(port)s (%(cause)s)", port=port, cause=cause)


def make_room() -> int:
    """Gives how many connections can be held. Each may also have a clip's file open."""
    if sys.platform == "win32":  # It has no limit of open files to raise.
        return FILES_WANTED // 2
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = FILES_WANTED if hard == resource.RLIM_INFINITY else min(FILES_WANTED, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return (files - FILES_FOR_OTHER_USES) // 2
