"""What happened at the table, and in a check."""

from collections import Counter
from collections.abc import Sequence

from ...languages import N_
from ...learning.patterns import MixUp
from ...learning.sessions import RoundResult, TakenCheck
from ...learning.strands import STRANDS
from ...learning.tries import PLACE, SPARE
from ...pieces.taps import number_of
from ...translation import _, ngettext
from ..stuck import Stuck
from ..tally import Tally
from . import cards
from .words import duration, listed, times


def placed(tally: Tally) -> str:
    """Matching to a labelled spot shows little, so the count never stands without its support."""
    count = tally.skills[PLACE]
    if not count.asked:
        return ""
    did = ngettext(
        "Placed %(right)d of %(num)d card right the first time (%(support)s).",
        "Placed %(right)d of %(num)d cards right the first time (%(support)s).",
        count.asked,
        right=count.flawless,
        support=_support(tally),
    )
    more = ngettext(
        "Placed %(num)d more by counting along the spots.",
        "Placed %(num)d more by counting along the spots.",
        count.counted,
    )
    return f"{did} {more}" if count.counted else did


def _support(tally: Tally) -> str:
    way, *others = tally.placing
    if not others:
        return cards.way(way)
    supports = {
        _("%(cards)d to count or work out", cards=tally.to_count): tally.to_count,
        _("%(cards)d with a label or dots to copy", cards=tally.to_match): tally.to_match,
        _("%(cards)d on blank spots", cards=tally.on_blank_spots): tally.on_blank_spots,
    }
    kinds = listed([words for words, cards in supports.items() if cards])
    largest = max(way.to for way in tally.placing)
    return _("%(kinds)s; numbers to %(largest)d", kinds=kinds, largest=largest)


def rounds(results: Sequence[RoundResult]) -> str:
    if not results:
        return _("no round finished")
    ended = Counter[str](result.result for result in results)
    endings = {
        "won": ngettext("%(num)d won", "%(num)d won", ended["won"]),
        "tied": ngettext("%(num)d tied", "%(num)d tied", ended["tied"]),
        "lost": ngettext("%(num)d lost", "%(num)d lost", ended["lost"]),
        "together": ngettext("%(num)d won as a team", "%(num)d won as a team", ended["together"]),
        "solo": ngettext("%(num)d played alone", "%(num)d played alone", ended["solo"]),
    }
    how = listed([words for result, words in endings.items() if ended[result]])
    played = len(results)
    if ended["solo"] == played:
        told = [ngettext("%(num)d round played alone", "%(num)d rounds played alone", played)]
    else:
        told = [f"{_so_many_rounds(results)}: {how}"]
    if timed := [result.seconds for result in results if result.seconds is not None]:
        told.append(_best_time(min(timed)))
    if any(result.champion for result in results):
        told.append(_("won the countdown"))
    return " · ".join(told)


def _so_many_rounds(results: Sequence[RoundResult]) -> str:
    played = len(results)
    if all(result.had_a_grown_up for result in results):
        return ngettext("%(num)d round with a grown-up", "%(num)d rounds with a grown-up", played)
    if not all(result.against in ("gentle", "fair") for result in results):
        return ngettext("%(num)d round", "%(num)d rounds", played)
    if any(result.result == "together" for result in results):
        return ngettext("%(num)d round with Pip", "%(num)d rounds with Pip", played)
    return ngettext("%(num)d round against Pip", "%(num)d rounds against Pip", played)


def company(results: Sequence[RoundResult], tries: int) -> str:
    """A try keeps only that somebody was there. A finished round also keeps who."""
    beside = sum(result.had_a_grown_up for result in results)
    who = ngettext(
        "Played %(num)d round with a grown-up.", "Played %(num)d rounds with a grown-up.", beside
    )
    caution = ngettext(
        "For %(num)d card or question, a grown-up or another player was at the table and could "
        "help, so a right answer there doesn’t prove what the child knows.",
        "For %(num)d cards and questions, a grown-up or another player was at the table and could "
        "help, so a right answer there doesn’t prove what the child knows.",
        tries,
    )
    return " ".join(words for words, count in ((who, beside), (caution, tries)) if count)


def _best_time(taken: float) -> str:
    minutes, seconds = divmod(int(taken), 60)
    if minutes:
        return _("best time: %(minutes)d min %(seconds)d sec", minutes=minutes, seconds=seconds)
    return ngettext("best time: %(num)d second", "best time: %(num)d seconds", seconds)


def check(taken: TakenCheck) -> str:
    if taken.is_set_aside:
        return _("A grown-up set the check aside, so none of it counts.")
    if taken.is_finished:
        return _("Finished Pip’s check.")
    if not taken.strands:
        return _("Left Pip’s check before finishing a strand, so none of it counts yet.")
    return _(
        "Left Pip’s check unfinished, after %(done)d of its %(all)d strands. "
        "Only the finished strands count.",
        done=taken.strands,
        all=len(STRANDS),
    )


def mixup(found: MixUp) -> str:
    """As in "Put 6 on the 9 spot five times"."""
    ways = Counter((error.number, number_of(error.mistake)) for error in found.errors).items()
    if any(error.skill not in (PLACE, SPARE) for error in found.errors):
        whole, each = N_("Chose %(errors)s"), N_("%(tapped)d instead of %(number)d %(times)s")
    else:
        whole, each = N_("Put %(errors)s"), N_("%(number)d on the %(tapped)d spot %(times)s")
    errors = [_(each, number=n, tapped=tapped, times=times(count)) for (n, tapped), count in ways]
    return _(whole, errors=listed(errors))


def stuck(child: Stuck) -> str:
    taps = int(child.amount)
    return {
        "card": ngettext(
            "%(num)d wrong tap on the same card", "%(num)d wrong taps on the same card", taps
        ),
        "question": ngettext(
            "%(num)d wrong tap on the same question",
            "%(num)d wrong taps on the same question",
            taps,
        ),
        "lost": _("Keeps touching other things, so Pip is showing the way"),
        "idle": _("No tap for %(time)s", time=duration(child.amount)),
        "guessing": _("Taps look like guessing"),
    }[child.why]
