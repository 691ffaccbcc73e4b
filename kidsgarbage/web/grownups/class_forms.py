"""The forms that make and change a class."""

from dataclasses import replace
from typing import Self

from wtforms import BooleanField, SelectMultipleField, StringField
from wtforms.validators import DataRequired, ValidationError
from wtforms.widgets import NumberInput

from ...languages import N_
from ...roster import name_key
from ...school.enrolment import class_named
from ...store.classes import SchoolClass
from ...translation import _
from ..responses import whole_number
from ..services import services
from .forms import EditForm, Form, NameField, class_field
from .language_field import LanguageField


def limit_field(label: str, refusal: str, most: int) -> StringField:
    def check(form: Form, field: StringField) -> None:
        if field.data and whole_number(field.data) not in range(1, most + 1):
            raise ValidationError(_(refusal, most=most))

    return StringField(
        label,
        [check],
        filters=[lambda typed: str(typed or "").strip()],
        widget=NumberInput(min=1, max=most),
    )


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
    rounds = limit_field(
        N_("Rounds"), N_("The limit in rounds is a whole number from 1 to %(most)s, or empty."), 20
    )
    minutes = limit_field(
        N_("Minutes"),
        N_("The limit in minutes is a whole number from 1 to %(most)s, or empty."),
        120,
    )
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
            "no_choice": not school_class.offers_choice,
            "hides_guest": school_class.hides_guest,
        }
        form = cls.over(stored, **options)
        if not school_class.is_named:
            del form.class_name
        return form

    def applied_to(self, school_class: SchoolClass) -> SchoolClass:
        return replace(
            school_class,
            name=self.class_name.data if school_class.is_named else "",
            language=self.language.data,
            limit_rounds=whole_number(self.rounds.data),
            limit_minutes=whole_number(self.minutes.data),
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
