from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from kidsgarbage.web.server import sockets
from tests.support.command import eventually
from tests.support.serving import served


@pytest.fixture
def system(monkeypatch):
    system = SimpleNamespace(events=[], agrees=True)

    @contextmanager
    def presenting(on_fail):
        system.events.append("held")
        yield SimpleNamespace(active=system.agrees)
        system.events.append("let go")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    monkeypatch.setattr(sockets, "EVERY_ADDRESS", "127.0.0.1")
    return system


def test_the_computer_and_its_screen_are_held_awake_while_tablets_are_allowed(
    site, visitor, system
):
    with served(site):
        assert not visitor.allow_tablets("on").one("[data-may-sleep]")
        assert system.events == ["held"]
        visitor.allow_tablets("off")
        assert system.events == ["held", "let go"]
        visitor.allow_tablets("on")
    eventually(lambda: system.events == ["held", "let go"] * 2)


def test_the_tablets_page_says_when_the_system_refuses(site, visitor, system):
    system.agrees = False
    with served(site):
        assert "can’t be kept awake" in visitor.allow_tablets("on").text("[data-may-sleep]")
        assert not visitor.allow_tablets("off").one("[data-may-sleep]")
