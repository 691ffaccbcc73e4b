"""A school's own server, behind a reverse proxy."""

from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.command import eventually
from tests.support.proxy import behind_caddy
from tests.support.visitor import HttpVisitor

CLAIMS = ("X-Forwarded-For", "X_Forwarded_For")


@pytest.fixture
def school(tmp_path, folder):
    """The app, and a way to visit it."""
    with behind_caddy(tmp_path, folder) as (app, authority):
        yield app, lambda address: HttpVisitor(app.link, app.pin, address, authority)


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


@pytest.mark.slow
def test_a_family_link_is_in_no_log_even_while_the_app_is_stopped(school, tmp_path):
    app, visit = school
    teacher = visit("127.0.0.1")
    teacher.read(f"/grownups/children/{teacher.add_child('Ada')}")
    link = teacher.submit("#family-link").one("a[data-family-link]")["href"]
    phone = HttpVisitor(link, authority=teacher.session.verify)
    assert [*phone.page.picker] == ["Ada"]
    app.process.terminate()
    app.process.wait()
    assert phone.get(link).status == 502
    eventually(lambda: '"status":502' in (tmp_path / "caddy.log").read_text())
    assert link.rpartition("/")[2] not in (tmp_path / "caddy.log").read_text()


def test_forwarded_headers_are_ignored_without_the_flag(server):
    tablet = HttpVisitor(server.link, server.pin, "127.0.0.2")
    tablet.unlock()
    claims = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": "elsewhere.test"}
    page = tablet.get("/grownups/tablets", **claims)
    assert not page.one("form[action$=quit]")
    assert b"elsewhere" not in page.body
    tablet.get("/")
    assert guesses(tablet, ["1"] * 11) == [403] * 10 + [429]
