"""The language of the grown-ups' pages: the one chosen on this browser, or else its own."""

import re

from flask import Blueprint, abort, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from ..languages import ENGLISH, LANGUAGES, N_
from ..translation import translated
from .responses import is_a_page, own_address, referrer

pages = Blueprint("language", __name__)
pages.add_app_template_filter(translated)

NO_SUCH_LANGUAGE = N_(
    "That language is not available, so nothing was changed. Choose one of: %(languages)s.",
    languages=", ".join(LANGUAGES.values()),
)
# To a browser, a second slash or a backslash would begin another site's name.
_ON_THIS_SITE = re.compile(r"/(?![/\\])[!-~]*")


def readers_language() -> str:
    """A child's page says which it is in, so that an error shown there matches it."""
    chosen = (request.headers.get("Page-Language"), session.get("language"))
    # Werkzeug's best match would put a second choice of `en` before a first of `es-MX`.
    asked = (tag.partition("-")[0].lower() for tag, wish in request.accept_languages if wish)
    return next((code for code in (*chosen, *asked) if code in LANGUAGES), ENGLISH)


@pages.get("/language/<language>")
def switch(language: str) -> ResponseReturnValue:
    """By a link, so that no page has one more form or button for Enter to find."""
    if language not in LANGUAGES:
        abort(400, NO_SUCH_LANGUAGE)
    session["language"], session.permanent = language, True
    wanted = request.args.get("next", "")
    return redirect(
        wanted if _ON_THIS_SITE.fullmatch(wanted) else url_for("grownups.lock.ask"), 303
    )


@pages.app_template_global()
def language_name(language: str) -> str:
    return LANGUAGES.get(language, language)


@pages.app_template_global()
def language_links() -> dict[str, str]:
    """To this page in each other language."""
    others = (code for code in LANGUAGES if code != readers_language())
    return {code: url_for("language.switch", language=code, next=_this_page()) for code in others}


def _this_page() -> str | None:
    """The answer to a post can't be asked for again, so the page that held the form stands in."""
    own = own_address()
    return next(filter(is_a_page, (referrer(), own)), None) if request.method == "POST" else own
