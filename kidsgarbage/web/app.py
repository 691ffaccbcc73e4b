"""The app factory."""

import mimetypes
from datetime import timedelta
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, g, request
from flask_babel import Babel
from flask_compress import Compress
from flask_wtf.csrf import CSRFProtect
from jinja2 import FileSystemLoader, StrictUndefined
from werkzeug.routing import IntegerConverter

from ..pieces.arrangements import palms
from ..reports.wording.strands import number_state
from ..reports.wording.words import clock, listed
from ..resources import ROOT
from ..speech.lines import catalogue
from ..speech.sentences import total_of
from ..store import access
from ..translation import page_language
from . import errors, grownups, language
from .access import family, guard, pairing, welcome
from .access.cookies import TimelessSessions
from .play import taps
from .play.cues import counting_clips, line_speech, total_clips
from .responses import plain_origin
from .server.addresses import LOOPBACK
from .server.sizes import FORM, LOCKED, SizeLimit, limit_for
from .services import Services
from .services import services as current
from .uploads import RequestWithScratch

YEAR = timedelta(days=365)

PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
# The blobs are clips held in memory.
POLICY = (
    "default-src 'self'; media-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "frame-ancestors 'none'; form-action 'self'"
)
# Python asks Windows' registry, where other programs often leave wrong ones.
FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class IdConverter(IntegerConverter):
    regex = "[0-9]{1,17}"


class App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Flask's own names the path, which may hold a link's secret."""
        self.logger.error("Exception in %s", request.endpoint, exc_info=exc_info)


def create_app(services: Services) -> Flask:
    for suffix, kind in FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    static_url = f"/static/{_content_hash(ROOT / 'static')}"
    app = App(__name__, static_folder=ROOT / "static", static_url_path=static_url)
    with services.folder.access.write() as db:
        access.make_keys_once(db)
        key = access.secret(db, "key")
    app.config.update(
        SECRET_KEY=key,
        # Cookies ignore ports, so two data folders on one computer need two names.
        SESSION_COOKIE_NAME=f"kidsgarbage-{sha256(key.encode()).hexdigest()[:6]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=bool(services.reach.public_url),
        SESSION_REFRESH_EACH_REQUEST=False,
        SEND_FILE_MAX_AGE_DEFAULT=YEAR,
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_SSL_STRICT=False,  # It compares the Host header, which a proxy may have changed.
        MAX_FORM_MEMORY_SIZE=None,
        COMPRESS_ALGORITHM=["gzip"],
        COMPRESS_LEVEL=4,
        COMPRESS_ALGORITHM_STREAMING=["deflate"],
    )
    app.session_interface = TimelessSessions()
    app.extensions["kidsgarbage"] = services
    app.request_class = RequestWithScratch
    app.url_map.converters["id"] = IdConverter
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_loader = FileSystemLoader([ROOT / "templates", ROOT / "static" / "art"])
    translations = str(Path(__file__).parents[1] / "translations")
    Babel(
        app, default_translation_directories=translations, locale_selector=language.readers_language
    )
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        page_language=page_language,
        static=static_url,
        demo=services.demo,
        is_on_own_tls=guard.is_on_own_tls,
        line_speech=line_speech,
        counting_clips=counting_clips,
        total_clips=total_clips,
        total_of=total_of,
        words=lambda: catalogue(page_language()),
        in_words=lambda numbers: [catalogue(page_language()).numbers[n - 1] for n in numbers],
        listed=listed,
        palms=palms,
        clock=clock,
    )
    app.jinja_env.filters["number_state"] = number_state

    app.before_request(_limit_size)
    app.before_request(guard.admit)
    app.after_request(_add_headers)
    CSRFProtect(app)
    Compress(app)
    for area in (errors, pairing, family, language, taps, welcome, grownups):
        app.register_blueprint(area.pages)
    return app


def _limit_size() -> None:
    """Before anything reads the body. Only the main PIN lets a device send a large one."""
    limit = limit_for(request.path)
    if limit is not FORM and guard.unlocked_by() != current.pin():
        limit = SizeLimit(FORM.size, LOCKED)
    request.max_content_length, g.size_limit = limit.size, limit
    if (request.content_length or 0) > limit.size:
        abort(413)


def _add_headers(response: Response) -> Response:
    if request.endpoint != "static" or response.status_code >= 400:
        response.headers.update(PAGE_HEADERS)
        response.headers["Content-Security-Policy"] = " ".join((POLICY, *_where_forms_lead()))
    if "token" in (request.view_args or {}):
        response.headers["Referrer-Policy"] = "no-referrer"
    return response


def _where_forms_lead() -> tuple[str, ...]:
    """New game leads out of TLS, and no longer allowing tablets leads to loopback."""
    is_for_grownups = request.path.startswith("/grownups") or request.is_secure
    return (plain_origin(), current.reach.origin(LOOPBACK)) if is_for_grownups else ()


@lru_cache
def _content_hash(static: Path) -> str:
    """One hash for all of it, so that relative addresses in CSS and scripts carry it too."""
    digest = sha256()
    for path in sorted(static.rglob("*.*")):
        is_clip = path.suffix == ".mp3"  # There are too many to read at every start.
        digest.update(
            f"{path.name} {path.stat().st_size}".encode() if is_clip else path.read_bytes()
        )
    return digest.hexdigest()[:8]
