"""The forms that make and change a class."""

from dataclasses import replace
from typing import Self

from wtforms import BooleanField, SelectField, SelectMultipleField
from wtforms.validators import DataRequired, ValidationError

from ...languages import N_
from ...roster import name_key
from ...school.enrolment import class_named
from ...store.classes import SchoolClass
from ...translation import _
from ..responses import whole_number
from ..services import services
from . import allowed
from .forms import EditForm, Form, NameField, class_field
from .language_field import LanguageField
from .limit_fields import minutes_field, rounds_field


class NewClassForm(Form):
    class_name = NameField(N_("A new, empty class"))

    def validate_class_name(self, field: NameField) -> None:
        """A class may keep the name that it has, though another took it once it was put away."""
        if field.errors or name_key(field.data) == name_key(field.object_data or ""):
            return
        with services.folder.play.read() as db:
            other = class_named(db, field.data)
        if other:
            raise ValidationError(_("There is already a class called “%(name)s”.", name=other.name))


class ClassForm(NewClassForm, EditForm):
    class_name = NameField(N_("Name"))
    language = LanguageField(N_("Language for Guest, and for Pip’s greeting on the animal screen"))
    rounds = rounds_field()
    minutes = minutes_field()
    limit_for = SelectField(
        N_("The limit is for"),
        choices=lambda: {"turn": _("Each turn at the tablet"), "day": _("Each child’s whole day")},
        invalid_choice_message=N_("Choose whether the limit is for each turn or for the day."),
    )
    no_partners = BooleanField(N_("No partners: don’t let a child ask a friend to play"))
    no_choice = BooleanField(N_("Keep to one game: don’t offer other games after a round"))
    hides_guest = BooleanField(
        N_("Hide Guest on the animal screen, since a guest’s play isn’t kept")
    )

    @classmethod
    def of(cls, school_class: SchoolClass, **options: object) -> Self:
        stored: dict[str, object] = {
            "class_name": school_class.name,
            "language": school_class.language,
            "rounds": school_class.limit_rounds,
            "minutes": school_class.limit_minutes,
            "limit_for": "day" if school_class.limit_is_daily else "turn",
            "no_partners": not school_class.allows_partners,
            "no_choice": not school_class.offers_choice,
            "hides_guest": school_class.hides_guest,
        }
        form = cls.over(stored, **options)
        if not school_class.is_named:
            del form.no_partners
        if not (school_class.is_named and allowed.everything()):
            del form.class_name
        return form

    def applied_to(self, school_class: SchoolClass) -> SchoolClass:
        return replace(
            school_class,
            name=self.class_name.data if self.class_name else school_class.name,
            language=self.language.data,
            limit_rounds=whole_number(self.rounds.data),
            limit_minutes=whole_number(self.minutes.data),
            limit_is_daily=self.limit_for.data == "day",
            allows_partners=not (school_class.is_named and self.no_partners.data),
            offers_choice=not self.no_choice.data,
            hides_guest=self.hides_guest.data,
        )


class MoveChildrenForm(Form):
    child = SelectMultipleField(
        validators=[DataRequired(N_("Select the children to move."))],
        coerce=whole_number,
        choices=[],
        validate_choice=False,
    )
    to = class_field("")
