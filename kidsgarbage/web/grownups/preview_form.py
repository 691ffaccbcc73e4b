"""The preview of a class list. It carries the list, so that nothing is stored until it is added."""

from collections.abc import Collection
from typing import NamedTuple, Self

from flask import abort
from wtforms import HiddenField, SelectMultipleField

from ...languages import N_
from ...roster import MAX_ROWS, Columns, Entry, RosterError, Sheet, clean_name
from ...school.enrolment import Joiner, uid_for
from ...store.codec import encode, salvage
from ...translation import _
from ..responses import whole_number
from .forms import Form, NameField, key_field, level_field, number_choice
from .language_field import LanguageField

NO_SUCH_CHOICE = N_("That is not one of this list’s columns. Choose again.")


class Shown(NamedTuple):
    """What the page was drawn from. Its ticks and names are the teacher's answer to that alone."""

    sheets: list[Sheet]
    sheet: int
    columns: Columns | None
    matched: frozenset[int] = frozenset()


class PreviewForm(Form):
    shown = HiddenField()
    key = key_field()
    class_name = NameField(N_("Class"), may_be_empty=True)
    level = level_field(N_("Starting level"))
    language = LanguageField(N_("Language of new children"))
    sheet = number_choice(N_("List"), NO_SUCH_CHOICE)
    given = number_choice(N_("Name"), NO_SUCH_CHOICE)
    surname = number_choice(N_("Last name (only its initial is kept)"), NO_SUCH_CHOICE)
    preferred = number_choice(N_("Name they go by"), NO_SUCH_CHOICE)
    preferred_surname = number_choice(N_("Last name they go by"), NO_SUCH_CHOICE)
    ticked = SelectMultipleField(coerce=whole_number, validate_choice=False, choices=[])
    row_name = SelectMultipleField(validate_choice=False, choices=[])

    @classmethod
    def first(cls, sheets: list[Sheet], class_name: str, level: int, language: str | None) -> Self:
        form = cls(formdata=None, class_name=class_name, level=level, language=language)
        form._take_up(Shown(sheets, sheet=-1, columns=None))
        return form

    @classmethod
    def posted(cls) -> Self:
        form = cls()
        shown = salvage(form.shown.data or "", Shown)
        if not (shown and shown.sheets and all(len(s.rows) < 2 * MAX_ROWS for s in shown.sheets)):
            abort(
                400, N_("That preview was damaged on its way, so nothing was added. Start again.")
            )
        form._take_up(shown)
        return form

    @property
    def listed(self) -> dict[int, str]:
        """The rows that look like children, as the list names them."""
        return {row: one.name for row, one in enumerate(self.entries) if not one.doubt}

    @property
    def doubted(self) -> dict[int, str]:
        return {row: one.name for row, one in enumerate(self.entries) if one.doubt}

    @property
    def uids(self) -> list[str]:
        return [uid_for(self.key.data, row, one.name) for row, one in enumerate(self.entries)]

    def follow(self, matched: Collection[int]) -> None:
        """Ticks the new children, leaving alone each row of which there is nothing new to say."""
        changed = self._was.matched.symmetric_difference(matched)
        self.has_changed: bool = self.has_changed or bool(changed)
        ticked = {*self.ticked.data, *(changed & self.listed.keys())} - (changed & {*matched})
        self.ticked.data = [row for row in range(len(self.entries)) if row in ticked]
        self.shown.data = encode(self._was._replace(matched=frozenset(matched)))

    def joiners(self) -> list[Joiner]:
        rows = zip(self.uids, self.row_name.data, self.entries, strict=True)
        return [
            Joiner(uid, _cleaned(typed, entry), entry.name)
            for row, (uid, typed, entry) in enumerate(rows)
            if row in self.ticked.data
        ]

    def _take_up(self, was: Shown) -> None:
        self.sheets = was.sheets
        self.sheet.choices = {at: _title(sheet) for at, sheet in enumerate(was.sheets)}
        self.sheet.data = self.sheet.data if self.sheet.data in range(len(was.sheets)) else 0
        self.on_show = was.sheets[self.sheet.data]
        columns = self._columns(is_another_sheet=self.sheet.data != was.sheet)
        self.entries = self.on_show.entries(columns)
        self.has_changed = (self.sheet.data, columns) != (was.sheet, was.columns)
        if self.has_changed or len(self.row_name.data or ()) != len(self.entries):
            was, self.has_changed = Shown(was.sheets, self.sheet.data, columns), True
            self.row_name.data = [entry.name for entry in self.entries]
            self.ticked.data = list(self.listed)
        self.ticked.data, self._was = self.ticked.data or [], was

    def _columns(self, is_another_sheet: bool) -> Columns | None:
        fields, sheet = [self[name] for name in Columns._fields], self.on_show
        offered = {at: heading or _by_example(sheet, at) for at, heading in sheet.headings.items()}
        for at, field in enumerate(fields):
            field.choices = {"": _("None"), **offered}
            if is_another_sheet:
                field.data = sheet.guess[at] if sheet.guess else None
        return None if self.given.data is None else Columns(*(field.data for field in fields))


def _title(sheet: Sheet) -> str:
    if sheet.is_every_cell:
        return _("%(title)s: every cell is a child", title=sheet.title)
    return sheet.title


def _by_example(sheet: Sheet, at: int) -> str:
    cells = (row[at] for row, doubt in sheet.rows if not doubt and 0 <= at < len(row) and row[at])
    return _("Column %(number)s: %(example)s…", number=at + 1, example=next(cells, ""))


def _cleaned(typed: str, entry: Entry) -> str:
    try:
        return clean_name(typed)
    except RosterError as error:
        refusal = N_(
            "Nothing was added, because of “%(name)s”. %(why)s", name=entry.name, why=error
        )
        raise RosterError(refusal) from error
