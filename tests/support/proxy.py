"""The app behind Caddy, with the guide's own file."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.command import eventually, free_port, is_listening, running

GUIDE = (Path(__file__).parents[2] / "docs" / "school-server.md").read_text("utf-8")
ON_THIS_COMPUTER_ALONE = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
"""


@contextmanager
def behind_caddy(home, folder, host="localhost"):
    """Gives the app, and the file of the authority that vouches for Caddy."""
    inner, outer = free_port(), free_port()
    site, options = re.findall(r"```caddyfile\n(.*?)```", GUIDE, re.DOTALL)
    site = site.replace("garbage.school.example", f"{host}:{outer}").replace("8310", str(inner))
    (home / "Caddyfile").write_text(options.replace("{", ON_THIS_COMPUTER_ALONE, 1) + site)
    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
    flags = ("--public-url", f"https://{host}:{outer}/", "--port", inner, "--data-dir", folder)
    with (
        (home / "caddy.log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=home, env=env, stderr=log) as caddy,
    ):
        try:
            eventually(lambda: [*home.rglob(f"{host}.crt")] and is_listening("127.0.0.1", outer))
            with running(*flags) as app:
                yield app, str(next(home.rglob("root.crt")))
        finally:
            caddy.terminate()
