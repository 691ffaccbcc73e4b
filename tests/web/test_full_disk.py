"""A limit on the size of this process's files stands in for a full disk."""

import errno
import os
import resource
import shutil
from contextlib import contextmanager
from unittest.mock import Mock

import pytest

from kidsgarbage.school.corrections import delete_child
from kidsgarbage.store import backups
from kidsgarbage.store.faults import DataError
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


def test_a_backup_that_cannot_be_made_says_why_and_a_spreadsheet_needs_no_room(teacher):
    with no_room():
        assert "disk is full" in teacher.read("/grownups/backup.zip").alert
        assert teacher.spreadsheet("/grownups/statuses.csv")[0]["name"] == "Ada"


def test_a_daily_copy_that_cannot_be_made_is_owned_up_to_and_made_later(site, teacher):
    with no_room():
        site.services.upkeep.catch_up()
    assert "copy has not been made" in teacher.read("/grownups/data").alert
    assert list(site.folder.copies.path.iterdir()) == []
    site.services.upkeep.catch_up()
    assert not teacher.read("/grownups/data").one("[role=alert]")
    assert len(site.copies("daily")) == 1


def test_a_copy_is_never_thrown_away_for_want_of_room_to_erase_from_it(site, teacher, ada, ben):
    site.services.upkeep.catch_up()
    with site.folder.play.write() as db:
        delete_child(db, ada, site.clock())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shutil, "copyfileobj", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
        site.services.upkeep.catch_up()
    assert "disk is full" in teacher.read("/grownups/children").alert
    site.services.upkeep.catch_up()
    assert site.files_holding("Ada") == []
    assert site.copies("daily")[0].name in site.files_holding("Ben")


@pytest.mark.parametrize("number", [errno.EACCES, errno.EMFILE, errno.EROFS])
def test_another_fault_of_the_system_is_not_called_a_full_disk(teacher, monkeypatch, number):
    fault = OSError(number, os.strerror(number))
    monkeypatch.setattr(backups, "write_backup", Mock(side_effect=fault))
    said = teacher.read("/grownups/backup.zip").alert
    assert fault.strerror in said
    assert "full" not in said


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
