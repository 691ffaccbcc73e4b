import pytest

from kidsgarbage.pieces.animals import ANIMALS, COLOURS
from kidsgarbage.store.children import PICTURES
from tests.support.staging import BLANK, staged_round, staged_table

BAD_NAMES = [("", "empty"), (" \u200b\t", "empty"), ("x" * 41, "at most 40")]


def labelled(page):
    return len(page.all("[data-seat='0'] [data-labelled]"))


def test_a_name_alone_adds_a_child_with_an_animal(site, visitor):
    token = visitor.unlock().one("[name=csrf_token]")["value"]
    visitor.post("/grownups/children", {"csrf_token": token, "name": "  Mary   Jo "})
    assert site.rows("SELECT name, animal FROM children") == [("Mary Jo", ANIMALS[0])]


def test_a_name_with_markup_stays_text_on_every_page(visitor, teacher, ben):
    name = "<b>Zoë</b>"
    child = teacher.add_child(name)
    assert name in visitor.get("/").picker
    visitor.pick(child)
    visitor.tap(visitor.hold_a_number().right[0])
    paths = [
        *(f"/grownups/children{end}" for end in ("", "/2", "/2/edit", "/2/tries")),
        *(f"/grownups/classes/1{end}" for end in ("", "/live", "/sheets")),
        *("/grownups/new-game", *teacher.summaries(child)),
    ]
    for path in paths:
        assert name in teacher.get(path).text("main"), path
        assert name.encode() not in teacher.page.body, path


@pytest.mark.parametrize(("name", "cause"), BAD_NAMES)
def test_a_bad_name_is_refused_with_its_cause_and_kept_in_the_form(site, teacher, ada, name, cause):
    before = site.dump()
    for page in (teacher.submit("#add-child", name=name), teacher.edit_child(ada, name=name)):
        assert cause in page.alert
        assert page.one("[name=name]")["value"] == name
    assert site.dump() == before


def test_a_child_can_be_renamed_and_given_another_animal_in_mid_game(visitor, teacher, ada):
    table = visitor.pick(ada)
    teacher.edit_child(ada, name="Adah", animal="koala")
    assert visitor.get("/").picker == {"Adah": ada}
    assert visitor.get(table.address).one("[data-seat='0'] .face img[src$='koala.svg']")


def test_choosing_a_classmates_animal_gives_it_another_colour(site, teacher, ada, ben):
    teacher.edit_child(ben, animal=ANIMALS[0])
    first, second = site.rows("SELECT animal, colour FROM children")
    assert first[0] == second[0]
    assert first[1] != second[1]


def test_colours_tell_children_apart_when_the_animals_run_out(site, teacher):
    teacher.import_class("", ["Ada"] * (len(PICTURES) + 2))
    pictures = site.rows("SELECT colour, animal FROM children ORDER BY id")
    assert len({animal for _, animal in pictures[: len(ANIMALS)]}) == len(ANIMALS) >= 40
    assert len(pictures) > len(set(pictures[: len(PICTURES)])) == len(PICTURES)
    assert teacher.pick(teacher.add_child("One more")).table


def test_the_starting_level_sets_the_first_table(visitor):
    page = visitor.pick(visitor.add_child("Ada", level=1))
    assert len(page.all("[data-seat='0'] [data-spot]")) == 5


def test_a_fixed_level_stays_after_a_good_round(visitor, teacher, ada):
    teacher.edit_child(ada, level_fixed="on")
    visitor.pick(ada)
    visitor.finish_round()
    assert labelled(visitor.tap("next")) == 10


def test_a_form_left_open_does_not_undo_a_level_earned_meanwhile(visitor, teacher, ada):
    teacher.read(f"/grownups/children/{ada}/edit")
    visitor.pick(ada)
    visitor.play_to_level(3)
    teacher.submit("form[action$=edit]", name="Adah")
    assert visitor.tap("next").table["data-level"] == "3"


