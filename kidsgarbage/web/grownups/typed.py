"""Text that a grown-up types at length: notes and comments. `typed.js` is the page's half."""

from itertools import takewhile
from operator import eq

from flask import jsonify, redirect, request
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField
from wtforms.validators import ValidationError

from ...translation import _
from ..responses import is_partial


class TypedField(TextAreaField):  # type: ignore[misc]
    def __init__(self, most: int, too_long: str, **options: object) -> None:
        super().__init__(filters=[_tidied], **options)
        self.most, self.too_long = most, too_long

    def keep_what_is_newer(self, stored: str) -> None:
        """The script sends what the text `was` when the typing began."""
        self.data: str = merged(_tidied(request.form.get("was", stored)), self.data, stored)

    def pre_validate(self, form: object) -> None:
        if len(self.data) > self.most:
            raise ValidationError(_(self.too_long, most=self.most))


def merged(was: str, typed: str, stored: str) -> str:
    """If another page has changed the text meanwhile, what was typed here is added to that."""
    if stored == was or (stored.startswith(was) and typed.startswith(stored)):
        return typed
    if stored.startswith(typed):
        return stored
    start = _alike_for(was, typed)
    end = len(typed) - _alike_for(was[start:][::-1], typed[start:][::-1])
    gap = "" if start == len(was) > 0 else " "
    return f"{stored}{gap}{typed[start:end]}".strip()


def _alike_for(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def saved(text: str, page: str) -> ResponseReturnValue:
    return jsonify(text=text, page=page) if is_partial() else redirect(page, 303)


def _tidied(text: str | None) -> str:
    """A browser sends each new line as two characters."""
    return "\n".join((text or "").strip().splitlines())
