"""The options that several commands share."""

import re
import sys
from pathlib import Path

import click
import platformdirs

DEFAULT_PORT = 8310

STORE_PYTHON = (
    "Warning: this Python is from the Microsoft Store, which hides the data folder and deletes it "
    "when Python is uninstalled. Use the Windows download, or --data-dir, and keep backups."
)
_ORIGIN = re.compile(r"https://(?:[a-z0-9]+(?:[.-]+[a-z0-9]+)*|\[[0-9a-f:]+\])(?::(\d{1,5}))?")

lan_option = click.option("--lan", is_flag=True, help="Let tablets on this network connect.")
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help=f"{DEFAULT_PORT} by default; 0 for any free one."
)
data_option = click.option(
    "--data-dir", type=click.Path(path_type=Path), help="By default, your user data folder."
)


def data_path(given: Path | None) -> Path:
    """`--data-dir` may come before the command or after it."""
    outer: Path | None = click.get_current_context().find_root().params["data_dir"]
    if not (given or outer) and "WindowsApps" in sys.base_prefix:
        click.echo(STORE_PYTHON, err=True)
    return given or outer or platformdirs.user_data_path("kidsgarbage", appauthor=False)


def public_origin(context: click.Context, option: click.Parameter, url: str | None) -> str:
    if url is None:
        return ""
    found = _ORIGIN.fullmatch(url.lower().removesuffix("/"))
    if not found or not 0 < int(found[1] or 443) < 2**16:
        raise click.ClickException(
            "--public-url takes https:// and a host name with no path, such as "
            "https://garbage.school.example."
        )
    return found[0]
