"""Small helpers that every blueprint shares."""

import re
from collections.abc import Callable
from hashlib import file_digest, sha256
from typing import Any, TypeVar, cast
from urllib.parse import quote

from flask import Response, abort, current_app, redirect, request
from werkzeug import Response as BaseResponse

from .services import services

T = TypeVar("T")


def is_partial() -> bool:
    return request.headers.get("HX-Request") == "true"


def is_this_computer() -> bool:
    return services.reach.is_this_computer(request.remote_addr)


def guess(find: Callable[[], T]) -> T:
    return services.guesses.attempt(request.remote_addr or "", is_this_computer(), find)


def go_to(url: str) -> BaseResponse:
    """Lead to a whole page, even from a partial's request."""
    return Response(headers={"HX-Redirect": url}) if is_partial() else redirect(url, 303)


def own_address() -> str:
    """The path and query of this request."""
    return f"{quote(request.path)}?{quote(request.query_string, safe='%&=+/')}".rstrip("?")


def plain_origin() -> str:
    """Under the name by which this device knows the computer, since its cookies go by that."""
    return services.reach.origin(_host_name())


def secure_origin() -> str:
    return f"https://{_host_name()}:{services.reach.secure_port}"


def _host_name() -> str:
    return request.host.partition(":")[0]


def referrer() -> str:
    """The path and query of the page that this request came from."""
    return re.sub(r"^\w+://[^/]*", "", request.referrer or "")


def form_sent() -> str:
    """To know a second click by. It is a digest, since the form may hold a PIN or a file."""
    digest = sha256(repr((request.path, [*request.form.lists()])).encode())
    for upload in request.files.values():
        digest.update(file_digest(cast(Any, upload.stream), sha256).digest())
        upload.stream.seek(0)
    return digest.hexdigest()


def is_a_page(address: str) -> bool:
    """A form's own address, such as a preview's, is no page to go back to."""
    routes = current_app.create_url_adapter(request)
    return bool(address and routes and routes.test(address.partition("?")[0], "GET"))


def whole_number(text: str | None) -> int | None:
    """None for anything else, and for a number too long to be an id."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 18 else None


def is_from_before_a_restore(edition: str) -> bool:
    """Then an id on the page that sent this form may now be another child's."""
    return request.form.get("edition", edition) != edition


def found(thing: T | None) -> T:
    return abort(404) if thing is None else thing
