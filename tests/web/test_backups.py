import sqlite3
import time
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from kidsgarbage.learning.learner import Learner
from kidsgarbage.simulation.demo import fill_with_a_class
from kidsgarbage.store import backups, children, restoring
from kidsgarbage.store.classes import NO_CLASS
from kidsgarbage.store.faults import DataError
from kidsgarbage.store.restoring import restore
from tests.support.copies import children_in
from tests.support.site import START, Site


def zipped(content, member=backups.MEMBER, beside=()):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, other in dict(beside).items():
            archive.writestr(name, other)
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


@pytest.mark.slow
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


def test_a_table_larger_than_one_piece_is_restored_whole(site, teacher, monkeypatch):
    teacher.import_class("Robins", ["Ada", "Ben", "Cleo", "Dev", "Eli"])
    before = site.rows("SELECT * FROM children")
    monkeypatch.setattr(restoring, "ROWS_AT_ONCE", 2)
    assert "Restored" in teacher.restore(teacher.read("/grownups/backup.zip").body).text()
    assert site.rows("SELECT * FROM children") == before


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
    (copy,) = site.copies("before-restore")
    teacher.restore(copy.read_bytes())
    assert list(teacher.get("/").picker) == ["Ada", "Ben"]
    copy.unlink()
    assert teacher.restore(backup).status == 200
    assert len(site.copies("before-restore")) == 2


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


FINDERS_NOTES = {
    "Backups/": b"",
    "Backups/.DS_Store": b"\0\0\0\1Bud1",
    "__MACOSX/Backups/._kidsgarbage.sqlite3": b"\0\5\x16\7\0\2\0\0Mac OS X        ",
}
REPACKED = {
    "unzipped": unzipped,
    "under another name": lambda good: zipped(unzipped(good), "kidsgarbage 2.sqlite3"),
    "with no ending": lambda good: zipped(unzipped(good), "Robins"),
    "in a folder, by a Mac": lambda good: zipped(
        unzipped(good), f"Backups/{backups.MEMBER}", FINDERS_NOTES
    ),
    "zipped twice": lambda good: zipped(good, "Backups/june.zip", FINDERS_NOTES),
    "as a whole data folder": lambda good: zipped(
        unzipped(good), beside={"access.sqlite3": unzipped(good), "copies/a.zip": good}
    ),
}


