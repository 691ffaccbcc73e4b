"""The form that sets a focus, for one child or for several."""

from collections.abc import Iterable
from typing import Self

from wtforms import SelectField

from ...languages import N_
from ...learning.strands import STRANDS
from ...reports.wording.strands import NAMES
from ...store.children import Child
from ...translation import _
from .forms import Form


class FocusForm(Form):
    focus = SelectField(
        N_("Focus"),
        choices=lambda: {"": _("Pip’s choice")} | {one: _(NAMES[one].title) for one in STRANDS},
        invalid_choice_message=N_("Choose one of the five strands, or Pip’s choice."),
        default="",
    )

    @classmethod
    def of(cls, whose: Iterable[Child], **options: object) -> Self:
        """It shows the focus that they all have, if there is one."""
        chosen = {child.learner.chosen_focus for child in whose}
        return cls(focus=(len(chosen) == 1 and chosen.pop()) or "", **options)
