"""A later class list finds the children of an earlier one, and takes nobody for another."""

import pytest

from tests.support.lists import classes_of, confirm, names, preview, to_add
from tests.support.site import Site

NUMBERED = "Pupil no,Forename,Surname\n"
UNNUMBERED = "Forename,Surname\n"
ONE_COLUMN = "Student number,Name\n"
WITH_STATUS = "Pupil no,Forename,Surname,Status\n"
ISLA_AND_THEO = NUMBERED + "71,Isla,Brook\n72,Theo,Marsh"
TWO_AVAS = UNNUMBERED + "Ava,Moreno\nAva,Martin"


def show(visitor, listed, class_name="Robins"):
    return preview(visitor, names=listed, class_name=class_name)


def take(visitor, listed, class_name="Robins", **answers):
    show(visitor, listed, class_name)
    assert confirm(visitor, **answers).one("[role=status]")


def leavers(page):
    return page.text("[data-not-listed]").rpartition(": ")[2]


def asked_about(page):
    return [one["name"] for one in page.all("[data-match] details[open] select")]


def put_away(visitor, class_id):
    visitor.read(f"/grownups/classes/{class_id}/edit")
    visitor.submit("form[action$=put-away]")


def test_a_number_follows_a_new_surname_and_tells_a_newcomer_from_a_leaver(site, visitor):
    take(visitor, ISLA_AND_THEO)
    page = show(visitor, NUMBERED + "71,Isla,Santos\n74,Theo,Moss")
    assert (to_add(page), leavers(page)) == (["Theo Mo."], "Theo M.")
    confirm(visitor)
    assert names(site) == ["Isla B.", "Theo M.", "Theo Mo."]
    assert to_add(show(visitor, UNNUMBERED + "Isla,Santos\nTheo,Moss")) == []


def test_two_children_with_one_short_name_differ_and_the_right_one_leaves(site, visitor):
    take(visitor, TWO_AVAS)
    assert names(site) == ["Ava Mo.", "Ava Ma."]
    page = show(visitor, UNNUMBERED + "Ava,Moreno")
    assert (to_add(page), leavers(page)) == ([], "Ava Ma.")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("71,Ava,Martin\n72,Ava,Mason", ["Ava Mar.", "Ava Mas."]),
        ("71,Ava,Martin\n72,Ava,Martinez", ["Ava M.", "Ava M. 2"]),
        ("71,Ava,Li\n72,Ava,Lu", ["Ava L.", "Ava L. 2"]),
        ("71,Ava,Moreno\n72,Ava,Moreno", ["Ava M.", "Ava M. 2"]),
        ("71,Ava,\n72,Ava,", ["Ava", "Ava 2"]),
    ],
)
def test_names_are_made_to_differ_without_keeping_a_whole_surname(site, visitor, rows, expected):
    take(visitor, NUMBERED + rows)
    assert names(site) == expected
    assert leavers(show(visitor, NUMBERED + rows.split("\n")[1])) == expected[0]


@pytest.mark.parametrize(
    "later",
    [
        UNNUMBERED + "ISLA,BROOK\nThéo,Marsh",
        "Brook, Isla\nMarsh, Theo",
        "Isla Brook\nTheo Marsh",
        "Isla B.\nTheo",
        NUMBERED + "8001,Isla,Brook\n8002,Theo,Marsh",
    ],
    ids=["no numbers", "commas", "one cell", "short names", "another system's numbers"],
)
def test_the_same_children_are_found_in_another_kind_of_list(visitor, later):
    take(visitor, ISLA_AND_THEO)
    assert to_add(show(visitor, later)) == []


def test_a_list_without_numbers_does_not_make_the_app_forget_them(visitor):
    take(visitor, ISLA_AND_THEO)
    take(visitor, UNNUMBERED + "Isla,Brook\nTheo,Marsh")
    assert to_add(show(visitor, NUMBERED + "71,Isla,Santos")) == []


@pytest.mark.parametrize(
    "other",
    [
        UNNUMBERED + "Theo,Moss",
        "Theo Moss",
        "Pupil no,Name\n74,Theo M.",
        NUMBERED + "74,Theo,Marsh",
    ],
)
def test_a_child_known_to_be_someone_else_is_not_matched_by_name(visitor, other):
    take(visitor, ISLA_AND_THEO)
    assert len(to_add(show(visitor, other))) == 1


