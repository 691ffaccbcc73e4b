"""Moving a child to another small group."""

from collections.abc import Sequence
from typing import Self

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectField

from ...languages import N_
from ...learning.groups import GROUPS, Seating
from ...reports import wording
from ...reports.groups import GroupTable
from ...store import group_moves
from ...translation import _
from ..services import services
from . import allowed
from .forms import Form
from .reading import class_at_a_glance

pages = Blueprint("groups", __name__)


class GroupForm(Form):
    group = SelectField(
        N_("Small group"),
        invalid_choice_message=N_("That group is no longer here. Choose another."),
        default="",
    )
    offered: dict[str, Seating]

    @classmethod
    def of(cls, tables: Sequence[GroupTable], moved: Seating | None, **options: object) -> Self:
        """Every table that there is, and any group that is empty for now."""
        counts = {table.seating.group: table.tables for table in tables}
        seatings = [Seating(one, nth + 1) for one in GROUPS for nth in range(counts.get(one, 1))]
        form = cls(data={"group": str(moved or "")}, **options)
        form.offered = {str(one): one for one in seatings}
        form.group.choices = {"": _("Pip’s choice")} | {
            str(one): wording.groups.title(one, counts.get(one.group, 1)) for one in seatings
        }
        return form


@pages.post("/children/<id:child_id>/group")
def move(child_id: int) -> ResponseReturnValue:
    with services.folder.play.read() as db:
        form = GroupForm.of(
            class_at_a_glance(db, allowed.child(db, child_id).class_id).tables, None
        )
    if not form.validate():
        abort(400, form.problem)
    with services.folder.play.write() as db:
        group_moves.save(db, allowed.child(db, child_id).id, form.offered.get(form.group.data))
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="saved"), 303)
