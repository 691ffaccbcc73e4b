"""A tablet sends the same cookie and token at every tap, so each signature is checked once."""

from functools import lru_cache
from typing import Any

from flask import Flask, Request, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import CSRFError, validate_csrf
from itsdangerous import BadSignature
from wtforms import ValidationError


class RememberedCookies(SecureCookieSessionInterface):
    """Whether the cookie's device is still paired is checked anew at each request."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        return self.session_class(_contents(app, cookie))


def require_csrf_token() -> None:
    if request.method == "POST" and request.endpoint:
        token = request.form.get("csrf_token", "")
        _check_token(token, session.get("csrf_token"))
        g.csrf_token = token  # The next form can carry it as it is.


@lru_cache(maxsize=512)
def _contents(app: Flask, cookie: str) -> dict[str, Any]:
    serializer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert serializer is not None
    try:
        return dict(serializer.loads(cookie))
    except BadSignature:
        return {}


@lru_cache(maxsize=512)
def _check_token(token: str, secret: str | None) -> None:
    """Flask-WTF reads the secret from the session. It is an argument to make it part of the key."""
    try:
        validate_csrf(token)
    except ValidationError as error:
        raise CSRFError from error