@pytest.mark.parametrize("first", [1, 101], ids=["row numbers", "a register's numbers"])
def test_numbers_that_move_down_for_a_newcomer_mistake_nobody(visitor, first):
    def listed(*children):
        return NUMBERED + "\n".join(f"{n},{child}" for n, child in enumerate(children, first))

    take(visitor, listed("Isla,Brook", "Theo,Marsh"))
    assert to_add(show(visitor, listed("Ada,Abbot", "Isla,Brook", "Theo,Marsh"))) == ["Ada A."]


@pytest.mark.parametrize("row", ["71,Omar,Haddad", "71,Omar,"])
def test_a_number_with_a_wholly_new_name_is_asked_about(visitor, row):
    take(visitor, ISLA_AND_THEO)
    page = show(visitor, NUMBERED + row)
    assert "Is this Isla B.?" in page.text("[data-match]")
    assert page.one("details[open] [name=same_as_0]")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Ava Moreno,Theo Marsh,Zoe Kim", "Ava Moreno,Theo Adams,Theo Marsh,Zoe Kim"),
        ("Ava Moreno,Theo Marsh", "Ava Moreno,Theo Adams,Theo Marsh"),
        ("Ava Moreno,Ben Kim,Theo Marsh", "Ava Moreno,Ada Vo,Ben Kim"),
        ("Ava Moreno,Theo Marsh,Zoe Kim", "Ava Moreno,Zoe Kim,Theo Adams"),
        ("Ava M.,Theo M.,Zoe K.", "Ava M.,Theo A.,Theo M.,Zoe K."),
    ],
)
def test_numbers_that_move_mistake_nobody_when_names_are_in_one_column(visitor, before, after):
    def listed(children):
        return ONE_COLUMN + "\n".join(f"{n},{x}" for n, x in enumerate(children.split(","), 401))

    take(visitor, listed(before))
    assert to_add(show(visitor, listed(after))) == [x for x in after.split(",") if x not in before]


@pytest.mark.parametrize(("children", "asked"), [(("Ava Kim", "Ben Vo"), 0), (("Ava", "Ben"), 2)])
def test_another_systems_numbers_add_nobody_and_short_names_are_asked_about(
    visitor, children, asked
):
    take(visitor, ONE_COLUMN + "401,{}\n402,{}".format(*children))
    page = show(visitor, ONE_COLUMN + "9001,{}\n9002,{}".format(*children))
    assert (to_add(page), len(asked_about(page))) == ([], asked)


@pytest.mark.parametrize("here", ["Theo M.", "Theo"])
def test_a_pasted_full_name_tells_a_child_from_a_later_namesake(visitor, here):
    visitor.import_class("Robins", [here])
    take(visitor, "Theo Marsh\nAva Moreno")
    assert to_add(show(visitor, "Theo Moss\nAva Moreno")) == ["Theo Moss"]


def test_a_number_and_a_name_in_one_column_find_a_child_in_another_class(visitor):
    take(visitor, ONE_COLUMN + "71,Isla Brook")
    assert to_add(show(visitor, ONE_COLUMN + "71,Isla Brook", "Wrens")) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Mary Jane", UNNUMBERED + "Mary Jane,Smith"),
        ("Mary Jane", "Mary Jane Smith"),
        (UNNUMBERED + "Mary Jane,Smith", "Mary Jane"),
        ("Ben Kim", "Benjamin Kim"),
        ("Ava Moreno", UNNUMBERED + "Ava Rose,Moreno"),
    ],
)
def test_a_name_that_is_written_longer_or_shorter_is_asked_about(visitor, before, after):
    take(visitor, before)
    page = show(visitor, after)
    assert (to_add(page), asked_about(page)) == ([], ["same_as_0"])


def test_a_middle_name_that_a_later_list_adds_is_asked_about(visitor):
    visitor.import_class("Robins", ["Theo"])
    take(visitor, "Theo Marsh")
    assert asked_about(show(visitor, "Theo James Marsh")) == ["same_as_0"]


def test_a_newcomer_who_shares_a_short_name_with_a_leaver_is_asked_about(site, visitor):
    visitor.import_class("Robins", ["Theo M.", "Ben K."])
    listed = WITH_STATUS + "72,Theo,Marsh,Left\n74,Theo,Moss,Active\n75,Ben,Kim,Active"
    assert asked_about(show(visitor, listed)) == ["same_as_1"]
    confirm(visitor)
    assert site.rows("SELECT name FROM children WHERE number_hash != ''") == [("Ben K.",)]
    show(visitor, listed)
    visitor.submit("#preview", ticked=[1])
    confirm(visitor)
    assert names(site) == ["Theo M.", "Ben K.", "Theo Mo."]


