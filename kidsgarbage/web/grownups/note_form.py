"""The form that adds or changes a note."""

from typing import Self

from wtforms import SelectField
from wtforms.validators import ValidationError

from ...languages import N_
from ...learning.notes import Note
from ...learning.strands import RANGES_OF, STRANDS, Range
from ...reports import wording
from ...translation import _
from .forms import Form, key_field
from .typed import TypedField

LONGEST_NOTE = 2000
_RANGES = {f"{one.strand}-{one.upto}": one for strand in STRANDS for one in RANGES_OF[strand]}


class NoteForm(Form):
    note = TypedField(
        LONGEST_NOTE,
        N_("A note can have up to %(most)d characters. Shorten it, and save it again."),
    )
    seen = SelectField(
        N_("What I saw them do"),
        choices=lambda: {"": "–"} | {key: wording.letter.can(one) for key, one in _RANGES.items()},
        invalid_choice_message=N_("Choose what you saw from the list, or leave it empty."),
        default="",
    )
    key = key_field()

    @classmethod
    def of(cls, note: Note, **options: object) -> Self:
        seen = next((key for key, one in _RANGES.items() if one == note.seen), "")
        return cls(data={"note": note.text, "seen": seen}, **options)

    @property
    def range_seen(self) -> Range | None:
        return _RANGES.get(self.seen.data)

    def validate_note(self, field: TypedField) -> None:
        if not (field.data or self.seen.data):
            raise ValidationError(_("Type a note, or choose what you saw."))
