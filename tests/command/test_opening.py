"""`--open`, as the download uses it."""

from urllib.parse import urlsplit

import pytest

from tests.support.command import Desktop, run, running
from tests.support.visitor import HttpVisitor


@pytest.fixture
def desktop(tmp_path):
    return Desktop(tmp_path)


@pytest.fixture
def start(tmp_path, desktop):
    arguments = ("--open", "--port", 0, "--data-dir", tmp_path / "Zoë’s data #1")
    return lambda how=running: how(*arguments, env=desktop.env)


@pytest.mark.slow
def test_it_opens_the_welcome_until_a_pin_is_chosen_and_then_the_picker(start, desktop):
    with start() as server:
        unused = desktop.opened()
        assert server.pin
        assert unused.startswith(f"http://127.0.0.1:{server.port}/welcome/")
    with start() as server:
        assert not HttpVisitor(server.link).get(urlsplit(unused).path).one("[name=new_pin]")
        parent = HttpVisitor(desktop.opened())
        parent.choose_pin("135790")
        assert parent.submit("#add-child", name="Ada").one("#allow-tablets")
    with start() as server:
        assert (desktop.opened(), server.pin) == (server.link, None)
        assert HttpVisitor(server.link, "135790").unlock().one(".roll")


@pytest.mark.slow
def test_starting_it_twice_opens_the_picker_of_the_first(start, desktop):
    with start() as server:
        desktop.opened()
        assert start(run).returncode == 0
        assert desktop.opened() == server.link
        assert HttpVisitor(server.link).page.one("#pick")


@pytest.mark.slow
def test_quit_ends_the_process_cleanly_and_the_game_waits(start):
    with start() as server:
        visitor = HttpVisitor(server.link, server.pin)
        visitor.pick(ada := visitor.add_child("Ada"))
        hand = visitor.hold_a_number().table["data-hand"]
        assert "has stopped" in visitor.quit_app().text()
        assert server.process.wait(20) == 0
    with start() as server:
        visitor = HttpVisitor(server.link)
        visitor.pick(ada)
        assert visitor.play_until(lambda page: page.wait == "place").table["data-hand"] == hand
