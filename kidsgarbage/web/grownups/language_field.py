"""Choosing the language of a child or a class, and which to offer first."""

from wtforms import SelectChoice, SelectField
from wtforms.validators import ValidationError

from ...languages import ENGLISH, LANGUAGES
from ...store import children, classes
from ...store.classes import NO_CLASS
from ...store.database import Connection
from ...translation import page_language, translated
from ..language import NO_SUCH_LANGUAGE
from ..responses import found


class LanguageField(SelectField):  # type: ignore[misc]
    """A post may leave it out. Given words for `none`, it can also be empty."""

    def __init__(self, label: str, none: str = "", **options: object) -> None:
        choices = [SelectChoice("", translated(none))] if none else []
        choices += [SelectChoice(code, name, {"lang": code}) for code, name in LANGUAGES.items()]
        super().__init__(label, choices=choices, **options)

    def pre_validate(self, form: object) -> None:
        if self.raw_data and not any(choice.selected for choice in self.iter_choices()):
            raise ValidationError(NO_SUCH_LANGUAGE)


def likely_language(db: Connection, class_id: int = NO_CLASS) -> str:
    """The class's. But a home starts out in English unasked, so there the reader's comes first."""
    school_class, readers = found(classes.get(db, class_id)), page_language()
    if school_class.is_named or school_class.language != ENGLISH:
        return school_class.language
    is_shared = all(child.language == readers for child in children.in_class(db, class_id))
    return readers if is_shared else ENGLISH
