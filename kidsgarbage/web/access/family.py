"""A family's phone. Only its cookie says which links it has, so a preview uses nothing up."""

import re
import secrets

from flask import Blueprint, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ...store import children, family_links
from ...store.access import Device
from ...store.children import Child
from ...store.family_links import FamilyLink
from ..responses import go_to
from ..services import services

pages = Blueprint("family", __name__, url_prefix="/home")


@pages.get("/<path:token>")
def by_link(token: str) -> ResponseReturnValue:
    """It always leads on, so that the secret is no page's address."""
    with services.folder.access.read() as db:
        links = family_links.with_tokens(db, re.findall("[0-9a-f]+", token.lower()))
    if not _children_of(links):
        return go_to(url_for(".notice"))
    if g.device and not g.family:  # A teacher who tries the link mustn't lose the reports.
        return go_to(url_for(".notice", about="tablet"))
    session["links"] = sorted({link.id for link in (*_own_links(), *links)})
    session["phone"] = g.device.id if g.device else secrets.randbits(48)
    session.permanent = True
    return go_to(url_for("play.picker"))


@pages.get("")
def notice() -> ResponseReturnValue:
    if request.args.get("about") == "tablet":
        return render_template("family/on_a_tablet.html")
    return render_template("family/ended.html"), 410


def identify_phone() -> None:
    """It is a device for as long as one of its links lives."""
    g.family = _children_of(_own_links())
    g.device = Device(session["phone"]) if g.family else None


def has_had_a_link() -> bool:
    return "links" in session


def start_of_this_phone() -> str:
    """All its links in one."""
    return url_for("family.by_link", token="/".join(link.token for link in _own_links()))


def _own_links() -> list[FamilyLink]:
    with services.folder.access.read() as db:
        return family_links.with_ids(db, session.get("links", []))


def _children_of(links: list[FamilyLink]) -> list[Child]:
    if not services.reach.public_url:
        return []
    with services.folder.play.read() as db:
        linked, gone = (
            children.with_uids(db, (one.child_uid for one in links)),
            children.put_away(db),
        )
    return [child for child in linked if child.id not in gone]
