"""The forms that add and change a child."""

from dataclasses import replace
from typing import Self

from flask_wtf.file import FileField
from wtforms import BooleanField, RadioField, TextAreaField

from ...languages import N_
from ...pieces.animals import ANIMALS, COLOURS
from ...school.enrolment import renamed
from ...store.children import Child
from ...store.classes import NO_CLASS
from ..responses import whole_number
from .forms import EditForm, Form, NameField, class_field, key_field, level_field
from .language_field import LanguageField
from .limit_fields import minutes_field, rounds_field

NO_SUCH_PICTURE = N_("Choose one of the animals and one of the backgrounds.")


class AddChildForm(Form):
    name = NameField(N_("First name"))
    level = level_field(N_("Starting level"))
    language = LanguageField(N_("Language"))
    class_id = class_field(N_("Class"), name="class", default=NO_CLASS)
    key = key_field()


class ClassListForm(Form):
    class_name = NameField(N_("Class name"), may_be_empty=True)
    names = TextAreaField(N_("Paste the names"), default="")
    roster = FileField(N_("Or choose a CSV, text or Excel file"))
    level = level_field(N_("Starting level"))
    language = LanguageField(N_("Language"))


class EditChildForm(EditForm):
    name = NameField(N_("Name"))
    class_id = class_field(N_("Class"), name="class")
    level = level_field(N_("Level"))
    language = LanguageField(N_("Language"))
    family_language = LanguageField(N_("Family’s language, for letters"), N_("Same as the child’s"))
    level_fixed = BooleanField(N_("Keep this level: Pip won’t move it"))
    calm = BooleanField(
        N_("Calm: no confetti, sound effects or bouncing, and a game that nobody loses")
    )
    no_choice = BooleanField(N_("Keep to one game: don’t offer other games after a round"))
    daily_rounds = rounds_field()
    daily_minutes = minutes_field()
    animal = RadioField(choices=ANIMALS, invalid_choice_message=NO_SUCH_PICTURE)
    colour = RadioField(choices=COLOURS, invalid_choice_message=NO_SUCH_PICTURE)
    forget_usual = BooleanField()

    @classmethod
    def of(cls, child: Child, **options: object) -> Self:
        stored = vars(child) | vars(child.learner) | {"no_choice": not child.learner.may_choose}
        return cls.over(stored, **options)

    def applied_to(self, child: Child) -> Child:
        """All but the class."""
        level = self.level.data
        learner = replace(
            child.learner if level == child.learner.level else child.learner.at_level(level),
            level_fixed=self.level_fixed.data,
            calm=self.calm.data,
            may_choose=not self.no_choice.data,
        )
        return replace(
            renamed(child, self.name.data),
            language=self.language.data,
            family_language=self.family_language.data,
            animal=self.animal.data,
            colour=self.colour.data,
            learner=learner,
            daily_rounds=whole_number(self.daily_rounds.data),
            daily_minutes=whole_number(self.daily_minutes.data),
        )
