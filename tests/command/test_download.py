"""The Windows download, under Wine."""

import os
import re
import socket
import subprocess
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from zipfile import ZipFile

import pytest

from tests.support.command import Desktop, eventually, running
from tests.support.visitor import HttpVisitor

pytestmark = pytest.mark.slow

# Debian's Wine has no preloader, so now and then a heap at a random address is where Windows' own
# data must go, and that process fails to start.
WINE = ("setarch", "--addr-no-randomize", "wine")
START, RESET = "Start Garbage.cmd", "Reset PIN.cmd"
FIREWALL = "Set Up Firewall.cmd"


class Windows:
    def __init__(self, path):
        self.desktop, self.drive = Desktop(path), path / "wine" / "drive_c"
        quiet = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        self.env = os.environ | quiet | {"WINEPREFIX": str(path / "wine"), "LC_ALL": "C.UTF-8"}
        self.env.pop("BROWSER", None)
        self.set(r"HKCU\Software\Wine\WineBrowser", "Browsers", self.desktop.browser)
        self.set(r"HKCR\.js", "Content Type", "text/plain")  # As on many a real one.

    def set(self, key, name, value):
        command = (*WINE, "reg", "add", key, "/v", name, "/d", value, "/f")
        subprocess.run(command, env=self.env, check=True, timeout=300)

    def start(self, folder):
        return running(
            *WINE[1:], "cmd", "/c", START, "--port", 0, command=WINE[0], **self._in(folder)
        )

    def run(self, folder, *command):
        """Gives what its window shows."""
        with Popen((*WINE, "cmd", "/c", *command), stdout=PIPE, **self._in(folder)) as window:
            return window.communicate("\n", timeout=120)[0]

    def _in(self, folder):
        """Python under Wine can use only pipes for its streams."""
        return {
            "cwd": folder,
            "env": self.env,
            "stdin": PIPE,
            "stderr": STDOUT,
            "errors": "replace",
        }


@pytest.fixture
def windows(tmp_path):
    windows = Windows(tmp_path)
    yield windows
    subprocess.run(("wineserver", "--kill"), env=windows.env)  # That of this prefix alone.


@pytest.fixture
def download(tmp_path):
    path = tmp_path / "Garbage-windows.zip"
    subprocess.run((Path(__file__).parents[2] / "scripts" / "package", path), check=True)
    assert path.stat().st_size <= 60_000_000
    with ZipFile(path) as archive:
        yield archive


def test_from_the_zip_to_a_class_at_play(windows, download):
    zipped, first, newer = (windows.drive / name for name in ("Temp", "Zoë Ávila", "Newer (2)"))
    download.extract(START, zipped)  # As Explorer does for a double-click inside a zip.
    assert re.search("Unzip the download first.*any key", windows.run(zipped, START), re.DOTALL)

    download.extractall(first)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = windows.run(first, START, "--port", str(taken.getsockname()[1]))
    assert "(address already in use)" in said
    assert "any key" in said

    with windows.start(first) as server:
        teacher = HttpVisitor(windows.desktop.opened())
        teacher.choose_pin("135790")
        teacher.submit("#add-child", name="Zoë")
        script = teacher.get("/").one("script[type=module]")["src"]
        assert teacher.get(script).headers["Content-Type"].startswith("text/javascript")
        windows.run(first, START)
        assert windows.desktop.opened() == server.link
        use_the_data(teacher)
        tablet = HttpVisitor(server.link, teacher.pin, "127.0.0.2")
        assert "Zoë" in tablet.read("/grownups/children").text()
        assert tablet.url.startswith("https://")
        teacher.get("/language/es")
        assert teacher.latest_summary(teacher.get("/").picker["Zoë"]).one("html")["lang"] == "es"
        assert teacher.get("/grownups/children").text("h1") == "Niños"
        teacher.quit_app()
        assert server.process.wait(60) == 0

    download.extractall(newer)
    assert "now lets tablets reach Garbage" in windows.run(newer, FIREWALL)  # Wine only agrees.
    pin = re.search(r"PIN: (\d+)", windows.run(newer, RESET))[1]
    with windows.start(newer):
        teacher = HttpVisitor(windows.desktop.opened(), pin)
        assert {row["name"] for row in teacher.spreadsheet()} == {"Zoë"}
        teacher.quit_app()
    assert [*windows.drive.glob("users/*/AppData/Local/kidsgarbage/kidsgarbage.sqlite3")]


def use_the_data(teacher):
    teacher.play_a_round_with_one_miss(teacher.get("/").picker["Zoë"])
    teacher.read("/grownups/children")
    listed = "First name,Surname\r\nÁlvaro,Ruiz\r\nBen,Kim\r\n".encode("cp1252")
    teacher.submit("#import", files={"roster": listed})
    teacher.submit("main form", confirm="yes")
    everyone = teacher.get("/").picker
    assert [*everyone] == ["Álvaro R.", "Ben K.", "Zoë"]

    backup = teacher.read("/grownups/backup.zip").body
    teacher.add_child("Cleo")
    teacher.restore(backup)
    assert teacher.get("/").picker == everyone

    assert teacher.delete_child(everyone["Ben K."]).status == 200
    assert [*teacher.get("/").picker] == ["Álvaro R.", "Zoë"]
    eventually(lambda: not teacher.read("/grownups/data").one("[data-erasing]"))
