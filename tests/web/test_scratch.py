"""Nothing that holds a name is written outside the data folder, or left behind in it."""

import subprocess
import sys
import tempfile
from io import BytesIO

import pytest

from kidsgarbage.store import scratch
from kidsgarbage.store.database import connect
from kidsgarbage.store.folder import only_server

NAME = "Wilhelmina"
BEYOND_MEMORY = 600 * 1024
KILLED_WHILE_COPYING = """
import os, sys, zipfile
from pathlib import Path
from kidsgarbage.store.copies import Copies

zipfile.ZipFile.write = lambda *_: os._exit(9)
Copies(Path(sys.argv[1], "copies")).keep(Path(sys.argv[1], "kidsgarbage.sqlite3"), "daily", 1e9)
"""


@pytest.fixture
def child(teacher):
    return teacher.add_child(NAME)


@pytest.fixture
def no_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))


@pytest.fixture
def left_behind(site, child):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_COPYING, site.folder.path], timeout=60)
    (snapshot,) = site.folder.path.glob("scratch-*/*.sqlite3")
    assert NAME.encode() in snapshot.read_bytes()
    return snapshot.parent


@pytest.mark.usefixtures("no_temporary_folder")
def test_no_job_needs_the_systems_temporary_folder_or_leaves_scratch(site, teacher, child):
    site.services.upkeep.catch_up()
    assert teacher.spreadsheet("/grownups/statuses.csv")[0]["name"] == NAME
    assert "Restored" in teacher.restore(teacher.read("/grownups/backup.zip").body).text()
    assert teacher.delete_child(child).text("[role=status]") == "Deleted for good."
    assert len(site.folder.copies.listed()) == 2
    assert list(site.folder.path.glob("scratch-*")) == []


@pytest.mark.parametrize(
    ("path", "field", "said"),
    [("children/import", "roster", NAME), ("data/restore", "backup", "not a kidsgarbage backup")],
)
@pytest.mark.usefixtures("no_temporary_folder")
def test_a_large_upload_waits_inside_the_data_folder(teacher, path, field, said):
    token = teacher.unlock().one("[name=csrf_token]")["value"]
    upload = f"First name,Notes\n{NAME},x\n".encode() + (b"," + b" " * 1023 + b"\n") * 600
    assert len(upload) > BEYOND_MEMORY
    part = f'--b\r\nContent-Disposition: form-data; name="{field}"; filename="a"\r\n\r\n'
    reply = teacher.client.post(  # Encoded here, since the test client spools large files too.
        f"/grownups/{path}",
        input_stream=BytesIO(part.encode() + upload + b"\r\n--b--\r\n"),
        content_type="multipart/form-data; boundary=b",
        headers={"X-CSRFToken": token},
    )
    assert said in reply.text


def test_sqlite_keeps_its_own_scratch_in_memory(site):
    db = connect(site.folder.play.path)
    assert db.execute("PRAGMA temp_store").fetchone()[0] == 2
    db.close()


def test_what_a_killed_process_left_is_swept_at_the_start(site, left_behind):
    (site.folder.path / "scratch-upload").write_text(NAME)
    with only_server(site.folder.path):
        assert list(site.folder.path.glob("scratch-*")) == []


def test_a_deletion_reaches_what_a_killed_command_left(site, teacher, child, left_behind):
    assert teacher.delete_child(child).text("[role=status]") == "Deleted for good."
    assert site.files_holding(NAME) == []


def test_scratch_that_is_in_use_is_spared_and_a_deletion_waits_for_it(site, teacher, child):
    with scratch.directory(site.folder.path) as room, only_server(site.folder.path):
        assert "still being erased" in teacher.delete_child(child).text("[role=status]")
        assert room.exists()
    site.services.upkeep.catch_up()
    assert not site.services.upkeep.is_erasing
