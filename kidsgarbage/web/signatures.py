"""A tablet sends the same cookie and token at every tap, and signing is slow."""

from functools import lru_cache
from typing import Any

from flask import Flask, Request, g, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature


class RememberedCookies(SecureCookieSessionInterface):
    """Checks each cookie's signature once. Whether its device is still paired is checked anew."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        return self.session_class(_contents(app, cookie))


@lru_cache(maxsize=512)
def _contents(app: Flask, cookie: str) -> dict[str, Any]:
    serializer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert serializer is not None
    try:
        return dict(serializer.loads(cookie))
    except BadSignature:
        return {}


def reuse_csrf_token() -> None:
    """A token that has just passed its check can go into the next form as it is."""
    if g.get("csrf_valid") and (token := request.form.get("csrf_token")):
        g.csrf_token = token
