"""Only the headers are sent, so a reply shows that the body was not waited for."""

import select
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urljoin

import pytest

from kidsgarbage.web.server.sizes import IMPORT_PATH, RESTORE_PATH
from tests.support.serving import served
from tests.support.site import PIN
from tests.support.visitor import HttpVisitor

MB = 1024**2


@pytest.fixture
def port(site):
    with served(site) as port:
        yield port


@pytest.fixture
def teacher(site, port):
    teacher = HttpVisitor(f"http://127.0.0.1:{port}{site.link}", PIN)
    teacher.unlock()
    return teacher


def announce(port, path, headers, visitor=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    cookies = visitor.session.cookies.items() if visitor else []
    headers = headers | {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies)}
    connection.request("POST", path, headers=headers)
    return closing(connection)


@pytest.mark.parametrize(
    ("path", "size", "limit"),
    [
        ("/play/1", 65 * 1024, "64 KB"),
        ("/pair", 10**15, "64 KB"),
        (IMPORT_PATH, 100 * MB, "2 MB"),
        (RESTORE_PATH, 501 * MB, "500 MB"),
    ],
)
def test_an_oversized_request_is_refused_unread_with_its_limit(port, teacher, path, size, limit):
    with announce(port, path, {"Content-Length": size}, teacher) as connection:
        reply = connection.getresponse()
        assert reply.status == 413
        assert limit in reply.read().decode()


def test_only_the_unlocked_device_may_send_a_large_backup(site, port, teacher):
    tablet, large = HttpVisitor(urljoin(teacher.url, site.link)), {"Content-Length": 400 * MB}
    for sender in (None, tablet):
        with announce(port, RESTORE_PATH, large, sender) as connection:
            assert connection.getresponse().status == 413
    upload = large | {"Content-Type": "multipart/form-data; boundary=x"}
    with announce(port, RESTORE_PATH, upload, teacher) as connection:
        assert select.select([connection.sock], [], [], 0.3) == ([], [], [])


def test_a_body_of_no_stated_length_is_cut_off_at_the_limit(port):
    with announce(port, "/pair", {"Transfer-Encoding": "chunked"}) as connection:
        connection.send(b"20000\r\n" + bytes(64 * 1024 + 1))
        assert connection.getresponse().status == 413


def test_a_list_somewhat_over_the_limit_gets_a_page_that_names_it(teacher):
    page = teacher.submit("#import", files={"roster": BytesIO(bytes(12 * MB))})
    assert (page.status, "2 MB" in page.alert) == (413, True)
