import os
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import psutil
import pytest

from kidsgarbage.store import backups, database
from kidsgarbage.store.faults import DataError
from kidsgarbage.store.folder import PLAY_FILE, DataFolder
from kidsgarbage.store.restoring import restore

REBUILD_SESSIONS = """
    BEGIN;
    CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, child_id, level, started_at, last_tap_at, taps,
                          is_open, check_prize, activity_id, chosen_focus, stall, from_home, note);
    INSERT INTO rebuilt SELECT *, 'new' FROM sessions;
    DROP TABLE sessions;
    ALTER TABLE rebuilt RENAME TO sessions;
    PRAGMA user_version = {version};
    COMMIT;"""


@pytest.fixture
def played(site, visitor):
    visitor.pick(visitor.add_child("Ada"))
    visitor.tap(visitor.hold_a_number().right[0])
    return site


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Adds a migration, as a later release would."""

    def release(script):
        folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
        version = int(max((folder / "play").glob("0*")).name[:3]) + 1
        (folder / "play" / f"{version:03}_later.sql").write_text(script.format(version=version))
        monkeypatch.setattr(database, "MIGRATIONS", folder)

    return release


def test_a_commit_is_durable_and_references_are_enforced(site):
    with site.folder.play.alone() as db:
        pragmas = ("journal_mode", "synchronous", "foreign_keys", "secure_delete")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == ["wal", 2, 1, 1]


def test_a_failed_transaction_leaves_nothing(played):
    def fail_halfway():
        with played.folder.play.write() as db:
            db.execute("DELETE FROM children")
            raise KeyError

    before = played.dump()
    with pytest.raises(KeyError):
        fail_halfway()
    assert played.dump() == before


def test_a_migration_keeps_a_copy_and_can_rebuild_a_table_without_losing_tries(played, release):
    tries = played.rows("SELECT * FROM tries")
    release(REBUILD_SESSIONS)
    for _ in range(2):
        played.restart()
    assert played.rows("SELECT note FROM sessions") == [("new",)]
    assert played.rows("SELECT * FROM tries") == tries != []
    (copy,) = played.copies("before-upgrade")
    with closing(sqlite3.connect(":memory:")) as old:
        old.deserialize(ZipFile(copy).read(backups.MEMBER))
        assert old.execute("SELECT * FROM tries").fetchall() == tries
        assert "note" not in [one[0] for one in old.execute("SELECT * FROM sessions").description]


def test_a_backup_from_an_earlier_release_is_migrated_as_it_is_restored(played, release):
    backup = BytesIO()
    backups.write_backup(played.folder.play.path, backup)
    release("BEGIN; ALTER TABLE rounds ADD note; PRAGMA user_version = {version}; COMMIT;")
    played.restart()
    restore(played.folder.play, backup, played.folder.copies, played.clock())
    assert played.rows("SELECT name, (SELECT count(note) FROM rounds) FROM children") == [
        ("Ada", 0)
    ]


def test_a_migration_that_fails_halfway_changes_nothing(played, release):
    before = played.dump()
    release("BEGIN; DELETE FROM tries; SELECT * FROM nowhere; COMMIT;")
    with pytest.raises(DataError):
        DataFolder(played.folder.path)
    assert played.dump() == before


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 99", "from a newer release"),
        ("PRAGMA user_version = -1", "not a kidsgarbage database"),
        ("PRAGMA application_id = 7; PRAGMA user_version = 99", "not a kidsgarbage database"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_and_left_as_it_is(site, script, cause):
    with site.folder.play.alone() as db:
        db.executescript(script)
    site.folder.close()
    before = site.folder.play.path.read_bytes()
    with pytest.raises(DataError, match=cause):
        DataFolder(site.folder.path)
    assert site.folder.play.path.read_bytes() == before


def test_a_read_only_database_is_refused_when_it_opens(site, monkeypatch):
    # File modes don't hold back root, who often runs the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != PLAY_FILE)
    with pytest.raises(DataError, match="read-only"):
        DataFolder(site.folder.path)


@pytest.mark.parametrize("content", [b"", b"not a database" * 100], ids=["empty", "damaged"])
def test_a_spoilt_file_is_refused_and_no_handle_on_it_stays_open(tmp_path, content):
    (tmp_path / PLAY_FILE).write_bytes(content)
    with pytest.raises(DataError, match="restore a copy") as refusal:  # It holds the frames.
        DataFolder(tmp_path)
    assert PLAY_FILE in str(refusal.value)
    assert [file for file in psutil.Process().open_files() if str(tmp_path) in file.path] == []
    assert (tmp_path / PLAY_FILE).read_bytes() == content
