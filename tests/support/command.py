"""The real command, in a process of its own."""

import subprocess
import sys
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


def run(*arguments):
    return subprocess.run(
        [COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=60
    )


def refusal(*arguments):
    """The one line with which the command gives up."""
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line
