"""A device's two cookies: the one that pairs it, and the key to the grown-ups' pages."""

from datetime import UTC, datetime

from flask import Flask, Request, Response, after_this_request, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

from ..services import services
from .gate import Caller, Pin

FAR_OFF = datetime(2100, 1, 1, tzinfo=UTC)


class TimelessSessions(SecureCookieSessionInterface):
    """Flask's own are dated by the computer's clock, and refused once it is set back."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        signer = self.get_signing_serializer(app)
        assert signer is not None
        try:
            kept = signer.loads(request.cookies.get(self.get_cookie_name(app), ""))
        except BadSignature:
            kept = {}
        return self.session_class(kept)

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime | None:
        return FAR_OFF if session.permanent else None


def caller() -> Caller:
    return Caller(session.get("device", 0), request.cookies.get(_key_name(), ""), services.pins())


def unlock_this_device(pin: Pin) -> None:
    key = services.gate.unlock(session["device"], pin)

    @after_this_request
    def give_key(response: Response) -> Response:
        response.set_cookie(
            _key_name(),
            key,
            path="/grownups",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response


def _key_name() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}-key"