@pytest.mark.parametrize("kind", REPACKED)
def test_a_backup_restores_however_it_was_unzipped_or_zipped_again(site, teacher, backup, kind):
    tries = site.rows("SELECT * FROM tries")
    teacher.delete_child(1)
    assert "Restored" in teacher.restore(REPACKED[kind](backup)).text("[role=status]")
    assert site.rows("SELECT * FROM tries") == tries != []
    assert not teacher.page.one("[name=backup]").has_attr("accept")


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
        lambda _: altered(None, "CREATE TABLE t (a); PRAGMA user_version=8"),
        DAMAGED,
    ),
    "missing a table": (lambda good: altered(good, "DROP TABLE rounds"), DAMAGED),
    "with orphans": (lambda good: altered(good, "DELETE FROM sessions"), DAMAGED),
    "unzipped, and cut short": (lambda good: unzipped(good)[:-100], DAMAGED),
    "unzipped, with a hole": (
        lambda good: unzipped(good)[:8192] + bytes(4096) + unzipped(good)[12_288:],
        DAMAGED,
    ),
    "only a Mac’s notes": (lambda _: zipped(b"", "Backups/empty", FINDERS_NOTES), DAMAGED),
    "zipped without end": (lambda good: zipped(zipped(good, "a.zip"), "b.zip"), DAMAGED),
    "two in one zip": (
        lambda good: zipped(unzipped(good), beside={"kidsgarbage 2.sqlite3": unzipped(good)}),
        "more than one backup",
    ),
    "a folder in use": (
        lambda good: zipped(unzipped(good), beside={f"{backups.MEMBER}-wal": b"newest"}),
        "without its newest play",
    ),
    "newer": (lambda good: altered(good, "PRAGMA user_version = 99"), "from a newer release"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_backup_changes_nothing(site, teacher, backup, kind):
    spoil, cause = UNUSABLE[kind]
    before = site.dump()
    assert cause in teacher.restore(spoil(backup)).alert
    assert site.dump() == before
    assert not site.folder.copies.path.exists()


@pytest.mark.parametrize(
    ("limit", "pack"),
    [
        ("MAX_BYTES", bytes),
        ("MAX_BYTES", unzipped),
        ("MAX_UNPACKED", bytes),
        ("MAX_UNPACKED", REPACKED["zipped twice"]),
    ],
)
def test_an_oversized_backup_is_refused_with_the_limit(
    site, teacher, backup, monkeypatch, limit, pack
):
    monkeypatch.setattr(backups, limit, len(backup) - 1)
    assert "500 MB" in teacher.restore(pack(backup)).alert
    assert not site.folder.copies.path.exists()


def test_a_changed_byte_in_the_zips_own_records_is_refused_or_harmless(site, backup):
    tries, refused = site.rows("SELECT * FROM tries"), 0
    for at in (*range(0, 50, 4), *range(len(backup) - 90, len(backup), 2)):
        changed = bytearray(backup)
        changed[at] ^= 0x86
        try:
            restore(site.folder.play, BytesIO(changed), site.folder.copies, site.clock())
        except DataError:
            refused += 1
    assert refused > 20
    assert site.rows("SELECT * FROM tries") == tries


@pytest.fixture
def anothers_backup(tmp_path):
    with closing((elsewhere := Site(tmp_path / "elsewhere")).folder):
        theirs = elsewhere.visitor()
        theirs.add_child("Zed")
        return theirs.read("/grownups/backup.zip").body


def test_no_page_from_before_a_restore_acts_on_whoever_has_that_id_now(
    site, visitor, teacher, ada, anothers_backup
):
    picker, paths = visitor.get("/"), ("/edit", "", "/letter")
    pages = [teacher.read(f"/grownups/children/{ada}{path}") for path in paths]
    teacher.restore(anothers_backup)
    before = site.dump()
    assert visitor.submit("#pick", child=ada, page=picker).picker == {"Zed": ada}
    for page in pages:
        for form in page.all("form[method=post]"):
            refused = teacher.submit(f"form[action='{form['action']}']", page=page, sure="on")
            assert "A backup was restored" in refused.alert
    assert site.dump() == before


def test_during_a_restore_a_tap_is_told_to_wait_and_is_not_taken(
    site, visitor, teacher, backup, monkeypatch
):
    table, keep, replies = visitor.page, site.folder.copies.keep, []

    def keep_and_then_tap(*arguments):
        kept = keep(*arguments)
        replies.append(visitor.tap(table.right[0], page=table))
        return kept

    monkeypatch.setattr(site.folder.copies, "keep", keep_and_then_tap)
    restore(site.folder.play, BytesIO(backup), site.folder.copies, site.clock())
    assert [(reply.status, b"being restored" in reply.body) for reply in replies] == [(503, True)]
    assert not teacher.read("/grownups/children").one("[role=alert]")


def days_pass(site, days):
    for _ in range(days):
        site.clock.now += 24 * 60 * 60
        for _ in range(2):
            site.services.upkeep.catch_up()


def test_three_daily_copies_are_kept_beside_those_from_before_a_restore(site, teacher, backup):
    teacher.restore(backup)
    site.clock.now += 400 * 24 * 60 * 60  # One is dated by a wrong clock.
    days_pass(site, 1)
    site.clock.now = START
    days_pass(site, 5)
    listed = teacher.read("/grownups/data").all("[data-copy]")
    assert [(one["data-copy"], one.text.split()[1]) for one in listed] == [
        *(("daily", day) for day in ("26", "25", "24")),
        ("before-restore", "21"),
    ]


def copied_on(site, visitor, days):
    """Adds a child on each, after a restart, and gives how many children each daily copy has."""
    for day in days:
        site.clock.now = START + day * 24 * 60 * 60
        site.restart(visitor)
        with site.folder.play.write() as db:
            children.add(db, NO_CLASS, ["Ada"], Learner())
        for _ in range(2):
            site.services.upkeep.catch_up()
    return [len(children_in(copy)) for copy in site.copies("daily")]


@pytest.mark.parametrize(
    "days",
    [(0, 1, 2, 1), (0, 1, 2, 1, 2), (0, 1, 2, -400, -399), (0, 4000, 4001, 1), (0, 1, 4000, 1, 2)],
    ids=["back a day", "and on", "back a year", "far ahead", "ahead for a moment"],
)
def test_the_last_three_daily_copies_made_are_kept_whatever_the_clock_says(site, visitor, days):
    assert copied_on(site, visitor, days) == [len(days), len(days) - 1, len(days) - 2]


def test_a_clock_corrected_over_midnight_pushes_no_copy_out(site, visitor):
    midnight = (time.mktime((*time.localtime(START)[:3], 24, 0, 0, 0, 0, -1)) - START) / 86_400
    around = (midnight + minutes / 1440 for minutes in (1, -1, 1))
    assert copied_on(site, visitor, (-1, 0, *around)) == [3, 2, 1]


def test_an_earlier_releases_copy_is_older_than_any_of_ours_whatever_its_date(site, visitor):
    copied_on(site, visitor, [0])
    site.copies("daily")[0].rename(site.folder.copies.path / "2099-01-01-090000-daily-1234.zip")
    assert copied_on(site, visitor, [1, 2]) == [3, 2, 1]
    assert copied_on(site, visitor, [3]) == [4, 3, 2]


def test_a_grownup_deletes_any_copy_and_it_stays_deleted(site, teacher, backup):
    days_pass(site, 1)
    teacher.restore(backup)
    for left in (["daily"], []):
        page = teacher.submit("form[data-delete-copy]")
        site.services.upkeep.catch_up()
        assert page.text("[role=status]") == "The copy is deleted."
        assert [copy.why for copy in site.folder.copies.listed()] == left
    assert list(site.folder.copies.path.iterdir()) == []


def test_an_empty_folder_makes_no_copy_to_push_the_good_ones_out(site):
    days_pass(site, 1)
    assert site.copies("daily") == []


def test_a_copy_is_restored_from_the_data_page_after_a_confirmation(site, teacher, ada):
    days_pass(site, 1)
    teacher.add_child("Ben")
    for restored in (["Ada"], ["Ada", "Ben"]):  # The second undoes the first.
        teacher.get(teacher.read("/grownups/data").one("[data-copy] a")["href"])
        before = site.dump()
        assert "Select the box" in teacher.submit("main form").alert
        assert site.dump() == before
        site.clock.now += 60
        teacher.submit("main form", sure="on")
        assert list(teacher.get("/").picker) == restored
