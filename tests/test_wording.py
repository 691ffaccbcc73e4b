"""The pages read the same to British and American families, and use one term for one thing."""

import re

import pytest
from flask import Flask
from flask_babel import Babel

from kidsgarbage.reports.wording.words import listed
from kidsgarbage.translation import in_language
from tests.test_translations import ROOT, forms, messages

BRITISH = (
    r"practis(e|es|ed|ing)|sums?|(un)?tick(s|ed|ing)?|pupils?|leavers?|early days|grey\w*"
    r"|\w*(colour|neighbour|favour|behaviour|centre)\w*|(recogni|organi)s(e|es|ed|ing)|maths"
    r"|cancell(ed|ing)|labell(ed|ing)|afresh|mend(s|ed)?|right first time|on offer|put right"
)
MISREAD_IN_SPANISH = (
    r"clases?|visitas?|dibujos?|tir(a|an|ar)|bote(?! de basura)|rincón|sacó|hacer cuentas"
    r"|constante|cuenta regresiva|premios?"
)


def with_any(words, texts):
    said = (re.sub(r"%\(\w+\)[sd]|<[^>]+>", " ", form) for text in texts for form in forms(text))
    return [one for one in said if re.search(rf"\b({words})\b", one, re.IGNORECASE)]


def english():
    """A catalogue holds every message of the source."""
    return [one.id for one in messages("es") if one.id]


def test_no_english_message_has_a_word_that_is_only_british():
    assert with_any(BRITISH, english()) == []


def test_a_check_is_only_pips():
    others = with_any(r"(?<!pip’s )(?<!the )(?<!first )check\w*", english())
    assert others == ["Check"]  # It heads the check's part of a summary.


def test_no_spanish_message_has_a_word_that_would_be_misread():
    assert with_any(MISREAD_IN_SPANISH, [one.string for one in messages("es") if one.id]) == []


@pytest.mark.parametrize(
    ("name", "joined_by"),
    [
        *((name, "e") for name in ("Isabel", "inés", "Íñigo", "Ian", "Hilda", "Híades", "Yvonne")),
        *((name, "y") for name in ("Hielo", "Hiago", "Yolanda", "Yésica", "Hugo", "Luis", "7")),
    ],
)
def test_spanish_joins_a_list_with_e_before_the_sound_of_i(name, joined_by):
    with Flask(__name__).app_context() as context:
        Babel(context.app, default_translation_directories=str(ROOT / "kidsgarbage/translations"))
        with in_language("es"):
            assert listed(["Iris", "Ana", name]) == f"Iris, Ana {joined_by} {name}"
            assert listed([name]) == name
        with in_language("en"):
            assert listed(["Ana", name]) == f"Ana and {name}"
