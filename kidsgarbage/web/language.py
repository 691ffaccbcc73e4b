"""The language of the grown-ups' pages: the one chosen on this browser, or else its own."""

from flask import request, session

from ..languages import ENGLISH, LANGUAGES


def readers_language() -> str:
    """Werkzeug's best match would put a second choice of `en` before a first of `es-MX`."""
    asked = (tag.partition("-")[0].lower() for tag, wish in request.accept_languages if wish)
    return next((code for code in (session.get("language"), *asked) if code in LANGUAGES), ENGLISH)
