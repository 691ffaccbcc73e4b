import pytest

from tests.support.checking import knows_all, knows_nothing, knows_to_five, take_check

SIX_LINES = "\n".join(f"Line {nth} of what Zoë did." for nth in range(6))


def letter_of(teacher, child):
    return teacher.read(f"/grownups/children/{child}/letter")


def comment_on(teacher, child, text, **options):
    teacher.read(f"/grownups/children/{child}")
    return teacher.submit("#comment", comment=text, **options)


@pytest.mark.parametrize("knows", [knows_nothing, knows_to_five, knows_all])
def test_a_letter_with_the_longest_comment_is_short_and_has_no_fractions(
    visitor, teacher, ada, knows
):
    take_check(teacher, visitor, ada, knows_nothing)
    take_check(teacher, visitor, ada, knows)
    comment_on(teacher, ada, "Hello " * 100)
    text = letter_of(teacher, ada).text("article[lang=en]")
    assert len(text.split()) <= 250
    assert not any(word in text for word in (" of 1", " of 3", "guess", "level", "%"))
    assert text.index("What comes next") < text.index("A game to try") < text.index("Hello")


def test_the_game_to_try_suits_the_level(teacher):
    children = [teacher.add_child("Ada", level=level) for level in (0, 1, 2, 7)]
    games = [letter_of(teacher, child).all("h3")[2].get_text() for child in children]
    assert [game.removeprefix("A game to try: ") for game in games] == [
        *("Teddy’s picnic", "Garbage to 5", "Garbage", "How many are hiding?")
    ]


def test_the_game_to_try_is_no_bigger_than_the_numbers_being_worked_on(visitor, teacher, ada):
    teacher.edit_child(ada, level=7, level_fixed="on")
    take_check(teacher, visitor, ada, knows_nothing)
    assert "Teddy’s picnic" in letter_of(teacher, ada).text("article")
    take_check(teacher, visitor, ada, lambda item: int(item["data-about"]) <= 3)
    assert "Garbage to 5" in letter_of(teacher, ada).text("article")


def test_a_comment_is_kept_whole_on_every_page_and_after_a_restart(site, teacher, robins):
    cleo = robins["Cleo"]
    comment_on(teacher, cleo, SIX_LINES.replace("\n", "\r\n"))
    site.restart(teacher)
    for path in (f"children/{cleo}?period=today", f"children/{cleo}/letter", "classes/2/sheets"):
        assert teacher.read(f"/grownups/{path}").one("[name=comment]").get_text() == SIX_LINES
    assert [note.get_text() for note in teacher.page.all(".from-teacher p")] == [SIX_LINES, ""]


def test_a_new_line_is_one_of_the_600_characters(teacher, ada):
    assert comment_on(teacher, ada, "😀\r\n" * 299 + "ab").status == 200
    assert len(letter_of(teacher, ada).one(".from-teacher p").get_text()) == 600


def test_a_comment_over_its_limit_is_refused_with_the_text_kept(teacher, ada):
    comment_on(teacher, ada, "Well done.")
    refused = comment_on(teacher, ada, "x" * 601)
    assert (refused.status, refused.one("#comment textarea").get_text()) == (400, "x" * 601)
    assert "up to 600 characters" in refused.alert
    assert letter_of(teacher, ada).text(".from-teacher p") == "Well done."


def test_markup_in_a_comment_or_a_name_stays_text(teacher):
    name, text = "<i>{name}{0}", "</textarea><b>{name} & {{ 7 * 7 }}</b>"
    child = teacher.add_child(name)
    page = comment_on(teacher, child, text)
    assert (page.text(".from-teacher p"), page.one("textarea").get_text()) == (text, text)
    assert page.text("article h2") == f"{name}’s numbers"


def test_deleting_a_child_removes_their_comment_and_its_drafts(site, teacher, ada):
    for text in ("Wilhelmina counts.", "Persephone counts, and reads numerals too."):
        comment_on(teacher, ada, text)
    assert site.files_holding("Persephone")
    teacher.delete_child(ada)
    assert site.files_holding("Wilhelmina") + site.files_holding("Persephone") == []


def test_each_child_has_a_card_with_their_name_and_animal(teacher, robins):
    cards = teacher.read("/grownups/classes/2/printables?what=names").all(".cut-out")
    assert [
        (card.get_text(), card.select_one("img")["src"].rpartition("/")[2]) for card in cards
    ] == [
        ("Cleo", "frog.svg"),
        ("Dev", "fox.svg"),
    ]


def test_a_letter_has_the_first_name_and_only_namesakes_have_more_above_it_on_paper(teacher):
    teacher.import_class("Robins", ["Moreno, Ava", "Mason, Ava", "Sharma, Priya"])
    teacher.add_child("Priya", **{"class": 1})
    page = teacher.read("/grownups/classes/2/sheets")
    assert [one.get_text() for one in page.all("article h2 bdi")] == ["Ava", "Ava", "Priya"]
    assert not any("." in name.get_text() for name in page.all("article bdi"))
    on_paper = page.all(".above-letter:not(.screen-only) [data-whose]")
    assert [one.get_text() for one in on_paper] == ["Ava Ma.", "Ava Mo."]
    assert "Your comment for Priya S.’s letter" in page.text("#comment-3")


def test_each_lines_box_is_named_in_the_readers_language(visitor, teacher):
    child = teacher.add_child('"<Ada>')
    take_check(teacher, visitor, child, knows_to_five)
    teacher.edit_child(child, family_language="es")
    page = letter_of(teacher, child)
    assert page.text("[data-can=numerals-5]") == "Leer los números hasta el 5"
    names = [box["aria-label"] for box in page.all("article [type=checkbox][lang=en]")]
    assert "Print: Read numbers up to 5" in names
    assert 'Print: "<Ada> is working on counting 6 to 10 things.' in names
