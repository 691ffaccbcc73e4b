"""The `kidsgarbage` command."""

import signal
import sys
import time
from contextlib import closing
from io import TextIOWrapper
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from ..store import access, backups, restoring
from ..store.database import checked_format
from ..store.faults import AlreadyRunningError, DamagedError, DataError
from ..store.folder import (
    PLAY_FILE,
    DataFolder,
    discard_access,
    explained,
    only_server,
    open_access,
)
from ..web.server.reach import Reach
from ..web.services import Services
from .options import DEFAULT_PORT, data_option, data_path, lan_option, port_option, public_origin
from .serving import listen, open_running, serve


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DataError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, invoke_without_command=True)
@lan_option
@click.option("--open", "opens", is_flag=True, help="Open the app in this computer’s browser.")
@click.option(
    "--public-url", metavar="URL", callback=public_origin, help="Run behind a reverse proxy."
)
@port_option
@data_option
@click.option("--seed", type=int, help="Make this run’s sequence of deals repeatable.")
def main(
    lan: bool,
    opens: bool,
    public_url: str,
    port: int | None,
    data_dir: Path | None,
    seed: int | None,
) -> None:
    """Counting practice through the card game Garbage. With no command, start the app."""
    _clean_up_when_stopped()
    if isinstance(sys.stdout, TextIOWrapper):  # A path may have letters that a pipe lacks.
        sys.stdout.reconfigure(errors="replace")
    if click.get_current_context().invoked_subcommand:
        return
    if public_url and (lan or opens):
        raise click.ClickException("--public-url is for a server, so leave out --lan and --open.")
    path = data_path(data_dir)
    try:
        with only_server(path), closing(DataFolder(path, holds_lock=True)) as folder:
            with folder.access.read() as db:
                lan = lan or (opens and access.remembers_tablets(db))
            with listen(DEFAULT_PORT if port is None else port, lan) as listener:
                reach = Reach(listener.getsockname()[1], lan, public_url, remembers=opens)
                serve(Services(folder, reach, seeds=Random(seed)), listener, opens)
    except AlreadyRunningError:
        if not opens:
            raise
        open_running(path)


@main.command()
@lan_option
@port_option
def demo(lan: bool, port: int | None) -> None:
    """Start the app on a temporary folder, with a class of simulated children."""
    from ..simulation.demo import fill_with_a_class

    outer = click.get_current_context().find_root().params
    lan, port = lan or outer["lan"], outer["port"] if port is None else port
    listener = listen(DEFAULT_PORT + 1 if port is None else port, lan)
    with TemporaryDirectory() as scratch, closing(DataFolder(Path(scratch))) as folder:
        click.echo("Simulated children are playing some weeks of Garbage...")
        with folder.play.write() as db:
            fill_with_a_class(db, time.time())
        reach = Reach(listener.getsockname()[1], lan)
        serve(Services(folder, reach, demo=True), listener, outer["opens"])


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
    play = _existing(data_dir) / PLAY_FILE
    with explained(play):
        checked_format(play, "play")  # As it is, since an earlier release may be serving it.
    with explained(file):
        backups.save_backup(play, file)
    click.echo(f"Saved the backup as {file}.")


@main.command()
@data_option
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(data_dir: Path | None, file: Path) -> None:
    """Replace all the play with the backup in FILE, and keep a copy of what it replaces."""
    log = file.with_name(file.name + backups.LOG_SUFFIX)
    if log.exists() and log.stat().st_size:
        raise DataError(backups.UNFINISHED)
    path = data_path(data_dir)
    with closing(DataFolder(path)) as folder, explained(path), file.open("rb") as source:
        kept = restoring.restore(folder.play, source, folder.copies, time.time())
    click.echo(f"Restored. What was there before is in {kept}.")


def _clean_up_when_stopped() -> None:
    """As after Ctrl+C, so that closing the terminal also removes a demo's folder."""
    for stop in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(stop) is signal.SIG_DFL:  # `nohup` has its own idea.
            signal.signal(stop, lambda number, _: sys.exit(128 + number))


def _existing(given: Path | None) -> Path:
    path = data_path(given)
    with explained(path):
        if not (path / PLAY_FILE).exists():
            raise click.ClickException(f"There is no kidsgarbage data in {path}.")
    return path
