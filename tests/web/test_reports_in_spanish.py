from dataclasses import replace
from datetime import date
from random import Random

import pytest

from kidsgarbage.learning.sessions import RoundResult
from kidsgarbage.reports.wording import play, words
from kidsgarbage.reports.wording.moments import story
from kidsgarbage.simulation.children import GUESSER
from kidsgarbage.simulation.demo import play_session
from kidsgarbage.translation import in_language
from tests.support.checking import knows_to_five, take_check
from tests.support.staging import table_asking
from tests.support.tries import answered, placed, profile_from


@pytest.fixture
def maestra(site):
    """A teacher whose browser asks for Spanish."""
    visitor = site.visitor()
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es-MX"
    return visitor


@pytest.fixture
def cleo(site, robins):
    """The one of the Robins who plays in Spanish."""
    with site.folder.play.write() as db:
        db.execute("UPDATE children SET language = 'es' WHERE name = 'Cleo'")
    return robins["Cleo"]


@pytest.fixture
def in_spanish(site):
    with site.app.test_request_context(), in_language("es"):
        yield


def test_each_letter_is_in_its_childs_language_and_its_controls_in_the_teachers(
    teacher, maestra, cleo
):
    for reader, save, note in (
        (teacher, "Save", "The letter is in Spanish. Your comment is not translated."),
        (maestra, "Guardar", "La carta está en inglés. Su comentario no se traduce."),
    ):
        page = reader.read("/grownups/classes/2/sheets")
        assert page.text("article[lang=es] header") == "Cleo y los números21 sept 2026"
        assert page.text("article[lang=en] header") == "Dev’s numbers21 Sep 2026"
        assert [button.get_text() for button in page.all(".saving button")] == [save, save]
        assert [hint.get_text() for hint in page.all("[data-letter-language]")] == [note]


def test_a_letter_says_what_the_childs_page_says(visitor, teacher, maestra, cleo):
    take_check(teacher, visitor, cleo, knows_to_five)
    letter = teacher.read(f"/grownups/children/{cleo}/letter")
    page = maestra.read(f"/grownups/children/{cleo}")
    assert letter.text("[data-can=numerals-5]") == "Leer los números hasta el 5"
    assert "Cleo está practicando contar de 6 a 10 cosas." in letter.text("article")
    assert "Está practicando contar de 6 a 10 cosas." in page.text(".headline")
    assert letter.text("[data-try-next]") == page.text("[data-try-next]")


def test_a_name_and_a_comment_stay_text_in_a_spanish_letter(teacher, cleo):
    typed = "<i>%(name)s 100%"
    teacher.edit_child(cleo, name=typed)
    teacher.read(f"/grownups/children/{cleo}")
    letter = teacher.submit("#comment", comment=typed)
    assert letter.text("article h2") == f"{typed} y los números"
    assert letter.text(".from-teacher p") == typed


def test_a_comment_that_is_too_long_is_refused_in_the_teachers_language(maestra, ada):
    maestra.read(f"/grownups/children/{ada}")
    refused = maestra.submit("#comment", comment="x" * 601)
    assert refused.alert.startswith("Un comentario puede tener hasta 600 caracteres.")


def test_a_childs_page_names_their_language_only_when_it_is_another(teacher, maestra, cleo):
    path = f"/grownups/children/{cleo}"
    assert teacher.read(path).text(".title-row [data-language]") == "plays in Spanish"
    assert maestra.read(path).one(".title-row [data-language]") is None


def test_the_printables_have_no_words_but_names(teacher, cleo):
    sheets = teacher.read("/grownups/classes/2/printables").all(".paper, .sprites")
    assert len(sheets) == 4
    assert [char for sheet in sheets for char in sheet.get_text() if char.isalpha()] == []
    cards = teacher.read("/grownups/classes/2/printables?what=names").all(".cut-out")
    assert [(card.get_text(), card["lang"]) for card in cards] == [("Cleo", "es"), ("Dev", "en")]


def test_the_spreadsheets_are_in_english_whoever_asks(site, teacher, maestra, robins, cleo):
    with site.folder.play.write() as db:
        for child in robins.values():
            play_session(db, child, replace(GUESSER, random=Random(1)), site.clock.now - 9000)
    for path in ("/grownups/statuses.csv", "/grownups/export.csv"):
        assert maestra.read(path).body == teacher.read(path).body
    rows = maestra.spreadsheet()
    assert list(rows[0])[-4:] == ["language", "focus", "set_aside", "from_home"]
    assert {(row["name"], row["language"]) for row in rows} == {("Cleo", "es"), ("Dev", "en")}
    assert any(row["card"].endswith(" in rows") for row in rows if row["name"] == "Cleo")


def test_a_try_asked_in_another_language_says_so():
    assert story(placed(6, language="es")) == "Held 6 and tapped spot 6. Asked in Spanish."


@pytest.mark.usefixtures("in_spanish")
def test_a_prompt_is_quoted_in_the_pages_language():
    tried = answered(table_asking("how-many"), "answer:10")
    told = story(tried)
    assert told.startswith("“¿Cuántas ")
    assert told.endswith(
        f"?” Eligió 10. La respuesta era {tried.number}. No lo terminó en esta sesión. "
        "Pip le habló en inglés."
    )


@pytest.mark.usefixtures("in_spanish")
def test_dates_lists_and_plurals_are_spanish():
    won = RoundResult(0, 1, "won", False, 10, "gentle", None)
    (mixup,) = profile_from([placed(6, 9)] * 3 + [placed(9, 6)] * 2).belief.mixups
    assert words.day(date(2027, 1, 4)) == "4 ene 2027"
    assert words.listed([3, 6, 9]) == "3, 6 y 9"
    assert play.rounds([won, won, replace(won, result="lost")]) == (
        "3 rondas contra Pip: 2 ganadas y 1 perdida"
    )
    assert play.mixup(mixup) == (
        "Puso el 6 en el lugar del 9 tres veces y el 9 en el lugar del 6 dos veces"
    )
