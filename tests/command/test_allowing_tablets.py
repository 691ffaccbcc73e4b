"""The switch listens on every address, so these run in a network namespace of their own."""

import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests

from tests.support.command import Desktop, eventually, is_listening, running
from tests.support.visitor import HttpVisitor

LAPTOP, TABLET, PORT, SECURE_PORT = "10.20.3.44", "127.0.0.2", 8310, 8320
EVERY_PROTOCOL = socket.htons(3)
ADAPTERS = f"""
    link set lo up
    link add vboxnet0 type veth peer name wlan0
    address add 192.168.56.1/24 dev vboxnet0
    address add {LAPTOP}/24 dev wlan0
    link set vboxnet0 up
    link set wlan0 up
"""


def switching_on_and_off(path):
    with running("--data-dir", path) as server:
        teacher = HttpVisitor(server.link, server.pin)
        assert not is_listening(LAPTOP, PORT)
        for _ in range(2):
            origin = teacher.allow_tablets("on").text(".address")
            assert origin == f"http://{LAPTOP}:{PORT}"
            tablet = HttpVisitor(origin + urlsplit(server.link).path, server.pin, TABLET)
            assert not tablet.read("/grownups/tablets").one("#allow-tablets")
            assert tablet.tap(tablet.pick("guest").right[0]).table
            assert teacher.get("/grownups/tablets/devices").one(".here")

            assert not teacher.allow_tablets("off").one(".qr")
            assert not is_listening(LAPTOP, PORT)
            assert not is_listening(LAPTOP, SECURE_PORT)
            with pytest.raises(requests.ConnectionError):  # Though it had a connection open.
                tablet.get("/")


def switching_off_from_a_page_at_the_tablets_address(path):
    with running("--lan", "--data-dir", path) as server:
        teacher = HttpVisitor(server.link, server.pin, LAPTOP)
        assert teacher.allow_tablets("off").one("#pick")
        assert not is_listening(LAPTOP, PORT)


def remembering_only_under_open(path):
    def start(*flags, then=None):
        with running(*flags, "--data-dir", path / "data", env=Desktop(path).env) as server:
            is_on, pins[0] = is_listening(LAPTOP, PORT), server.pin or pins[0]
            if then:
                HttpVisitor(
                    f"http://127.0.0.1:{PORT}{urlsplit(server.link).path}", *pins
                ).allow_tablets(then)
            return is_on

    pins = [None]
    assert not start(then="on")
    assert not start("--open", then="on")
    assert not start()
    assert start("--open", then="off")
    assert not start("--open")


@contextmanager
def recording():
    """Every packet on this namespace's loopback, which carries all that its processes send."""
    heard, is_done = bytearray(), threading.Event()

    def listen():
        while True:
            with suppress(TimeoutError):
                heard.extend(wire.recv(2**17))
                continue
            if is_done.is_set():
                return

    with socket.socket(socket.AF_PACKET, socket.SOCK_RAW, EVERY_PROTOCOL) as wire:
        wire.bind(("lo", 0))
        wire.settimeout(0.2)
        (listening := threading.Thread(target=listen)).start()
        try:
            yield heard
        finally:
            is_done.set()
            listening.join()


def listening_to_a_round_an_unlock_and_a_report(path):
    def visit(link, address, pin):
        device = HttpVisitor(link, pin, address)
        device.session.headers["Accept-Encoding"] = "identity"  # Or nothing could be read.
        child = laptop.add_child(f"Child at {address}")
        with recording() as heard:
            device.play_a_round_with_one_miss(child)
        return device, heard

    with running("--lan", "--data-dir", path) as server:
        secrets = (f"pin={server.pin}".encode(), b"data-asked", b"data-session", b"-key=")
        laptop = HttpVisitor(server.link, server.pin, LAPTOP)
        # The laptop's own traffic is plain and crosses no network. It shows what can be heard.
        heard = visit(server.link, LAPTOP, server.pin)[1]
        assert [secret for secret in secrets if secret not in heard] == []

        tablet, heard = visit(server.link, TABLET, server.pin)
        assert b"data-right" in heard
        assert [secret for secret in secrets if secret in heard] == []
        assert tablet.url.startswith(f"https://{LAPTOP}:{SECURE_PORT}/grownups/sessions/")
        assert tablet.new_game("guest").table
        assert tablet.url.startswith(f"http://{LAPTOP}:{PORT}/play/")


def unplugging_the_wifi(path):
    with running("--lan", "--data-dir", path) as server:
        teacher = HttpVisitor(server.link.replace(LAPTOP, "127.0.0.1"), server.pin)
        assert LAPTOP in teacher.read("/grownups/tablets").text(".address")
        subprocess.run(
            ["ip", "link", "set", "vboxnet0", "down"], check=True
        )  # Its cable's far end.
        eventually(lambda: "on no network" in teacher.get("/grownups/tablets").text(".connect"))


STORIES = (
    listening_to_a_round_an_unlock_and_a_report,
    unplugging_the_wifi,
    switching_on_and_off,
    switching_off_from_a_page_at_the_tablets_address,
    remembering_only_under_open,
)


@pytest.mark.slow
@pytest.mark.parametrize("story", [story.__name__ for story in STORIES])
def test_allowing_tablets(tmp_path, story):
    this_file = ("-m", "tests.command.test_allowing_tablets", story, tmp_path)
    command = ("unshare", "--map-root-user", "--net", sys.executable, *this_file)
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=120)


if __name__ == "__main__":
    subprocess.run(["ip", "-batch", "-"], input=ADAPTERS, text=True, check=True)
    globals()[sys.argv[1]](Path(sys.argv[2]))
