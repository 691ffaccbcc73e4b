"""A school's own server, behind a reverse proxy."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.command import eventually, free_port, is_listening, running
from tests.support.visitor import HttpVisitor

CLAIMS = ("X-Forwarded-For", "X_Forwarded_For")
GUIDE = (Path(__file__).parents[2] / "docs" / "school-server.md").read_text("utf-8")
ON_THIS_COMPUTER_ALONE = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


@pytest.fixture
def school(tmp_path, folder):
    """The app, behind Caddy with the guide's own file. Gives the app and a way to visit it."""
    inner, outer = free_port(), free_port()
    site = re.search(r"```caddyfile\n(.*?)```", GUIDE, re.DOTALL)[1]
    site = site.replace("garbage.school.example", f"localhost:{outer}").replace("8310", str(inner))
    (tmp_path / "Caddyfile").write_text(ON_THIS_COMPUTER_ALONE + site)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    flags = ("--public-url", f"https://localhost:{outer}/", "--port", inner, "--data-dir", folder)
    with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=os.environ | homes) as caddy:
        try:
            eventually(
                lambda: [*tmp_path.rglob("localhost.crt")] and is_listening("127.0.0.1", outer)
            )
            authority = str(next(tmp_path.rglob("root.crt")))
            with running(*flags) as app:
                yield app, lambda address: HttpVisitor(app.link, app.pin, address, authority)
        finally:
            caddy.terminate()


def guesses(visitor, pins):
    """Each claims to be from somewhere else."""
    visitor.go_to_the_lock()
    return [
        visitor.submit("form", pin=pin, headers=dict.fromkeys(CLAIMS, f"192.0.2.{n}")).status
        for n, pin in enumerate(pins)
    ]


@pytest.mark.slow
def test_a_round_and_its_summary_through_a_tls_proxy(school):
    app, visit = school
    visitor = visit("127.0.0.1")
    visitor.play_a_round_with_one_miss(visitor.add_child("Ada"))
    assert [cookie.secure for cookie in visitor.session.cookies] == [True, True]
    page = visitor.read("/grownups/tablets")
    assert page.text(".address") == f"https://{urlsplit(app.link).netloc}"
    assert not page.all("#allow-tablets, form[action$=quit]")
    assert {one.laddr.ip for one in psutil.Process(app.process.pid).net_connections()} == {
        "127.0.0.1"
    }


@pytest.mark.slow
def test_limits_go_by_the_real_visitor(school):
    app, visit = school
    assert guesses(visit("127.0.0.2"), ["1"] * 11) == [403] * 10 + [429]
    assert guesses(visit("127.0.0.3"), [app.pin]) == [200]


def test_forwarded_headers_are_ignored_without_the_flag(server):
    tablet = HttpVisitor(server.link, server.pin, "127.0.0.2")
    tablet.unlock()
    claims = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": "elsewhere.test"}
    page = tablet.get("/grownups/tablets", **claims)
    assert not page.one("form[action$=quit]")
    assert b"elsewhere" not in page.body
    tablet.get("/")
    assert guesses(tablet, ["1"] * 11) == [403] * 10 + [429]
