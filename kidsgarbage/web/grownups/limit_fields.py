"""The fields of a limit on play, for a class or for one child."""

from wtforms import StringField
from wtforms.validators import ValidationError
from wtforms.widgets import NumberInput

from ...languages import N_
from ...translation import _
from ..responses import whole_number
from .forms import Form


def rounds_field() -> StringField:
    refusal = N_("The limit in rounds is a whole number from 1 to %(most)s, or empty.")
    return _limit_field(N_("Rounds"), refusal, 20)


def minutes_field() -> StringField:
    refusal = N_("The limit in minutes is a whole number from 1 to %(most)s, or empty.")
    return _limit_field(N_("Minutes"), refusal, 120)


def _limit_field(label: str, refusal: str, most: int) -> StringField:
    def check(form: Form, field: StringField) -> None:
        if field.data and whole_number(field.data) not in range(1, most + 1):
            raise ValidationError(_(refusal, most=most))

    return StringField(
        label,
        [check],
        filters=[lambda typed: str(typed or "").strip()],
        widget=NumberInput(min=1, max=most),
    )
