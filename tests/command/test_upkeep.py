"""The commands that work on a data folder, while its server is running."""

from tests.support.command import refusal, run


def test_reset_pin_takes_effect_at_once(folder, visitor):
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
    (copy,) = (folder / "copies").iterdir()
    assert str(copy) in printed
    assert visitor.tap(later.right[0], page=later).one("form.goodbye")
    assert visitor.get("/").picker == {"Ada": ada}
    assert visitor.pick(ada).step == saved.step
    assert visitor.tap(saved.right[0]).step == later.step


def test_a_wrong_file_gets_one_sentence_and_nothing_is_overwritten(tmp_path, folder, visitor):
    ada, notes = visitor.add_child("Ada"), tmp_path / "notes.txt"
    notes.write_text("precious")
    assert "File exists" in refusal("backup", "--data-dir", folder, notes)
    assert "not a kidsgarbage backup" in refusal("restore", "--data-dir", folder, notes)
    assert notes.read_text() == "precious"
    assert visitor.get("/").picker == {"Ada": ada}


def test_a_mistyped_folder_is_named_and_not_made(folder):
    assert f"no kidsgarbage data in {folder}" in refusal("reset-pin", "--data-dir", folder)
    assert not folder.exists()
