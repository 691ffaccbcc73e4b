import pytest

from tests.support.command import running
from tests.support.visitor import HttpVisitor


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def server(folder):
    with running("--port", 0, "--data-dir", folder) as server:
        yield server


@pytest.fixture
def visitor(server):
    return HttpVisitor(server.link, server.pin)
