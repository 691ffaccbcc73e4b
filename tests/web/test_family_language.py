import pytest

from tests.support.lists import confirm, preview, to_add

LIST = """First name,Last name,Home Language
Ava,Moreno,Español
Ben,Kim,
Cleo,Vo,Vietnamese
Dev,Rao,eng
"""


def language_of_letter(teacher, child):
    return teacher.read(f"/grownups/children/{child}/letter").one("article")["lang"]


def stored(site):
    return site.rows("SELECT language, family_language FROM children ORDER BY id")


def said(page):
    return [" ".join(one.get_text().split()) for one in page.all("[data-family-language]")]


def test_a_letter_follows_pip_until_the_familys_language_is_set_apart(visitor, teacher, ada):
    teacher.edit_child(ada, language="es")
    assert language_of_letter(teacher, ada) == "es"
    teacher.edit_child(ada, language="en", family_language="es")
    assert (language_of_letter(teacher, ada), visitor.pick(ada).table["lang"]) == ("es", "en")
    assert "The letter is in Spanish" in teacher.page.text("#comment")
    teacher.edit_child(ada, family_language="")
    assert language_of_letter(teacher, ada) == "en"


@pytest.mark.parametrize("left_out", [{}, {"shown": []}])
def test_a_post_without_the_familys_language_keeps_it(site, teacher, ada, left_out):
    teacher.edit_child(ada, family_language="es")
    assert teacher.edit_child(ada, name="Adah", family_language=[], **left_out).status == 200
    assert site.rows("SELECT name, family_language FROM children") == [("Adah", "es")]


@pytest.mark.parametrize("fields", [{"family_language": "vi"}, {"language": ""}])
def test_a_language_that_is_not_offered_is_refused(site, teacher, ada, fields):
    assert teacher.edit_child(ada, **fields).status == 400
    assert stored(site) == [("en", "")]


def test_a_list_sets_each_familys_language_and_not_pips(site, teacher):
    page = preview(teacher, names=LIST, class_name="Robins")
    assert to_add(page) == ["Ava M.", "Ben K.", "Cleo V.", "Dev R."]
    assert "“Home Language”" in page.text("[data-language-column]")
    assert said(page) == [
        "Letters in Spanish.",
        "“Vietnamese” isn’t one of the app’s languages, so letters will be in English.",
        "Letters in English.",
    ]
    confirm(teacher)
    assert stored(site) == [("en", "es"), ("en", ""), ("en", ""), ("en", "en")]
    assert site.files_holding("Vietnamese") == []


def test_a_later_list_changes_only_the_languages_that_it_names(site, teacher):
    teacher.import_class("Robins", ["Moreno, Ava", "Kim, Ben", "Vo, Cleo", "Rao, Dev"])
    for child in (2, 3, 4):
        teacher.edit_child(child, family_language="es")
    assert said(preview(teacher, names=LIST, class_name="Robins")) == [
        "Letters will change from English to Spanish.",
        "“Vietnamese” isn’t one of the app’s languages, so letters will be in Spanish.",
        "Letters will change from Spanish to English.",
    ]
    confirm(teacher)
    assert stored(site) == [("en", "es"), ("en", "es"), ("en", "es"), ("en", "en")]


def test_a_row_that_may_be_either_of_two_children_sets_neithers_language(site, teacher):
    teacher.import_class("Robins", ["Moreno, Ava", "Kim, Ava"])
    page = preview(teacher, names="Name,Language\nAva,Spanish", class_name="Robins")
    assert (said(page), "Is this" in page.text("[data-match]")) == ([], True)
    confirm(teacher)
    assert stored(site) == [("en", ""), ("en", "")]


def test_the_teacher_can_turn_the_column_down(site, teacher):
    preview(teacher, names=LIST, class_name="Robins")
    assert said(teacher.submit("#preview", home_language="")) == []
    confirm(teacher)
    assert set(stored(site)) == {("en", "")}


def test_a_preview_with_a_language_that_is_not_offered_is_refused(teacher):
    preview(teacher, names=LIST, class_name="Robins")
    assert confirm(teacher, language="zz").status == 400
