"""The real command, in a process of its own."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

COMMAND = Path(sys.executable).with_name("kidsgarbage")


class Running:
    def __init__(self, *arguments, command=COMMAND, **options):
        self.process = subprocess.Popen(
            [command, *map(str, arguments)], stdout=subprocess.PIPE, text=True, **options
        )
        self.pin = None
        for line in self.process.stdout:
            if line.startswith("Grown-up PIN: "):
                self.pin = line.split()[-1]
            if line.startswith("Play: "):
                self.link = line.split()[-1]
                self.port = urlsplit(self.link).port
                return
        raise AssertionError("the command ended before it printed its link")

    def stop(self):
        self.process.terminate()
        self.process.wait(timeout=20)
        self.process.stdout.close()


@contextmanager
def running(*arguments, **options):
    server = Running(*arguments, **options)
    try:
        yield server
    finally:
        server.stop()


def run(*arguments, **options):
    return subprocess.run(
        [COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=60, **options
    )


def eventually(outcome, patience=60):
    deadline = time.monotonic() + patience
    while not (found := outcome()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


class Desktop:
    """An environment whose browser only notes what it is asked to open."""

    def __init__(self, path):
        self.browser, self._links = path / "browser", path / "links"
        self.browser.write_text(f'#!/bin/sh\necho "$1" > "{self._links}"\n')
        self.browser.chmod(0o755)
        self.env = os.environ | {"BROWSER": str(self.browser)}

    def opened(self):
        link = eventually(lambda: self._links.exists() and self._links.read_text().strip())
        self._links.unlink()
        return link


def refusal(*arguments):
    """The one line with which the command gives up."""
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line
