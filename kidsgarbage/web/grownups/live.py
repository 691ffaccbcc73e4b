"""Playing now: who is at a tablet, and who is stuck."""

from flask import Blueprint

from ...school.watching import playing_now
from ...store import classes
from ..responses import is_partial
from ..services import services
from . import allowed
from .overview import class_page

pages = Blueprint("live", __name__, url_prefix="/classes")


@pages.get("/<id:class_id>/live")
def page(class_id: int) -> str:
    with services.folder.play.read() as db:
        everyone = playing_now(db, services.clock())
        playing = [one for one in everyone if one.class_id == class_id]
        busy = {one.player.child_id for one in playing}
        elsewhere = [
            (other, count)
            for other in allowed.among(classes.every(db))
            if other.id != class_id and (count := sum(one.class_id == other.id for one in everyone))
        ]
        return class_page(
            db,
            "live_list" if is_partial() else "live",
            class_id,
            playing=sorted(playing, key=lambda one: not one.stuck),
            resting=[child for child in allowed.members(db, class_id) if child.id not in busy],
            elsewhere=elsewhere,
        )
