"""What a try can be about: a move, a question or a puzzle."""

from typing import ClassVar, Literal

from ..learning.strands import Strand

Sign = tuple[str, ...]
"""A question in pictures, each named as in `static/art/signs.svg`, or a numeral."""

WHICH_IS_MORE: Sign = ("heaps", "asked")
WHICH_IS_FEWER: Sign = ("small-heap", "asked")
BY_EAR: Sign = ("heard", "asked")

Sketch = Literal[
    "spots", "spare", "number", "board", "boards", "choices", "groups", "amount", "nothing"
]
"""What a report draws of a try: the board with the right and the tapped spot, with only the tapped
one, with only the number's own, or plain; every board; the numerals or the groups to
choose from; or the amount that was counted out."""


class Topic:
    """What a try can be about, as the reports see it."""

    id: ClassVar[str]
    title: ClassVar[str] = ""
    """Of a skill. Only one with a title has its tries kept."""
    strand: ClassVar[Strand | None] = None
    scored: ClassVar[bool] = True
    heard_only: ClassVar[bool] = False
    """It can't be answered without sound."""
    sketch: ClassVar[Sketch] = "spots"
    after_counting: ClassVar[str] = ""
    """The line that says what comes next, to a child who has touched every thing."""


def how_many_is(number: int) -> Sign:
    return (f"numeral-{number}", "equals", "asked")


def beside(given: int, asked: int) -> Sign:
    shown = f"numeral-{given}"
    return (shown, "onward", "asked") if asked > given else ("asked", "backward", shown)