def test_a_child_who_left_and_came_back_is_not_their_own_rival(visitor):
    visitor.import_class("Robins", ["Theo M."])
    page = show(visitor, WITH_STATUS + "72,Theo,Marsh,Left\n72,Theo,Marsh,Active")
    assert (to_add(page), asked_about(page)) == ([], [])


@pytest.mark.parametrize("role", ["Teacher", "Left", "Gardener"])
def test_a_row_that_is_in_doubt_gives_no_child_its_identity(visitor, role):
    visitor.import_class("Robins", ["Ava M."])
    take(visitor, f"First,Last,Role\nAva,Mills,{role}\nBen,Kim,Student")
    assert to_add(show(visitor, "First,Last,Role\nAva,Moreno,Student")) == []


def test_a_child_added_by_hand_is_matched_by_name_and_then_known_by_number(site, visitor):
    visitor.import_class("Robins", ["Isla", "Theo M."])
    take(visitor, ISLA_AND_THEO)
    assert names(site) == ["Isla", "Theo M."]
    assert to_add(show(visitor, NUMBERED + "71,Isla,Santos\n74,Theo,Moss")) == ["Theo Mo."]


def test_which_of_two_namesakes_is_which_is_asked_and_never_guessed_for_good(site, visitor):
    visitor.import_class("Robins", ["Ava M.", "Ava M."])
    take(visitor, TWO_AVAS)
    assert len(show(visitor, TWO_AVAS).all("[data-match] details[open]")) == 2
    confirm(visitor, same_as_0=2, same_as_1=1, row_name=["Ava Mo.", "Ava Ma."])
    assert names(site) == ["Ava Ma.", "Ava Mo."]
    assert leavers(show(visitor, UNNUMBERED + "Ava,Moreno")) == "Ava Ma."


def test_the_teacher_says_that_a_row_is_a_child_who_is_here(site, visitor):
    visitor.import_class("Robins", ["Tavi", "Ben"])
    page = show(visitor, UNNUMBERED + "Octavian,Orrin\nBen,Kim")
    assert [one["value"] for one in page.all("[name=same_as_0] option")] == ["", "2", "1"]
    confirm(visitor, same_as_0=1)
    assert names(site) == ["Tavi", "Ben"]
    assert to_add(show(visitor, UNNUMBERED + "Octavian,Orrin")) == []


def test_a_child_who_is_chosen_is_known_again_from_a_list_of_first_names(visitor):
    visitor.import_class("Robins", ["Tavi"])
    take(visitor, "Octavian", same_as_0=1)
    assert to_add(show(visitor, "Octavian")) == []


def test_a_wrong_choice_can_be_changed_with_the_next_list(site, visitor):
    visitor.import_class("Robins", ["Tavi", "Gus"])
    listed = NUMBERED + "71,Octavian,Orrin"
    take(visitor, listed, same_as_0=2)
    show(visitor, listed)
    assert visitor.submit("#preview", ticked=[0]).one("[name=same_as_0]")
    confirm(visitor, same_as_0=1)
    assert (names(site), leavers(show(visitor, listed))) == (["Tavi", "Gus"], "Gus")


def test_two_rows_cannot_be_one_child(site, visitor):
    visitor.import_class("Robins", ["Tavi"])
    show(visitor, "Octavian\nGus")
    before = site.dump()
    assert "Two rows" in confirm(visitor, same_as_0=1, same_as_1=1).alert
    assert site.dump() == before


def test_the_same_number_in_another_class_is_another_child(visitor):
    take(visitor, ISLA_AND_THEO)
    assert to_add(show(visitor, NUMBERED + "71,Omar,Haddad", "Wrens")) == ["Omar H."]


def test_a_child_of_another_class_is_not_added_twice_and_moves_when_chosen(site, visitor):
    take(visitor, ISLA_AND_THEO)
    page = show(visitor, NUMBERED + "71,Isla,Brook\n80,Finn,Vo", "Wrens")
    assert (to_add(page), "now in Robins" in page.text("[data-match]")) == (["Finn V."], True)
    confirm(visitor, same_as_0=1)
    assert classes_of(site) == {"Isla B.": "Wrens", "Theo M.": "Robins", "Finn V.": "Wrens"}


def test_a_child_of_a_class_put_away_starts_anew_unless_chosen(visitor):
    take(visitor, ISLA_AND_THEO)
    put_away(visitor, 2)
    page = show(visitor, NUMBERED + "71,Isla,Brook\n72,Omar,Haddad")
    assert to_add(page) == ["Isla B.", "Omar H."]
    assert "Robins (put away)" in page.text("[name=same_as_0]")
    assert not page.one("[name=same_as_1]")


