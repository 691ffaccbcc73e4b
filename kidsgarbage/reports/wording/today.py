"""The first lines of a summary: what was practised, how it went, and what Pip will do next."""

from ...languages import N_
from ...learning.strands import Strand
from ...translation import _, ngettext
from ..advice import Advice
from ..session import Summary
from ..slips import Slip
from .advice import about
from .strands import NAMES
from .words import listed

SLIPS: dict[Slip, str] = {
    "skips": N_("Often skips a thing."),
    "stops-short": N_("Often stops before the last thing."),
    "one-out": N_("Is often off by one."),
    "needs-hint": N_("Often needs a hint before choosing."),
}
FROM_HOME = N_(
    "Nobody at school saw who helped, so play from home steers the level and Pip’s focus, but "
    "isn’t counted in the strands."
)
_PIP_WILL: dict[Strand, str] = {
    "counting": N_("bring more things to count, up to %(upto)d"),
    "numerals": N_("bring more numerals to read, up to %(upto)d"),
    "order": N_("ask more often where a number goes, up to %(upto)d"),
    "comparing": N_("bring more groups to compare, up to %(upto)d"),
    "adding": N_("bring more adding and taking away, up to %(upto)d"),
}


def did(summary: Summary) -> str:
    """It follows "Today". Each strand's figures are a part of the first."""
    played, checked = summary.played, summary.checked
    told = [
        ngettext(
            "%(num)d puzzle in Pip’s check, %(right)d right.",
            "%(num)d puzzles in Pip’s check, %(right)d right.",
            checked.asked,
            right=checked.flawless,
        )
    ] * bool(checked.asked)
    if played.asked:
        told.append(
            ngettext(
                "%(num)d card or question, %(right)d right the first time.",
                "%(num)d cards and questions, %(right)d right the first time.",
                played.asked,
                right=played.flawless,
            )
        )
    parts = [
        _(
            "%(strand)s (%(right)d of %(asked)d right)",
            strand=_(NAMES[strand].doing),
            right=count.flawless,
            asked=count.asked,
        )
        for strand, count in summary.practised.items()
    ]
    told += [_("The focus was %(strands)s.", strands=listed(parts))] if parts else []
    return " ".join(told) or _("No cards or questions.")


def pip_will(advice: Advice) -> str:
    """It follows "Pip will"."""
    if advice.kind == "beyond":
        return _("keep giving practice in all five strands")
    will = _(_PIP_WILL[advice.focus.strand], upto=advice.focus.upto)
    if advice.turn_about is None:
        return will
    return _(
        "%(will)s, and spend some rounds on %(other)s",
        will=will,
        other=about(advice.turn_about).focus,
    )
