import pytest

from kidsgarbage.roster.vocabulary import language_in
from tests.support.lists import read

HEADINGS = [
    *("Home Language", "Primary Language", "Language", "Lang", "Correspondence Language"),
    *("HOME_LANG", "homeLanguage", "HOMELANGUAGE", "Language spoken at home", "Mother tongue"),
    *("First Language", "Parent/Guardian Language", "Preferred Language", "Language Name"),
    *("Student's Native Language", "Family language", "Home language (if not English)"),
    *("Idioma", "Lengua materna", "Idioma del hogar", "Idioma que se habla en casa"),
]


def languages(text):
    sheet = read(text)[0]
    return {one.name: one.home_language for one in sheet.entries(sheet.guess) if not one.doubt}


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_language_column_is_read_and_is_neither_names_nor_classes(heading):
    text = f"{heading},Name\nSpanish,Ava\n,Ben\nTigrinya,Cleo\nN/A,Dev\n"
    assert languages(text) == {"Ava": "Spanish", "Ben": "", "Cleo": "Tigrinya", "Dev": ""}
    assert (read(text)[0].class_column, read(text)[0].is_sure) == (None, True)


@pytest.mark.parametrize(
    "heading", ["Language of instruction", "Second language", "Language Arts", "Program"]
)
def test_another_column_of_languages_is_offered_but_not_taken(heading):
    text = f"Name,{heading}\nAva,Spanish\nBen,English\n"
    assert languages(text) == {"Ava": "", "Ben": ""}
    assert heading in read(text)[0].headings.values()


def test_the_language_of_correspondence_comes_before_the_homes_and_the_childs():
    rows = ["Name,Primary Language,Home Language,Correspondence Language", "Ava,en,Mixteco,es"]
    assert languages("\n".join(rows)) == {"Ava": "es"}
    assert languages("\n".join(row.rpartition(",")[0] for row in rows)) == {"Ava": "Mixteco"}


@pytest.mark.parametrize("separator", [",", ", ", "\t"])
def test_with_no_headings_languages_are_not_taken_for_names(separator):
    listed = {"Ava": "Spanish", "Ben": "English", "Cleo": "Vietnamese"}
    assert languages("\n".join(map(separator.join, listed.items()))) == listed


@pytest.mark.parametrize("surname", ["Lang", "English", "Eng", "Tongue"])
def test_a_last_name_is_not_taken_for_a_language_or_its_heading(surname):
    text = f"{surname},Ava\nKim,Ben\nVo,Cleo\n"
    assert languages(text) == {f"Ava {surname[0]}.": "", "Ben K.": "", "Cleo V.": ""}


def test_a_row_for_each_parent_is_one_child_whatever_their_languages():
    text = "Student ID,Name,Parent Language\n7001,Ava,Spanish\n7001,Ava,English\n"
    assert read(text)[0].names == ["Ava"]


@pytest.mark.parametrize(
    ("code", "cells"),
    [
        ("es", "Spanish|Español|espanol|es|SPA|es-MX|es_419|Castellano|Spanish; Castilian"),
        ("en", "English|Inglés|INGLES|eng|EN|en-US|English (US)"),
        ("", "|Vietnamese|English/Spanish|Spanish, English|en-es|es-en|Estonian|01|Not Spanish"),
    ],
)
def test_only_a_plain_word_for_one_of_the_apps_languages_is_taken_for_it(code, cells):
    assert {cell: language_in(cell) for cell in cells.split("|")} == dict.fromkeys(
        cells.split("|"), code
    )