def test_children_are_known_after_a_restore_on_another_computer(visitor, tmp_path):
    take(visitor, ISLA_AND_THEO)
    elsewhere = Site(tmp_path / "elsewhere")
    teacher = elsewhere.visitor()
    teacher.restore(visitor.read("/grownups/backup.zip").body)
    assert to_add(show(teacher, NUMBERED + "71,Isla,Santos\n74,Theo,Moss")) == ["Theo Mo."]
    elsewhere.folder.close()


def test_no_surname_or_number_is_kept_and_the_hashes_go_with_the_child(site, visitor, caplog):
    caplog.set_level("DEBUG")
    take(visitor, NUMBERED + "88771234,Isla,Brookfield")
    for secret in ("Brookfield", "brookfield", "88771234"):
        assert (site.files_holding(secret), secret in caplog.text) == ([], False)
    (hashes,) = site.rows("SELECT number_hash, full_name_hash FROM children")
    site.services.upkeep.catch_up()
    assert all(map(site.files_holding, hashes))
    visitor.delete_child(1)
    site.services.upkeep.catch_up()
    assert [*map(site.files_holding, hashes)] == [[], []]


def test_a_name_that_is_already_here_is_renamed_when_it_is_mended(site, visitor):
    visitor.import_class("Robins", ["Zoe", "Ben"])
    take(visitor, "Zoe\nBen", row_name=["Zoë", "Ben"])
    take(visitor, "Zoe\nBen")
    assert names(site) == ["Zoë", "Ben"]


@pytest.mark.parametrize("listed", ["Bne", "Ada"], ids=["a new child", "one who is here"])
def test_a_name_mended_into_another_childs_brings_a_warning_first(site, visitor, listed):
    visitor.import_class("Robins", ["Ada", "Ben"])
    show(visitor, listed)
    page = confirm(visitor, row_name=["Ben"])
    assert "same name" in page.alert
    assert (names(site), bool(page.one("[data-double]"))) == (["Ada", "Ben"], True)
    confirm(visitor)
    assert names(site).count("Ben") == 2


def test_edits_and_ticks_stay_when_another_column_is_chosen(site, visitor):
    show(visitor, UNNUMBERED + "Ada,Kim\nBen,Vo\nCleo,Wu")
    edits = {"row_name": ["Adah", "Ben V.", "Cleo W."], "ticked": [0, 1]}
    assert to_add(visitor.submit("#preview", surname="", **edits)) == ["Adah", "Ben"]
    assert to_add(visitor.submit("#preview", surname=1)) == ["Adah", "Ben V."]
    confirm(visitor)
    assert names(site) == ["Adah", "Ben V."]


def test_the_teacher_says_where_the_last_name_is_inside_a_name(visitor):
    assert to_add(show(visitor, "Kim Ben\nVo Cleo")) == ["Kim Ben", "Vo Cleo"]
    assert to_add(visitor.submit("#preview", surnames_in_name=1)) == ["Ben K.", "Cleo V."]


def test_a_list_with_no_class_name_asks_when_a_class_has_been_put_away(site, visitor):
    visitor.import_class("Room 4", ["Ada", "Ben"])
    visitor.import_class("Room 5", ["Cleo", "Dev"])
    put_away(visitor, 2)
    page = show(visitor, "Cleo\nEli\nFay", class_name="")
    assert page.one("[data-which-class]")
    assert page.one("#preview [name=class_name]").get("value", "") == ""
    confirm(visitor, class_name="Room 4")
    assert site.rows("SELECT class_id FROM children WHERE id > 4") == [(4,)] * 3


def test_a_class_column_is_offered_when_no_class_is_named(site, visitor):
    visitor.import_class("Robins", ["Ada"])
    listed = "Name,Homeroom\nAda,ROBINS\nBen,Robins\nCleo,4B\nAda,4b"
    assert not show(visitor, listed).one(".inline [name=school_class]")
    assert "Homeroom" in show(visitor, listed, class_name="").text(".inline [name=school_class]")
    assert to_add(visitor.submit("#preview", school_class=1)) == ["Ben", "Cleo", "Ada"]
    confirm(visitor)
    query = "SELECT classes.name FROM children JOIN classes ON classes.id = class_id"
    assert site.rows(f"{query} ORDER BY children.id") == [("Robins",)] * 2 + [("4B",)] * 2
