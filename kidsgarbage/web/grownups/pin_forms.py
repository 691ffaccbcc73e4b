"""The forms that ask for a PIN, and choose one."""

from wtforms import PasswordField
from wtforms.validators import Regexp, ValidationError

from ...languages import N_
from ...store import access
from .forms import Form, class_field

LONGEST_PIN = 20
NOT_A_PIN = N_(
    "A PIN has %(least)s to %(most)s digits, and nothing else.",
    least=access.PIN_DIGITS,
    most=LONGEST_PIN,
)
_IS_A_PIN = Regexp(f"[0-9]{{{access.PIN_DIGITS},{LONGEST_PIN}}}$", message=NOT_A_PIN)


def pin_field(label: str, *validators: object) -> PasswordField:
    # Called a one-time code, since a browser would offer to save a password on a child's tablet.
    html = {"inputmode": "numeric", "autocomplete": "one-time-code", "required": True}
    return PasswordField(
        label, validators, filters=[lambda typed: "".join((typed or "").split())], render_kw=html
    )


class PinForm(Form):
    pin = pin_field(N_("PIN"))


class ChoosePinForm(Form):
    new_pin = pin_field(N_("A new PIN"), _IS_A_PIN)
    again = pin_field(N_("The new PIN again"))

    def validate_again(self, field: PasswordField) -> None:
        if field.data != self.new_pin.data:
            raise ValidationError(N_("The two new PINs are not the same."))


class NewPinForm(ChoosePinForm):
    old_pin = pin_field(N_("The current PIN"))


class ClassPinForm(Form):
    class_id = class_field(N_("Class"), name="class")
    pin = pin_field(N_("Its PIN"), _IS_A_PIN)
