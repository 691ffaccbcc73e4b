"""A limit on the size of this process's files stands in for a full disk."""

import resource
from contextlib import contextmanager

import pytest

from kidsgarbage.store import backups
from kidsgarbage.store.database import DataError
from kidsgarbage.store.folder import explained


@contextmanager
def no_room(beyond=0):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (beyond, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture(autouse=True)
def table(visitor, ada):
    visitor.pick(ada)
    return visitor.hold_a_number()


def test_an_unsaved_tap_is_not_shown_the_grownup_is_told_and_play_resumes(
    site, visitor, teacher, table
):
    before = site.dump()
    with no_room():
        refused = visitor.tap(table.right[0])
        plain = visitor.submit("#table", tap=table.right[0], page=table)
        reloaded = visitor.get(table.address)
        told = teacher.read("/grownups/children")
    assert (refused.status, refused.table, plain.status) == (507, None, 507)
    assert b"disk is full" in refused.body
    assert plain.one("a[href='/'] img")
    assert reloaded.step == table.step
    assert "disk is full" in told.alert
    assert site.dump() == before
    assert visitor.tap(table.right[0], page=table).step == table.step + 1
    assert not teacher.get("/grownups/children").one("[role=alert]")


@pytest.mark.parametrize("path", ["/grownups/backup.zip", "/grownups/statuses.csv"])
def test_a_download_that_cannot_be_made_says_why(teacher, path):
    with no_room():
        page = teacher.read(path)
    assert "disk is full" in page.alert


def test_a_deletion_that_cannot_be_saved_says_so_and_can_be_tried_again(site, teacher, ada):
    before = site.dump()
    with no_room():
        page = teacher.delete_child(ada)
    assert "disk is full" in page.alert
    assert site.dump() == before
    teacher.delete_child(ada)
    assert site.files_holding("Ada") == []


def test_a_restore_that_runs_out_of_room_blames_the_disk_and_changes_nothing(site, teacher):
    backup = teacher.read("/grownups/backup.zip").body
    teacher.add_child("Ben")
    before = site.dump()
    for room in (0, 40_000, site.folder.play.path.with_suffix(".sqlite3-wal").stat().st_size):
        with no_room(beyond=room):
            page = teacher.restore(backup)
        assert "disk is full" in page.alert
        assert site.dump() == before


def test_a_backup_that_runs_out_of_room_leaves_no_stub(site, tmp_path):
    path = tmp_path / "backup.zip"
    with pytest.raises(DataError, match="Can’t write"), explained(path), no_room():
        backups.save_backup(site.folder.play.path, path)
    assert not path.exists()
