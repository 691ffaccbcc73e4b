"""What the grown-ups' forms are made of."""

import json
import secrets
from collections.abc import Iterable
from typing import Any, Self

from flask import request
from flask_wtf import FlaskForm
from wtforms import BooleanField, HiddenField, SelectField, StringField
from wtforms.validators import DataRequired, ValidationError

from ...languages import N_
from ...learning.levels import LEVELS, STARTING_LEVEL
from ...roster import RosterError, clean_name
from ...speech.lines import catalogue
from ...store import children, classes
from ...store.children import Child
from ...store.classes import SchoolClass
from ...store.database import Connection
from ...translation import _, page_language, translated
from ..responses import whole_number
from . import allowed


class Form(FlaskForm):  # type: ignore[misc]
    @property
    def problem(self) -> str:
        """The page has room for one."""
        return next((translated(error) for field in self for error in field.errors), "")


class EditForm(Form):
    """Saves only what was edited. The rest may have changed since, in another tab or by play."""

    shown = HiddenField()
    """What the fields held when the page was drawn. A post without it edits them all."""

    @classmethod
    def over(cls, stored: dict[str, object], **options: object) -> Self:
        """A field that was left as it was shown takes what is stored now."""
        form, now = cls(data=stored, **options), cls(data=stored, formdata=None).data
        now = {name: value for name, value in now.items() if name in stored}
        for name, value in _read_object(form.shown.data).items():
            if name in now and form[name].data == value:
                form[name].data = now[name]
        form.shown.data = json.dumps(now)
        return form


def _read_object(text: str | None) -> dict[str, object]:
    try:
        return dict(json.loads(text or "{}"))
    except (ValueError, TypeError, RecursionError):
        return {}


class NameField(StringField):  # type: ignore[misc]
    """A child's or a class's. What was typed stays in the form until it is accepted."""

    def __init__(self, label: str, may_be_empty: bool = False, **options: Any) -> None:
        html = {"autocomplete": "off", "dir": "auto", "required": not may_be_empty}
        super().__init__(label, render_kw=html, **options)
        self.may_be_empty = may_be_empty

    def pre_validate(self, form: Form) -> None:
        typed: str = self.data or ""
        try:
            self.data: str = "" if self.may_be_empty and not typed.strip() else clean_name(typed)
        except RosterError as error:
            raise ValidationError(translated(error)) from error


class ConfirmationForm(Form):
    sure = BooleanField(
        validators=[DataRequired(N_("Select the box to confirm. Nothing was changed."))]
    )


def number_choice(label: str, refusal: str, **options: Any) -> SelectField:
    """Such as an id."""
    return SelectField(
        label, coerce=lambda one: whole_number(str(one)), invalid_choice_message=refusal, **options
    )


def level_field(label: str) -> SelectField:
    return number_choice(
        label,
        N_("A level is a whole number from 0 to %(most)s.", most=max(LEVELS)),
        choices=lambda: {number: f"{number}: {_(level.words)}" for number, level in LEVELS.items()},
        default=STARTING_LEVEL,
    )


def class_field(label: str, **options: Any) -> SelectField:
    return number_choice(label, N_("That class is no longer here. Choose another."), **options)


def class_choices(offered: Iterable[SchoolClass]) -> dict[int, str]:
    return {one.id: class_label(one) for one in offered}


def child_choices(db: Connection, with_put_away: int | None = None) -> dict[str, dict[int, str]]:
    """By class. The animal tells apart two children with one name."""
    offered, animals = classes.with_children(db), catalogue(page_language()).faces
    return {
        class_label(one): {
            child.id: f"{child.name} ({animals[child.animal].lower()})"
            for child in children.in_class(db, one.id)
        }
        for one in allowed.among(classes.every(db))
        if one in offered or one.id == with_put_away
    }


def chosen_from(db: Connection, class_id: int) -> list[Child]:
    """Those whom the form names, or else the whole class."""
    named = request.form.getlist("child")
    members = allowed.members(db, class_id)
    return [child for child in members if not named or str(child.id) in named]


def class_label(school_class: SchoolClass) -> str:
    name = school_class.name or _("No class")
    return _("%(name)s (put away)", name=name) if school_class.put_away_at else name


def key_field() -> HiddenField:
    """Tells one showing of a form from the next."""
    return HiddenField(default=secrets.token_hex)
