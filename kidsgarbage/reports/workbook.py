"""A class's checks as a workbook, which Excel opens in the same way in every region."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, tzinfo
from io import BytesIO

from ..learning.strands import STRANDS, Range, Strand
from ..translation import _
from .term import Checked, Column, Record, Step
from .wording import strands, words

Cell = tuple[str, object]
"""With its column's heading."""

_OPTIONS = {
    "in_memory": True,  # Or the names would pass through the system's temporary folder.
    "strings_to_formulas": False,
    "strings_to_urls": False,
    "default_date_format": "yyyy-mm-dd",
}


def workbook(
    names: Mapping[int, str],
    records: Mapping[int, Record],
    columns: Sequence[Column],
    zone: tzinfo | None,
) -> bytes:
    """One row a child, and a second sheet that says how to read it."""
    from xlsxwriter import Workbook  # Slow to import, and most starts don't need it.

    rows = [
        [(_("Child"), names[who]), *_cells(record, [one.get(who) for one in columns], zone)]
        for who, record in records.items()
    ]
    with Workbook(made := BytesIO(), _OPTIONS) as book:
        sheet = book.add_worksheet(_("Progress"))
        wrapped = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        sheet.write_row(0, 0, [heading for row in rows[:1] for heading, _value in row], wrapped)
        for nth, ((_heading, name), *cells) in enumerate(rows, 1):
            sheet.write_string(nth, 0, name)
            sheet.write_row(nth, 1, [value for _heading, value in cells])
        sheet.set_column(0, 0, 24)
        sheet.set_column(1, max(map(len, rows), default=1), 13)
        sheet.freeze_panes(1, 1)
        book.add_worksheet(_("How to read it")).write_column(0, 0, _key())
    return made.getvalue()


def _cells(record: Record, checks: Sequence[Checked | None], zone: tzinfo | None) -> Iterator[Cell]:
    for number, checked in enumerate(checks, 1):
        check = checked and checked.check
        about = {
            _("Date"): check and datetime.fromtimestamp(check.at, zone).date(),
            _("Language"): check and words.language(check.language),
            _("Guessing?"): _("Yes") if checked and checked.guessing else None,
        }
        yield from _under(
            _("Pip’s check %(number)d", number=number),
            about | _by_title(checked.steps if checked else {}),
        )
    yield from _under(
        _("Today"),
        {_("Guessing?"): _("Yes") if record.guessing else None} | _by_title(record.today),
    )
    yield from _under(_("Teacher saw"), _by_title({s: one.seen for s, one in record.saw.items()}))


def _by_title(steps: Mapping[Strand, Step | Range]) -> dict[str, object]:
    return {_(strands.NAMES[s].title): steps[s].upto if s in steps else None for s in STRANDS}


def _under(heading: str, values: Mapping[str, object]) -> list[Cell]:
    return [(f"{heading}: {title}", value) for title, value in values.items()]


def _key() -> list[str]:
    return [
        _("10, 5 or 3 is the highest range that a child has shown in that strand."),
        _("0 means that they are still learning the numbers up to 5. Blank means not seen yet."),
        _(strands.AS_AT_THE_CHECK),
        _(strands.GUESSING),
        _("“Teacher saw” comes from your notes, and not from the child’s taps."),
    ]
