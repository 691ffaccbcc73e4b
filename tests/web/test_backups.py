import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from kidsgarbage.simulation.demo import fill_with_a_class
from kidsgarbage.store import backups
from tests.support.site import Site


def zipped(content, member=backups.MEMBER):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(member, content)
    return file.getvalue()


def unzipped(backup):
    return ZipFile(BytesIO(backup)).read(backups.MEMBER)


def altered(backup, script):
    with closing(sqlite3.connect(":memory:")) as db:
        if backup:
            db.deserialize(unzipped(backup))
        db.executescript(script)
        return zipped(db.serialize())


@pytest.fixture
def backup(visitor, teacher, ada):
    visitor.pick(ada)
    visitor.tap(visitor.hold_a_number().right[0])
    return teacher.read("/grownups/backup.zip").body


def test_a_backup_restored_into_an_empty_folder_gives_identical_reports(site, visitor, tmp_path):
    def reports(reader):
        paths = ["/grownups/children", "/grownups/classes/2", "/grownups/classes/2/sheets"]
        paths += ["/grownups/children/2", *reader.summaries(1), *reader.summaries(2)]
        sheets = [reader.spreadsheet(f"/grownups/{name}.csv") for name in ("export", "statuses")]
        return [reader.get(path).text("main") for path in paths] + sheets

    with site.folder.play.write() as db:
        fill_with_a_class(db, site.clock())
    visitor.pick(1)
    playing = visitor.tap(visitor.hold_a_number().wrong[0])
    elsewhere = Site(tmp_path / "elsewhere")
    with closing(elsewhere.folder):
        reader = elsewhere.visitor()
        reader.restore(visitor.read("/grownups/backup.zip").body)
        assert reports(reader) == reports(visitor)
        assert (reader.pick(1).step, reader.page.right) == (playing.step, playing.right)


def test_a_backup_holds_no_pin_key_or_pairing(site, backup):
    content = unzipped(backup)
    assert ZipFile(BytesIO(backup)).namelist() == [backups.MEMBER]
    assert b"Ada" in content
    for secret in ("pin", "key", "link", "code"):
        assert site.secret(secret).encode() not in content


def test_a_restore_keeps_a_copy_of_what_it_replaces(site, teacher, backup):
    teacher.add_child("Ben")
    assert "Restored" in teacher.restore(backup).text("[role=status]")
    assert list(teacher.get("/").picker) == ["Ada"]
    (copy,) = site.folder.copies.iterdir()
    teacher.restore(copy.read_bytes())
    assert list(teacher.get("/").picker) == ["Ada", "Ben"]
    copy.unlink()
    assert teacher.restore(backup).status == 200
    assert len(list(site.folder.copies.iterdir())) == 2


def test_a_restore_sends_playing_tablets_back_to_the_picker(visitor, teacher, ada, backup):
    table = visitor.page
    teacher.restore(backup)
    assert visitor.tap(table.right[0]).one("form.goodbye")
    assert visitor.pick(ada).step == table.step


def test_a_picker_from_before_a_restore_never_picks_a_child_added_since(visitor, teacher, backup):
    ben = teacher.add_child("Ben")
    visitor.get("/")
    teacher.restore(backup)
    teacher.add_child("Cleo")
    assert list(visitor.submit("#pick", child=ben).picker) == ["Ada", "Cleo"]


DAMAGED = "damaged or is not a kidsgarbage backup"
UNUSABLE = {
    "empty": (lambda _: b"", DAMAGED),
    "text": (lambda _: b"name,skill\n", DAMAGED),
    "cut short": (lambda good: good[: len(good) // 2], DAMAGED),
    "with a hole": (lambda good: good[:500] + bytes(20) + good[520:], DAMAGED),
    "missing its start": (lambda good: good[100:], DAMAGED),
    "another zip": (lambda _: zipped(b"hello", "notes.txt"), DAMAGED),
    "no database inside": (lambda _: zipped(b"hello" * 500), DAMAGED),
    "one byte inside": (lambda _: zipped(b"x"), DAMAGED),
    "half a database": (lambda good: zipped(unzipped(good)[:20_480]), DAMAGED),
    "a blank database": (lambda _: altered(None, "CREATE TABLE t (a); DROP TABLE t"), DAMAGED),
    "another app’s": (
        lambda _: altered(None, "CREATE TABLE t (a); PRAGMA user_version=7"),
        DAMAGED,
    ),
    "missing a table": (lambda good: altered(good, "DROP TABLE rounds"), DAMAGED),
    "with orphans": (lambda good: altered(good, "DELETE FROM sessions"), DAMAGED),
    "a broken game": (lambda good: altered(good, "UPDATE games SET state = '{}'"), DAMAGED),
    "newer": (lambda good: altered(good, "PRAGMA user_version = 99"), "from a newer release"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_backup_changes_nothing(site, teacher, backup, kind):
    spoil, cause = UNUSABLE[kind]
    before = site.dump()
    assert cause in teacher.restore(spoil(backup)).alert
    assert site.dump() == before
    assert not site.folder.copies.exists()


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_UNPACKED"])
def test_an_oversized_backup_is_refused_with_the_limit(site, teacher, backup, monkeypatch, limit):
    monkeypatch.setattr(backups, limit, len(backup) - 1)
    assert "500 MB" in teacher.restore(backup).alert
    assert not site.folder.copies.exists()


def test_a_changed_byte_in_the_zips_own_records_is_refused_or_harmless(site, backup):
    tries, refused = site.rows("SELECT * FROM tries"), 0
    for at in (*range(0, 50, 4), *range(len(backup) - 90, len(backup), 2)):
        changed = bytearray(backup)
        changed[at] ^= 0x86
        try:
            backups.restore(site.folder.play, BytesIO(changed), site.folder.copies)
        except backups.DataError:
            refused += 1
    assert refused > 20
    assert site.rows("SELECT * FROM tries") == tries
