import unicodedata

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from kidsgarbage.roster import RosterError, clean_name, first_name, name_key


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Anna \t Lou\n", "Anna Lou"),
        ("Anna\u00a0Lou", "Anna Lou"),
        ("Chloe\u0301", "Chloé"),
        ("\ufeff\u202eBen\u200b\x00\ud800", "Ben"),
        ("\u200dBen\u200c", "Ben"),
    ],
)
def test_a_name_loses_spare_spaces_and_invisible_characters(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "name", ["<b>Zoë</b>", "=1+2", "mcKAY", "O’Hara", "نیک\u200cدخت", "👩\u200d🚀", "4", "x" * 40]
)
def test_any_other_name_stays_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("typed", ["", " \n", "\u200b\u200d", "\u3164", "\ufe0f"])
def test_a_name_with_nothing_to_see_is_refused(typed):
    with pytest.raises(RosterError, match="empty"):
        clean_name(typed)


def test_a_long_name_is_refused_with_the_limit():
    with pytest.raises(RosterError, match="40 characters"):
        clean_name("x" * 41)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(max_size=20))
def test_cleaning_a_clean_name_changes_nothing(typed):
    try:
        name = clean_name(typed)
    except RosterError:
        reject()
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("İrem", "irem"),
        ("Y\u0131ld\u0131z", "YILDIZ"),
        ("Νίκος", "\u039d\u0399\u039a\u039f\u03a3"),
        ("Strauß", "STRAUSS"),
        ("O’Hara", "o'hara"),
        ("Дарья", "ДАРЬЯ"),
        ("Thảo", unicodedata.normalize("NFD", "THẢO")),
        ("ﾕｷ", "ユキ"),
    ],
)
def test_letter_case_and_unicode_form_do_not_make_another_child(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("name", "first"),
    [
        *((name, "Ava") for name in ("Ava M.", "Ava Mo.", "Ava Mor.", "Ava M. 2", "Ava 2")),
        *((name, "Priya") for name in ("Priya S", "Priya s", "Priya, S.", "Priya S.K.")),
        *(("José Luis G.", "José Luis"), ("José Luis G. Á.", "José Luis"), ("J.J. M.", "J.J.")),
        *(("T. J. M.", "T. J."), ("Маша Ж", "Маша"), ("محمد ع.", "محمد"), ("明 李.", "明")),
    ],
)
def test_a_first_name_has_no_initial_or_number_after_it(name, first):
    assert first_name(name) == first


@pytest.mark.parametrize(
    "name",
    [
        *("Mary Jane", "Mary Jo", "Priya Sharma", "Ma. José", "J.J.", "T. J.", "T J", "A.", "7"),
        *("Như Ý", "李 明", "김 민", "عبد الله", ","),
    ],
)
def test_what_may_be_all_first_name_is_not_cut(name):
    assert first_name(name) == name
