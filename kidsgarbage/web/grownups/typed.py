"""Text that a grown-up types at length: notes and comments. `typed.js` is the page's half."""

from itertools import takewhile
from operator import eq
from typing import NamedTuple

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


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def merged(was: str, typed: str, stored: str) -> str:
    """If another page has changed the text meanwhile, both changes are kept."""
    if stored == was or (stored.startswith(was) and typed.startswith(stored)):
        return typed
    if stored.startswith(typed) and typed.startswith(was):
        return stored
    theirs, mine = _edit(was, stored), _edit(was, typed)
    first, second = sorted((theirs, mine), key=lambda edit: edit.start)
    if not was or first.end > second.start:
        return f"{stored} {typed}".strip()  # They can't be woven, so the reader gets both.
    between = was[first.end : second.start]
    return was[: first.start] + first.text + between + second.text + was[second.end :]


def _edit(before: str, after: str) -> Edit:
    start = _alike_for(before, after)
    tail = _alike_for(before[start:][::-1], after[start:][::-1])
    return Edit(start, len(before) - tail, after[start : len(after) - tail])


def _alike_for(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def saved(text: str, page: str) -> ResponseReturnValue:
    return jsonify(text=text, page=page) if is_partial() else redirect(page, 303)


def _tidied(text: str | None) -> str:
    """A browser sends each new line as two characters."""
    return "\n".join((text or "").strip().splitlines())
