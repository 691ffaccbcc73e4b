"""`scripts/translate` brings the .po files up to date, and compiles them."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from kidsgarbage.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {ENGLISH}))


def path_of(language, suffix):
    return ROOT / f"kidsgarbage/translations/{language}/LC_MESSAGES/messages.{suffix}"


@cache
def messages(language):
    with path_of(language, "po").open("rb") as file:
        return read_po(file, language)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def gaps(text):
    """Placeholders, and the tags that a message may hold."""
    return sorted(re.findall(r"%\(\w+\)[sd]|%%|\{\w*\}|</?\w+", text))


def test_the_catalogue_has_just_the_messages_of_the_source(language):
    with (ROOT / "babel.cfg").open() as file:
        found = extract_from_dir(ROOT, *parse_mapping_cfg(file))
    in_source = {(context, forms(message)) for _, _, message, _, context in found}
    assert {(one.context, forms(one.id)) for one in messages(language) if one.id} == in_source


def test_every_message_is_translated(language):
    assert [one.id for one in messages(language) if one.fuzzy or not all(forms(one.string))] == []


def test_every_translation_has_the_placeholders_of_its_message(language):
    """A singular may leave its count out, or put it in."""
    for one in filter(lambda one: one.id, messages(language)):
        allowed = [gaps(form) for form in forms(one.id)]
        assert all(gaps(form) in allowed for form in forms(one.string)), one.id
        assert gaps(forms(one.string)[-1]) == allowed[-1], one.id


def test_the_compiled_catalogue_is_up_to_date(language):
    def contents(compiled):
        return GNUTranslations(BytesIO(compiled))._catalog | {"": "the header has dates"}

    write_mo(fresh := BytesIO(), messages(language))
    assert contents(path_of(language, "mo").read_bytes()) == contents(fresh.getvalue())
