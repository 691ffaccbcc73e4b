"""The `kidsgarbage` command."""

import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import platformdirs

from .store import access, backups, restoring
from .store.faults import DamagedError, DataError
from .store.folder import PLAY_FILE, DataFolder, discard_access, explained, only_server, open_access
from .web import server
from .web.addresses import origins, pairing_link, qr_code
from .web.app import create_app
from .web.services import Services

DEFAULT_PORT = 8310

lan_option = click.option("--lan", is_flag=True, help="Let tablets on this network connect.")
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help=f"{DEFAULT_PORT} by default; 0 for any free one."
)
data_option = click.option(
    "--data-dir", type=click.Path(path_type=Path), help="By default, your user data folder."
)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DataError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, invoke_without_command=True)
@lan_option
@port_option
@data_option
@click.option("--seed", type=int, help="Make this run’s sequence of deals repeatable.")
@click.pass_context
def main(
    context: click.Context, lan: bool, port: int | None, data_dir: Path | None, seed: int | None
) -> None:
    """Counting practice through the card game Garbage. With no command, start the app."""
    _clean_up_when_stopped()
    if context.invoked_subcommand is None:
        with (
            only_server(_data_path(data_dir)),
            _listen(DEFAULT_PORT if port is None else port, lan) as listener,
            _opened(data_dir) as folder,
        ):
            _serve(Services(folder, listener.getsockname()[1], lan, seeds=Random(seed)), listener)


@main.command()
@lan_option
@port_option
def demo(lan: bool, port: int | None) -> None:
    """Start the app on a temporary folder, with a class of simulated children."""
    from .simulation.demo import fill_with_a_class

    outer = click.get_current_context().find_root().params
    lan, port = lan or outer["lan"], outer["port"] if port is None else port
    listener = _listen(DEFAULT_PORT + 1 if port is None else port, lan)
    with TemporaryDirectory() as scratch, _opened(Path(scratch)) as folder:
        click.echo("Simulated children are playing some weeks of Garbage...")
        with folder.play.write() as db:
            fill_with_a_class(db, time.time())
        _serve(Services(folder, listener.getsockname()[1], lan, demo=True), listener)


@main.command()
@data_option
def reset_pin(data_dir: Path | None) -> None:
    """Make and print a new grown-up PIN, which locks every device."""
    path = _existing(data_dir)
    try:
        secrets = open_access(path)
    except DamagedError:
        discard_access(path)
        secrets = open_access(path)
        click.echo("The pairings were damaged, so start the app and pair each tablet again.")
    with closing(secrets), secrets.write() as db:
        pin = access.new_pin(db)
    click.echo(f"Grown-up PIN: {pin}")


@main.command()
@data_option
@click.argument("file", type=click.Path(path_type=Path))
def backup(data_dir: Path | None, file: Path) -> None:
    """Save all the play to FILE, a new zip. Children can go on playing."""
    with _opened(_existing(data_dir)) as folder, explained(file):
        backups.save_backup(folder.play.path, file)
    click.echo(f"Saved the backup as {file}.")


@main.command()
@data_option
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(data_dir: Path | None, file: Path) -> None:
    """Replace all the play with the backup in FILE, and keep a copy of what it replaces."""
    with _opened(data_dir) as folder, explained(folder.path), file.open("rb") as source:
        kept = restoring.restore(folder.play, source, folder.copies, time.time())
    click.echo(f"Restored. What was there before is in {kept}.")


def _clean_up_when_stopped() -> None:
    """As after Ctrl+C, so that closing the terminal also removes a demo's folder."""
    for stop in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(stop) is signal.SIG_DFL:  # `nohup` has its own idea.
            signal.signal(stop, lambda number, _: sys.exit(128 + number))


def _data_path(given: Path | None) -> Path:
    """`--data-dir` may come before the command or after it."""
    outer: Path | None = click.get_current_context().find_root().params["data_dir"]
    return given or outer or platformdirs.user_data_path("kidsgarbage", appauthor=False)


def _existing(given: Path | None) -> Path:
    path = _data_path(given)
    with explained(path):
        if not (path / PLAY_FILE).exists():
            raise click.ClickException(f"There is no kidsgarbage data in {path}.")
    return path


@contextmanager
def _opened(given: Path | None) -> Iterator[DataFolder]:
    with closing(DataFolder(_data_path(given))) as folder:
        yield folder


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        return server.listen(port, lan)
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise click.ClickException(
            f"Can’t use port {port} ({cause}), so choose another with --port."
        ) from error


def _serve(services: Services, listener: socket.socket) -> None:
    with explained(services.folder.path):
        running = server.make_server(create_app(services), services, listener)
        with services.folder.access.write() as db:
            pin = None if access.secret(db, "pin") else access.new_pin(db)
            token, code = access.secret(db, "link"), access.secret(db, "code")
    origin = origins(services.port, services.lan)[0]
    link = pairing_link(origin, token)
    if pin:
        click.echo(f"Grown-up PIN: {pin}")
    click.echo(f"Play: {link}")
    if services.lan:
        click.echo(f"On a tablet, scan this, or open {origin} and type {code}.")
        qr_code(link).terminal(sys.stdout)
    click.echo("Press Ctrl+C to stop.")
    with services.upkeep.running():
        running.run()
