"""Starting the server, saying where it is, and opening the browser."""

import socket
import threading
import time
import webbrowser
from contextlib import closing
from io import StringIO
from pathlib import Path

import click

from ..store import access
from ..store.folder import ADDRESS_FILE, explained, open_access
from ..web.app import create_app
from ..web.server import sockets
from ..web.server.addresses import LOOPBACK, pairing_link, qr_code
from ..web.server.running import Server
from ..web.services import Services

LONGEST_START = 60


def listen(port: int, to_tablets: bool) -> socket.socket:
    try:
        return sockets.listen(port, to_tablets)
    except OSError as error:
        raise click.ClickException(
            f"{sockets.why_not(port, error)}, so close the program that has it, or choose another "
            "with --port."
        ) from error


def serve(services: Services, listener: socket.socket, opens: bool = False) -> None:
    folder, reach = services.folder, services.reach
    with explained(folder.path):
        server = Server(create_app(services), services, listener)
        (folder.path / ADDRESS_FILE).write_text(reach.origin(LOOPBACK))
        with folder.access.write() as db:
            pin = None if access.secret(db, "pin") else access.new_pin(db)
            is_unchosen = pin or access.secret(db, "welcome")
            welcome = access.new_welcome(db) if opens and is_unchosen else None
            token, code = access.secret(db, "link"), access.secret(db, "code")
    origin = reach.origin()
    if pin:
        click.echo(f"Grown-up PIN: {pin}")
    click.echo(f"Play: {pairing_link(origin, token)}")
    if reach.allows_tablets:
        click.echo(f"On a tablet, scan this, or open {origin} and type {code}.")
        _print_qr_code(pairing_link(origin, token))
    if pin and welcome:
        click.echo("A PIN that you choose in the browser takes the place of this one.")
    click.echo("Press Ctrl+C to stop.")
    if opens:
        here = reach.origin(LOOPBACK)
        link = f"{here}/welcome/{welcome}" if welcome else pairing_link(here, token)
        # Some browsers don't return until they are closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    with services.upkeep.running():
        server.run()


def open_running(folder: Path) -> None:
    """After two quick double-clicks, the other may still be starting."""
    address, deadline = folder / ADDRESS_FILE, time.monotonic() + LONGEST_START
    while not (origin := address.exists() and address.read_text()):
        if time.monotonic() > deadline:
            raise click.ClickException(f"kidsgarbage is running on {folder}, but isn’t ready yet.")
        time.sleep(0.2)
    with closing(open_access(folder)) as secrets, secrets.read() as db:
        link = pairing_link(origin, access.secret(db, "link"))
    click.echo(f"Play: {link}")
    webbrowser.open(link)


def _print_qr_code(link: str) -> None:
    """Two rows to a line, and in colours of its own, whatever the terminal's are."""
    drawn = StringIO()
    qr_code(link).terminal(drawn, border=2, compact=True)
    for line in drawn.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black", color=True)
