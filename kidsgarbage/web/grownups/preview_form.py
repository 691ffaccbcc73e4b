"""The preview of a class list. It carries the list, so that nothing is stored until it is added."""

from typing import NamedTuple

from flask import request
from wtforms import HiddenField

from ...languages import N_
from ...roster.columns import Columns
from ...roster.names import tidy
from ...roster.sheet import Sheet
from ...school.enrolment import Line, uid_for
from ...school.matching import as_listed
from ...store import children
from ...store.database import Connection
from ..responses import whole_number
from .forms import Form, NameField, key_field, level_field
from .language_field import LanguageField


class PreviewForm(Form):
    shown = HiddenField()
    key = key_field()
    class_name = NameField(N_("Class"), may_be_empty=True)
    level = level_field(N_("Starting level"))
    language = LanguageField(N_("Language of new children"))


class Offer(NamedTuple):
    """A row as the app had it. Whatever comes back different is the teacher's doing, and stays."""

    name: str
    is_ticked: bool
    child_id: int | None
    is_double: bool


def offer_of(line: Line) -> Offer:
    child_id = line.match.id if line.match else None
    return Offer(line.offered_name, line.looks_new, child_id, line.is_double)


class Shown(NamedTuple):
    """What the page was drawn from."""

    sheets: list[Sheet]
    at: int
    columns: Columns
    offers: list[Offer]

    def as_posted(self) -> "Shown":
        at = request.form.get("sheet", self.at, int)
        if at != self.at and at in range(len(self.sheets)):
            return Shown(self.sheets, at, self.sheets[at].guess, [])
        chosen = (request.form.get(name, type=int) for name in Columns._fields)
        return self._replace(columns=Columns._make(chosen))

    def lines(self, db: Connection, form: PreviewForm) -> list[Line]:
        salt, class_name, key = children.identity_salt(db), form.class_name.data, form.key.data
        lines = [
            Line(one, as_listed(one, salt), uid_for(key, at), one.school_class or class_name or "")
            for at, one in enumerate(self.sheets[self.at].entries(self.columns))
        ]
        ticked = set(request.form.getlist("ticked", int))
        answers = zip(lines, self.offers, request.form.getlist("row_name"), strict=False)
        for at, (line, offer, typed) in enumerate(answers):
            line.edit = None if typed == offer.name else tidy(typed)
            line.tick = None if (at in ticked) == offer.is_ticked else at in ticked
            line.chosen = children.get(db, whole_number(request.form.get(f"same_as_{at}")))
        return lines

    def has_news(self, lines: list[Line]) -> bool:
        """Whether confirming would do something that this page didn't show."""
        return any(
            (offer_of(line).child_id != offer.child_id and not line.chosen)
            or (line.edit and line.is_double and not offer.is_double)
            for line, offer in zip(lines, self.offers, strict=False)
        )
