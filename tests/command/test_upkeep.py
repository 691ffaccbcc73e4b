"""The commands that work on a data folder, while its server is running."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from kidsgarbage.store.backups import MEMBER
from kidsgarbage.store.folder import ACCESS_FILE, PLAY_FILE, only_server
from tests.support.command import refusal, run, running
from tests.support.visitor import HttpVisitor


@pytest.mark.slow
def test_reset_pin_locks_every_device_at_once(folder, visitor):
    visitor.unlock()
    printed = run("--data-dir", folder, "reset-pin").stdout
    assert visitor.unlock().alert == "That is not the PIN."
    visitor.pin = printed.removeprefix("Grown-up PIN: ").strip()
    assert visitor.unlock().one("#add-child")


def test_backup_and_restore_work_while_a_child_plays(tmp_path, folder, visitor):
    file = tmp_path / "backup.zip"
    ada = visitor.add_child("Ada")
    visitor.pick(ada)
    saved = visitor.hold_a_number()
    assert str(file) in run("backup", "--data-dir", folder, file).stdout
    later = visitor.tap(saved.right[0])
    assert later.step == saved.step + 1
    visitor.add_child("Ben")

    printed = run("restore", "--data-dir", folder, file).stdout
    (copy,) = (folder / "copies").glob("*before-restore*")
    assert str(copy) in printed
    assert visitor.tap(later.right[0], page=later).one("form.goodbye")
    assert visitor.get("/").picker == {"Ada": ada}
    assert visitor.pick(ada).step == saved.step
    assert visitor.tap(saved.right[0]).step == later.step


@pytest.mark.slow
def test_a_wrong_file_gets_one_sentence_and_nothing_is_overwritten(tmp_path, folder, visitor):
    ada, notes = visitor.add_child("Ada"), tmp_path / "notes.txt"
    notes.write_text("precious")
    assert "File exists" in refusal("backup", "--data-dir", folder, notes)
    assert "not a kidsgarbage backup" in refusal("restore", "--data-dir", folder, notes)
    assert notes.read_text() == "precious"
    assert visitor.get("/").picker == {"Ada": ada}


def test_the_command_restores_an_unzipped_backup_but_no_data_file_in_use(tmp_path, folder, visitor):
    ada, file = visitor.add_child("Ada"), tmp_path / "backup.zip"
    run("backup", "--data-dir", folder, file)
    visitor.add_child("Ben")
    assert "newest play" in refusal("restore", "--data-dir", tmp_path / "new", folder / PLAY_FILE)
    shutil.unpack_archive(file, tmp_path)
    assert "Restored" in run("restore", "--data-dir", folder, tmp_path / MEMBER).stdout
    assert visitor.get("/").picker == {"Ada": ada}


def test_a_mistyped_folder_is_named_and_not_made(folder):
    assert f"no kidsgarbage data in {folder}" in refusal("reset-pin", "--data-dir", folder)
    assert not folder.exists()


@pytest.mark.slow
def test_every_tap_answered_during_a_restore_is_in_the_copy_that_it_keeps(
    tmp_path, folder, visitor
):
    file, ada = tmp_path / "backup.zip", visitor.add_child("Ada")
    run("backup", "--data-dir", folder, file)
    page = visitor.pick(ada)
    with ThreadPoolExecutor() as pool:
        restoring = pool.submit(run, "restore", "--data-dir", folder, file)
        while not (reply := visitor.tap(page.right[-1], page=page)).one("form.goodbye"):
            page = reply if reply.status == 200 else page
            assert not restoring.done() or restoring.result().returncode == 0
    (copy,) = (folder / "copies").glob("*before-restore*")
    with closing(sqlite3.connect(":memory:")) as db, ZipFile(copy) as archive:
        db.deserialize(archive.read(MEMBER))
        assert db.execute("SELECT json_extract(state, '$.step') FROM activities").fetchall() == [
            (page.step,)
        ]


@pytest.mark.slow
@pytest.mark.parametrize("content", [b"", b"damage" * 999], ids=["empty", "damaged"])
def test_damaged_pairings_cost_a_new_pin_and_none_of_the_play(tmp_path, folder, content):
    with running("--port", 0, "--data-dir", folder) as server:
        ada = HttpVisitor(server.link, server.pin).add_child("Ada")
    (folder / ACCESS_FILE).write_bytes(content)
    assert "reset-pin" in refusal("--port", 0, "--data-dir", folder)
    assert run("backup", "--data-dir", folder, tmp_path / "backup.zip").returncode == 0
    pin = run("reset-pin", "--data-dir", folder).stdout.split()[-1]
    with running("--port", 0, "--data-dir", folder) as server:
        visitor = HttpVisitor(server.link, pin)
        assert visitor.page.picker == {"Ada": ada}
        looks = (visitor.read("/grownups/data").one("[data-copy=daily]") for _ in range(500))
        assert any(looks), "the server makes its daily copy unasked"


def test_a_folder_that_an_earlier_release_is_serving_is_backed_up_and_never_migrated(tmp_path):
    released = Path(__file__).parents[1] / "store" / "format-5"
    folder, backup = shutil.copytree(released, tmp_path / "data"), tmp_path / "backup.zip"
    with only_server(folder):
        assert run("backup", "--data-dir", folder, backup).returncode == 0
        assert "earlier release" in run("restore", "--data-dir", folder, backup).stderr
        with closing(sqlite3.connect(folder / PLAY_FILE)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (5,)
    assert run("restore", "--data-dir", folder, backup).returncode == 0
