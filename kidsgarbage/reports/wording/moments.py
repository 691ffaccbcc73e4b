"""One try, told in a few sentences."""

from ...activities.kinds import TOPICS
from ...languages import N_
from ...learning.tries import GIVE, HEARING, MATCH, MORE, PIPS_COUNT, PLACE, SPARE, RecordedTry
from ...pieces.taps import Button, NumberTap, SeatTap, SpotTap, Tap, number_of
from ...speech.sentences import retold
from ...translation import _, ngettext, page_language, pgettext
from . import cards
from .words import language, listed

OUTCOMES = {
    "right": N_("Right on the first tap"),
    "slipped": N_("Right on the first tap, but a later tap was wrong"),
    "missed": N_("Missed"),
    "counted": N_("Counted"),
    "open": N_("Unfinished"),
}
_GOT_THERE = (
    N_("Got there on the next tap."),
    N_("Got there after a reminder."),
    N_("Got there after counting along with Pip."),
    N_("Got there after Pip lit it up."),
)
_GAVE_THEM = (
    *_GOT_THERE[:2],
    N_("Got there when Pip showed a ring for each thing."),
    N_("Got there when Pip set them out."),
)
_TAPS: dict[Tap, str] = {
    Button.GARBAGE: N_("the garbage"),
    Button.TOP: N_("the top row"),
    Button.BOTTOM: N_("the bottom row"),
    Button.SAME: N_("“the same”"),
    Button.YES: N_("yes"),
    Button.NO: N_("no"),
}


def story(tried: RecordedTry) -> str:
    if len(tried.choices) == 1:  # The child's touches were the answer.
        touched = len({thing for before_tap in tried.touches for thing in before_tap})
        told = [
            _prompt(tried),
            ngettext("Touched %(num)d card.", "Touched %(num)d cards.", touched),
        ]
    else:
        told = [*_what_happened(tried), cards.touches(tried), _answer(tried), _ending(tried)]
    if tried.language != page_language():
        told.append(_("Asked in %(language)s.", language=language(tried.language)))
    return " ".join(filter(None, told))


def in_brief(tried: RecordedTry) -> str:
    if tried.flawless:
        return " ".join((*_what_happened(tried), "✓"))
    return " ".join(filter(None, (*_what_happened(tried), cards.touches(tried), _answer(tried))))


def support(tried: RecordedTry) -> str:
    if not TOPICS[tried.skill].scored:
        return _("Not scored.")
    if tried.skill in HEARING:
        return _("It shows whether Pip is heard and understood.")
    if tried.is_evidence:
        return _("This try shows what the child knows: there was nothing to copy, and no help.")
    is_thrown_away = tried.skill == SPARE and tried.taps == (Button.GARBAGE,)
    reasons = {
        _("the spot showed its numeral"): tried.labelled and not tried.is_counted,
        _("the card had ten-frame dots"): tried.face == "frame",
        _how_helped(tried): tried.helped,
        _("it went straight to the garbage"): is_thrown_away,
        _("another person was at the table"): tried.company,
        _("it was on another player’s board"): tried.is_helping,
        _("only one spot was possible"): tried.chance == 1 and tried.skill != SPARE,
        _("the child counted along the spots"): tried.outcome in ("counted", "open"),
        _("the check was left in the middle of this strand"): tried.counts_at is None,
    }
    given = [reason for reason, applies in reasons.items() if applies]
    why = listed(given or [_("the only choice was whether to put it in the garbage")])
    return _("This try doesn’t prove what the child knows: %(reasons)s.", reasons=why)


def _prompt(tried: RecordedTry) -> str:
    return _("“%(prompt)s”", prompt=retold(tried.prompt, tried.language, page_language()))


def _what_happened(tried: RecordedTry) -> list[str]:
    made = tried.taps
    if tried.mistake:  # Touching a spare's own spot is a mistake only the second time.
        again = tried.skill == SPARE and number_of(tried.mistake) == tried.number
        made = made[: made.index(tried.mistake) + 1 + again]
    taps = listed([_tap(tap, tried) for tap in made])
    if tried.skill == PLACE:
        return [_("Held %(card)s and tapped %(taps)s.", card=_held(tried), taps=taps)]
    if tried.skill == SPARE:
        spare = N_("Held %(card)s, which had no free spot, and tapped %(taps)s.")
        return [_(spare, card=_held(tried), taps=taps)]
    if tried.skill in HEARING:
        return [_prompt(tried), _("Tapped it.") if tried.right else _("Tapped another picture.")]
    if tried.skill.endswith(MATCH):
        return [
            _(
                "Saw the numeral %(number)d, and chose the dots for %(taps)s.",
                number=tried.number,
                taps=taps,
            )
        ]
    if tried.skill == PIPS_COUNT and tried.drawing:
        picture = cards.card(tried.drawing)
        return [
            _("Pip’s card had %(picture)s.", picture=picture),
            _prompt(tried),
            _("Tapped %(taps)s.", taps=taps),
        ]
    if tried.skill == MORE:
        return [_prompt(tried), _("Chose the side with %(taps)s.", taps=taps)]
    if TOPICS[tried.skill].sketch == "amount":
        return [_prompt(tried), _("Counted out %(amounts)s.", amounts=taps)]
    return [_prompt(tried), _("Tapped %(taps)s.", taps=taps)]


def _held(tried: RecordedTry) -> str:
    if tried.drawing:
        return _("a card with %(picture)s", picture=cards.card(tried.drawing))
    return pgettext("the card that was held", "%(number)d", number=tried.number)


def _answer(tried: RecordedTry) -> str:
    is_plain = tried.skill in (PLACE, SPARE, *HEARING) or tried.skill.endswith((GIVE, MATCH))
    if is_plain or not tried.mistake or tried.outcome == "counted":
        return ""
    answers = listed([_tap(answer, tried) for answer in tried.answers])
    return _("The answer was %(answers)s.", answers=answers)


def _ending(tried: RecordedTry) -> str:
    if tried.in_check:
        return ""
    if tried.outcome == "counted":
        return _("Counted along the spots to find it.")
    if not tried.solved:
        return _("Not finished in this session.")
    endings = _GAVE_THEM if tried.skill == GIVE else _GOT_THERE
    if not tried.mistake:
        return _("Needed a hint first.") if tried.hints else ""
    return _(endings[min(tried.hints, 3)])


def _tap(tap: Tap, tried: RecordedTry) -> str:
    match tap:
        case SpotTap(number):
            return _("spot %(number)d", number=number)
        case NumberTap(number):
            return str(number)
        case SeatTap(seat) if seat == tried.seat:
            return _("their own animal")
        case SeatTap() if tried.boards.count("|") == 1:
            return _("the other player")
        case SeatTap(seat):
            return _("player %(number)d", number=seat + 1)
    return _(_TAPS[tap])


def _how_helped(tried: RecordedTry) -> str:
    if tried.face == "look":
        return _("the child had a second look, or a hint")
    if any(tried.touches) or tried.skill == GIVE:
        return _("Pip counted along, or a hint came first")
    return _("a hint, the board or a habit of counting led to the answer")
