"""Messages in the language of the page being made. With no page, as in the command, in English."""

from contextlib import AbstractContextManager
from functools import cache

import flask_babel
from babel import Locale

from .languages import ENGLISH, Message

_locale = cache(Locale.parse)


def _(message: str, **values: object) -> str:
    return str(flask_babel.gettext(message, **values))


def ngettext(one: str, many: str, num: int, **values: object) -> str:
    return str(flask_babel.ngettext(one, many, num, **values))


def pgettext(context: str, message: str, **values: object) -> str:
    return str(flask_babel.pgettext(context, message, **values))


def translated(words: object) -> str:
    """What `N_` made, or an error that holds it. Anything else, such as a name, stays as it is."""
    if isinstance(words, Exception) and len(words.args) == 1:
        words = words.args[0]
    if not isinstance(words, Message):
        return str(words)
    return _(words.pattern, **{name: translated(value) for name, value in words.values.items()})


def page_language() -> str:
    return str(flask_babel.get_locale() or ENGLISH)


def in_language(language: str) -> AbstractContextManager[None]:
    """For a part that has a reader of its own: a letter, a child's scene or a spreadsheet."""
    forced: AbstractContextManager[None] = flask_babel.force_locale(_locale(language))
    return forced
