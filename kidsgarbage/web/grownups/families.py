"""Making the links by which families play from home."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ...languages import N_
from ...store import children, family_links
from ...store.children import Child
from ...store.database import Connection
from ..server.addresses import qr_picture
from ..services import services
from . import allowed
from .guards import once

pages = Blueprint("families", __name__)

ONLY_ON_A_SERVER = N_("Family links work only on a school’s server, which has a public address.")
PUT_AWAY = N_("That class is put away, so it can’t have family links. Bring it back first.")


class LinkOnShow(NamedTuple):
    address: str

    @property
    def picture(self) -> Markup:
        return Markup(qr_picture(self.address))


@pages.post("/children/<id:child_id>/family-link")
@once
def link_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.read() as db:
        child = allowed.child(db, child_id)
        _link(db, child.class_id, [child])
    page = url_for("grownups.reports.child", child_id=child_id, done="family-link")
    return redirect(page, 303)


@pages.post("/classes/<id:class_id>/family-links")
@once
def link_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.read() as db:
        _link(db, class_id, [one for one in allowed.members(db, class_id) if not link_of(one)])
    page = url_for("grownups.letters.for_class", class_id=class_id, done="family-links")
    return redirect(page, 303)


@pages.app_template_global()
def has_family_links() -> bool:
    return bool(services.reach.public_url)


def link_of(child: Child) -> LinkOnShow | None:
    with services.folder.access.read() as db:
        link = family_links.of_child(db, child.uid) if has_family_links() else None
    return link and LinkOnShow(
        services.reach.public_url + url_for("family.by_link", token=link.token)
    )


def end_the_links_of_those_put_away(response: Response) -> Response:
    """Bringing them back revives nothing. A restore ends none, since it may be undone."""
    can_put_away = request.blueprint in ("grownups.classes", "grownups.children")
    if can_put_away and request.method == "POST" and response.status_code == 303:
        with services.folder.play.read() as play, services.folder.access.write() as db:
            family_links.end(db, children.put_away(play).values())
    return response


def _link(play: Connection, class_id: int, whose: list[Child]) -> None:
    if not has_family_links():
        abort(409, ONLY_ON_A_SERVER)
    if allowed.school_class(play, class_id).put_away_at:
        abort(409, PUT_AWAY)
    with services.folder.access.write() as db:
        for child in whose:
            family_links.make(db, child.uid)
