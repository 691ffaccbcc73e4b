import os
import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from unittest.mock import Mock

import platformdirs
import psutil
import pytest
from click.testing import CliRunner

from kidsgarbage import cli
from kidsgarbage.store.folder import PLAY_FILE, DataFolder
from kidsgarbage.web.server.running import Server
from tests.support.adapters import give_adapters
from tests.support.command import Running, refusal, running
from tests.support.visitor import HttpVisitor


def test_it_prints_a_pin_the_first_time_and_a_link_that_pairs_a_device(folder, server, visitor):
    assert re.fullmatch(r"\d{6}", server.pin)
    assert visitor.page.one("#pick")
    assert visitor.unlock().one("#add-child")
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}
    server.stop()
    with running("--port", server.port, "--data-dir", folder) as again:
        assert (again.pin, again.link) == (None, server.link)
        assert visitor.unlock().one("#add-child")


@pytest.mark.slow
def test_a_seed_makes_the_deals_repeatable(tmp_path):
    def cards(folder, seed):
        with running("--port", 0, "--data-dir", tmp_path / folder, "--seed", seed) as server:
            visitor = HttpVisitor(server.link)
            visitor.pick("guest")
            return [visitor.tap(visitor.page.right[0]).table["data-hand"] for _ in range(25)]

    assert cards("a", 0) == cards("b", 0) != cards("c", 1)


@pytest.mark.slow
def test_with_lan_it_prints_the_likeliest_address_a_code_and_a_qr_code(folder, monkeypatch):
    give_adapters(monkeypatch, {"docker0": "172.17.0.1", "eth0": "192.0.2.1"})
    bind = Mock(return_value=socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(socket, "create_server", bind)
    monkeypatch.setattr(signal, "signal", Mock())
    monkeypatch.setattr(Server, "run", Mock())
    lines = CliRunner().invoke(cli.main, ["--lan", "--data-dir", str(folder)]).output.splitlines()
    assert bind.call_args_list[0].args == (("0.0.0.0", cli.DEFAULT_PORT),)
    assert lines[1].startswith("Play: http://192.0.2.1:")
    assert re.search(r"open http://192\.0\.2\.1:\d+ and type \w{6}\.", lines[2])
    assert sum(line.startswith("\x1b[97m\x1b[40m█") for line in lines) > 15  # White on black.
    assert len(lines) < 24  # So the PIN is still in sight.


@pytest.mark.slow
def test_a_port_in_use_is_named_and_the_first_pin_is_not_lost(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal("--port", port, "--data-dir", folder)
    assert f"port {port} (address already in use)" in line
    with running("--port", 0, "--data-dir", folder) as server:
        assert server.pin


@pytest.mark.parametrize(
    "url",
    [
        *("", "garbage.test", "http://garbage.test", "https://", "https://garbage.test/app"),
        *("https://garbage.test:99999", "https://me@garbage.test", "https://garbage.test?a"),
    ],
)
@pytest.mark.slow
def test_a_bad_public_url_gets_one_sentence(folder, url):
    assert "--public-url takes https://" in refusal("--public-url", url, "--data-dir", folder)
    assert not folder.exists()


@pytest.mark.parametrize("flag", ["--lan", "--open"])
@pytest.mark.slow
def test_a_public_url_refuses_the_flags_for_a_laptop(folder, flag):
    assert flag in refusal("--public-url", "https://garbage.test", flag, "--data-dir", folder)


@pytest.mark.slow
def test_store_python_is_warned_of_unless_a_folder_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\Python.3.12")
    monkeypatch.setattr(signal, "signal", Mock())
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    assert "Microsoft Store" in CliRunner().invoke(cli.main, ["reset-pin"]).stderr
    given = ["reset-pin", "--data-dir", str(tmp_path)]
    assert "Microsoft Store" not in CliRunner().invoke(cli.main, given).stderr


@pytest.mark.slow
def test_a_second_server_on_the_same_folder_is_refused(folder, server, visitor):
    for port in (0, server.port):
        assert "already running" in refusal("--port", port, "--data-dir", folder)
    assert visitor.pick("guest").table


@pytest.mark.slow
def test_a_folder_that_cannot_be_written_is_named(folder):
    folder.write_text("a file, in which not even root can make a folder")
    assert f"Can’t write to {folder}" in refusal("--port", 0, "--data-dir", folder / "inside")


def overwrite(path):
    path.write_bytes(b"not a database " * 500)


def damage_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


def make_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(overwrite, "is damaged"), (damage_a_page, "is damaged"), (make_newer, "is from a newer")],
)
@pytest.mark.slow
def test_unusable_data_gets_one_sentence_and_is_left_as_it_is(folder, spoil, cause):
    DataFolder(folder).close()
    spoil(folder / PLAY_FILE)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert f"{folder / PLAY_FILE} {cause}" in refusal("--port", 0, "--data-dir", folder)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.slow
def test_the_demo_has_a_marked_class_touches_no_real_data_and_cleans_up(tmp_path, folder, stop):
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "TMPDIR"), str(tmp_path))
    demo = Running(
        *("--data-dir", folder, "demo", "--port", 0),
        env=os.environ | places,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    )
    try:
        page = HttpVisitor(demo.link, demo.pin).read("/grownups/classes")
        assert len(list(tmp_path.iterdir())) == 1
    finally:
        demo.process.send_signal(stop)
        demo.process.communicate(timeout=20)
    assert "Simulated" in page.text(".demo")
    assert len(page.all("[data-child]")) >= 10
    assert list(tmp_path.iterdir()) == []