@pytest.mark.parametrize(("taps", "labels"), [((), 0), (("spot:4",), 10)])
def test_a_new_level_shows_at_once_unless_the_child_has_begun_on_the_card(
    site, visitor, teacher, taps, labels
):
    address = site.stage(staged_table(staged_round(BLANK, BLANK, hand="7")))
    visitor.get(address)
    for tap in taps:
        visitor.tap(tap)
    teacher.edit_child(1, level=6)
    assert labelled(visitor.get(address)) == labels
    visitor.play_until(lambda page: page.wait == "place")
    visitor.tap("spot:7")
    placed = [row for row in teacher.spreadsheet() if row["skill"] == "place"]
    assert [row["labelled"] for row in placed] == [str(len(taps))]


def test_a_double_click_adds_one_child_and_a_second_visit_adds_a_namesake(site, teacher):
    page = teacher.read("/grownups/children")
    for name in ("Ada", "Ada", "Ben"):
        teacher.submit("#add-child", page=page, name=name)
    teacher.add_child("Ada")
    assert site.rows("SELECT name FROM children ORDER BY id") == [("Ada",), ("Ben",), ("Ada",)]


def test_after_back_the_same_name_in_another_class_is_another_child(site, teacher, robins):
    page = teacher.read("/grownups/children")
    for class_id in (2, 2, 1, 1):
        teacher.submit("#add-child", page=page, name="Leo", **{"class": class_id})
    assert site.rows("SELECT class_id FROM children WHERE name = 'Leo' ORDER BY id") == [(2,), (1,)]


EDITS = {
    "name": "Clea",
    "class": "1",
    "level": "5",
    "language": "es",
    "family_language": "en",
    "level_fixed": "y",
    "calm": "y",
    "no_choice": "y",
    "animal": "koala",
    "colour": COLOURS[-1],
}


def settings_on(teacher, child):
    page = teacher.read(f"/grownups/children/{child}/edit")
    chosen = {one["name"]: one["value"] for one in page.all("[name=name], [checked]")}
    return chosen | {
        one["name"]: one.select_one("[selected]")["value"] for one in page.all("select")
    }


@pytest.mark.parametrize("field", EDITS)
def test_an_older_tab_saves_only_what_was_edited_in_it(teacher, robins, field):
    older = teacher.read("/grownups/children/2/edit")
    teacher.edit_child(2, **{name: value for name, value in EDITS.items() if name != field})
    teacher.submit("form[action$=edit]", page=older, **{field: EDITS[field]})
    assert settings_on(teacher, 2) == EDITS


def test_an_older_tab_whose_name_was_refused_still_saves_only_its_edits(teacher, robins):
    older = teacher.read("/grownups/children/2/edit")
    teacher.edit_child(2, language="es")
    refused = teacher.submit("form[action$=edit]", page=older, name="", calm="y")
    teacher.edit_child(2, level=5)
    teacher.submit("form[action$=edit]", page=refused, name="Devi")
    expected = {"name": "Devi", "calm": "y", "language": "es", "level": "5"}
    assert settings_on(teacher, 2).items() >= expected.items()


@pytest.mark.parametrize("shown", ["", "[1]", "7", "{", '{"nothing": 1}'])
def test_a_post_that_does_not_say_what_was_shown_edits_all_that_it_holds(teacher, ada, shown):
    older = teacher.read(f"/grownups/children/{ada}/edit")
    teacher.edit_child(ada, language="es")
    teacher.submit("form[action$=edit]", page=older, shown=shown)
    assert settings_on(teacher, ada)["language"] == "en"


def test_names_are_in_the_order_that_a_teacher_expects(teacher):
    names = ["Álvaro", "ana", "Ana B.", "Anabel", "Émile", "Łukasz", "Olu", "Øyvind", "Zoe", "李明"]
    teacher.import_class("Zebras", names[::-1])
    assert list(teacher.get("/").picker) == names
    teacher.import_class("Águilas", ["Finn"])
    assert [one.text for one in teacher.get("/").all("option")] == ["Águilas", "Zebras"]


def test_a_level_that_does_not_exist_is_refused(site, teacher):
    teacher.read("/grownups/children")
    assert "from 0 to 7" in teacher.submit("#add-child", name="Ada", level=8).alert
    assert site.rows("SELECT * FROM children") == []
