import socket
import ssl
from urllib.parse import urlsplit
from zipfile import ZipFile

from tests.support.command import free_port, run, running
from tests.support.visitor import HttpVisitor

TABLET = "127.0.0.2"


def secure_port(server):
    page = HttpVisitor(server.link, address=TABLET).get("/grownups")
    return urlsplit(page.one("a[data-secure]")["href"]).port


def certificate_from(folder):
    with running("--port", 0, "--data-dir", folder) as server:
        return ssl.get_server_certificate(("127.0.0.1", secure_port(server)))


def test_a_folder_makes_its_own_once_and_keeps_it_with_its_secrets(folder, tmp_path):
    assert certificate_from(folder) == certificate_from(folder) != certificate_from(tmp_path / "2")
    files = (path for path in folder.rglob("*") if path.is_file())
    holding = {path.name for path in files if b"PRIVATE KEY" in path.read_bytes()}
    assert {name.removesuffix("-wal") for name in holding} == {"access.sqlite3"}
    run("backup", "--data-dir", folder, tmp_path / "backup.zip", check=True)
    with ZipFile(tmp_path / "backup.zip") as backup:
        assert not any(b"PRIVATE KEY" in backup.read(name) for name in backup.namelist())


def test_another_port_serves_if_the_usual_one_is_taken(folder):
    with socket.create_server(("127.0.0.1", free_port())) as taken:
        usual = taken.getsockname()[1]
        with running("--port", usual - 10, "--data-dir", folder) as server:
            assert secure_port(server) != usual
            assert HttpVisitor(server.link, server.pin, TABLET).unlock().text("h1") == "Children"
