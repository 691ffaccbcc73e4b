"""The forms that add and change a child."""

from dataclasses import replace
from typing import Self

from flask_wtf.file import FileField
from wtforms import BooleanField, HiddenField, RadioField, TextAreaField

from ...play.enrolment import renamed
from ...store.children import Child
from ...store.classes import NO_CLASS
from ...tutor.faces import ANIMALS, COLOURS
from .forms import Form, NameField, class_field, key_field, level_field
from .language_field import LanguageField


class AddChildForm(Form):
    name = NameField("First name")
    level = level_field("Starting level")
    language = LanguageField("Language")
    class_id = class_field("Class", name="class", default=NO_CLASS)
    key = key_field()


class ClassListForm(Form):
    class_name = NameField("Class name", may_be_empty=True)
    names = TextAreaField("Paste the names", default="")
    roster = FileField("Or choose a CSV, text or Excel file")
    level = level_field("Starting level")
    language = LanguageField("Language")


class EditChildForm(Form):
    name = NameField("Name")
    class_id = class_field("Class", name="class")
    level = level_field("Level")
    level_shown = HiddenField()
    language = LanguageField("Language")
    level_fixed = BooleanField("Keep this level: Pip won’t move it")
    calm = BooleanField(
        "Calm: no confetti, sound effects or bouncing, and a game that nobody loses"
    )
    no_choice = BooleanField("Keep to one game: no choice of another after a round")
    animal = RadioField(choices=ANIMALS)
    colour = RadioField(choices=COLOURS)
    forget_usual = BooleanField()

    @classmethod
    def of(cls, child: Child, **options: object) -> Self:
        learner = child.learner
        more = {"level_shown": learner.level, "no_choice": not learner.may_choose}
        return cls(data=vars(child) | vars(learner) | more, **options)

    @property
    def sets_level(self) -> bool:
        """The child may have moved up while the form was open, and saving mustn't undo that."""
        return str(self.level.data) != str(self.level_shown.data)

    def applied_to(self, child: Child) -> Child:
        """All but the class."""
        learner = replace(
            child.learner.at_level(self.level.data) if self.sets_level else child.learner,
            level_fixed=self.level_fixed.data,
            calm=self.calm.data,
            may_choose=not self.no_choice.data,
        )
        child = replace(renamed(child, self.name.data), language=self.language.data)
        return replace(child, animal=self.animal.data, colour=self.colour.data, learner=learner)
