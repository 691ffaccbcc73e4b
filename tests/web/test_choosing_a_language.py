"""The language of a child, of a class and of the home."""

import pytest

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.store import access
from tests.support.visitor import AppVisitor

ON_OFFER = ", ".join(LANGUAGES.values())
REFUSAL = f"That language is not available, so nothing was changed. Choose one of: {ON_OFFER}."


def of_children(site):
    return dict(site.rows("SELECT name, language FROM children"))


def of_classes(site):
    return dict(site.rows("SELECT name, language FROM classes"))


def offered(page, form):
    return page.one(f"{form} [name=language] [selected]")["value"]


def set_class(teacher, class_id, language):
    teacher.read(f"/grownups/classes/{class_id}/edit")
    return teacher.submit("form[action$=edit]", language=language)


def test_a_child_is_added_in_a_language_that_edit_can_change(site, teacher):
    ana = teacher.add_child("Ana", language="es")
    teacher.add_child("Ben")
    assert of_children(site) == {"Ana": "es", "Ben": "en"}
    assert offered(teacher.get(f"/grownups/children/{ana}/edit"), "main") == "es"
    teacher.edit_child(ana, language="en")
    assert (of_children(site)["Ana"], of_classes(site)) == ("en", {"": "en"})


def test_each_language_is_shown_by_its_own_name(teacher):
    options = teacher.read("/grownups/children").all("#add-child [name=language] option")
    shown = [(one["lang"], one.text) for one in options]
    assert shown == list(LANGUAGES.items())
    assert shown[:2] == [("en", "English"), ("es", "Español")]


def test_without_the_field_a_new_child_has_the_classs_and_nothing_else_changes(
    site, teacher, robins
):
    set_class(teacher, 2, "es")
    set_class(teacher, 2, [])
    eva = teacher.add_child("Eva", language=[])
    teacher.edit_child(eva, language=[])
    teacher.submit("#import", class_name="Robins", names="Luz", language=[])
    teacher.submit("#preview", confirm="yes")
    assert of_children(site) == {"Cleo": "en", "Dev": "en", "Eva": "es", "Luz": "es"}
    assert of_classes(site) == {"": "en", "Robins": "es"}


def test_an_imports_language_outlasts_its_preview_and_is_its_new_classs(site, teacher):
    teacher.read("/grownups/children")
    teacher.submit("#import", class_name="Patos", names="Ana\nLuz", language="es")
    teacher.submit("#preview")
    teacher.submit("#preview", confirm="yes")
    assert of_children(site) == {"Ana": "es", "Luz": "es"}
    assert of_classes(site) == {"": "en", "Patos": "es"}
    assert offered(teacher.page, "#add-child") == offered(teacher.page, "#import") == "es"


def test_an_import_leaves_those_who_are_already_here_as_they_are(site, teacher, ada, robins):
    teacher.read("/grownups/children")
    teacher.submit("#import", class_name="Robins", names="Ada\nCleo\nLuz", language="es")
    teacher.submit("#preview", confirm="yes")
    assert of_children(site) == {"Ada": "en", "Cleo": "en", "Dev": "en", "Luz": "es"}
    assert of_classes(site)["Robins"] == "en"


@pytest.mark.parametrize("language", ["fr", "", "ES", "es-MX"])
@pytest.mark.parametrize(
    ("path", "form", "field"),
    [
        ("children", "#add-child", "name"),
        ("children", "#import", "class_name"),
        ("children/1/edit", "form[action$=edit]", "name"),
        ("classes/2/edit", "form[action$=edit]", "class_name"),
    ],
)
def test_an_unknown_language_is_refused_and_nothing_typed_is_lost(
    site, teacher, robins, path, form, field, language
):
    before = site.dump()
    teacher.read(f"/grownups/{path}")
    page = teacher.submit(form, language=language, **{field: "Typed"})
    assert (page.status, page.alert) == (400, REFUSAL)
    assert page.one(f"{form} [name={field}]")["value"] == "Typed"
    assert site.dump() == before


def test_a_preview_with_an_unknown_language_adds_nobody(site, teacher):
    teacher.read("/grownups/children")
    teacher.submit("#import", names="Ana\nLuz")
    page = teacher.submit("#preview", confirm="yes", language="fr", row_name=["Anita", "Luz"])
    assert (page.status, page.alert, of_children(site)) == (400, REFUSAL, {})
    assert page.one("[name=row_name]")["value"] == "Anita"


def test_a_parent_finds_the_homes_language_from_the_children_page(site, teacher, ada):
    teacher.get(teacher.page.one("[data-home-language] a")["href"])
    teacher.submit("form[action$=edit]", language="es")
    page = teacher.get("/grownups/children")
    assert (page.text("[data-home-language] b"), offered(page, "#add-child")) == ("Español", "es")
    assert (of_classes(site), of_children(site)) == ({"": "es"}, {"Ada": "en"})


def test_a_reader_of_spanish_is_offered_it_for_a_first_child_and_a_new_class(site, teacher):
    teacher.get("/language/es")
    assert offered(teacher.read("/grownups/children"), "#add-child") == "es"
    teacher.get("/grownups/classes/1/edit")
    teacher.submit("form[action$=classes]", class_name="Patos")
    assert of_classes(site)["Patos"] == "es"


@pytest.mark.parametrize("switched", ["before the PIN", "after the PIN"])
def test_a_welcome_in_spanish_ends_with_a_spanish_home_and_child(site, switched):
    parent = AppVisitor(site.app)
    with site.folder.access.write() as db:
        link = f"/welcome/{access.new_welcome(db)}"
    parent.get(link)
    steps = [
        lambda: parent.get(parent.page.one("a[hreflang=es]")["href"]),
        lambda: parent.choose_pin("13579246"),
    ]
    for step in steps if switched == "before the PIN" else steps[::-1]:
        step()
    parent.submit("#add-child", name="Ana")
    assert (of_classes(site), of_children(site)) == ({"": "es"}, {"Ana": "es"})


def test_animals_and_colours_are_named_in_the_pages_language(teacher, ada):
    teacher.get("/language/es")
    ticked = teacher.get(f"/grownups/children/{ada}/edit").all(".pictures [checked]")
    assert [one["aria-label"] for one in ticked] == ["rana", "blanco"]
    assert teacher.get("/grownups/new-game").text("[name=seat] [selected]") == "Ada (rana)"
