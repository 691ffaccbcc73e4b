"""What happened at the table, and in a check."""

from collections import Counter
from collections.abc import Sequence

from ...table.records import RoundResult, TakenCheck
from ...tutor.evidence import MixUp
from ...tutor.skills import SKILLS
from ...tutor.strands.clues import STRANDS
from ...tutor.taps import number_of
from ...tutor.tries import PLACE, RecordedMark
from ..classroom import Stuck
from ..tally import Tally
from . import cards
from .words import clock, counted, duration, listed, times

_RESULTS = {
    "won": "{} won",
    "tied": "{} tied",
    "lost": "{} lost",
    "together": "{} together",
    "solo": "{} solo",
}


def placed(tally: Tally) -> str:
    """Matching to a labelled spot shows little, so the count never stands without its support."""
    count = tally.skills[PLACE]
    if not count.asked:
        return ""
    supports = {
        f"{tally.to_count} to count or work out": tally.to_count,
        f"{tally.to_match} with a label or dots to copy": tally.to_match,
    }
    kinds = listed([words for words, cards in supports.items() if cards] or ["all on blank spots"])
    way, *others = tally.placing
    largest = max(way.to for way in tally.placing)
    support = f"{kinds}; numbers to {largest}" if others else cards.way(way)
    did = f"Placed {count.right} of {counted(count.asked, 'card')} right first time ({support})."
    return f"{did} Counted along to {count.counted} more." if count.counted else did


def rounds(results: Sequence[RoundResult]) -> str:
    if not results:
        return "no round finished"
    ended = Counter[str](result.result for result in results)
    parts = [words.format(ended[result]) for result, words in _RESULTS.items() if ended[result]]
    if timed := [result.seconds for result in results if result.seconds is not None]:
        parts.append(f"quickest {clock(min(timed))}")
    if any(result.champion for result in results):
        parts.append("countdown champion")
    played = counted(len(results), "round")
    if not all(result.against in ("gentle", "fair") for result in results):
        return f"{played}: {listed(parts)}"
    if ended["together"]:
        return f"{played} with Pip: {listed(parts)}"
    return f"{played} against Pip: {listed(parts)}"


def check(taken: TakenCheck) -> str:
    if taken.is_finished:
        return "Finished Pip’s check."
    if not taken.strands:
        return "Left Pip’s check before finishing a strand, so none of it counts yet."
    return (
        f"Left Pip’s check unfinished, after {taken.strands} of its {len(STRANDS)} strands. "
        "Only the finished strands count."
    )


def mixup(found: MixUp[RecordedMark]) -> str:
    """As in "Put 6 on the 9 spot five times"."""
    ways = Counter((error.number, number_of(error.mistake)) for error in found.errors).items()
    if any(SKILLS[error.skill].heard_only for error in found.errors):
        return f"Chose {listed([f'{tap} instead of {n} {times(c)}' for (n, tap), c in ways])}"
    return f"Put {listed([f'{n} on the {tap} spot {times(c)}' for (n, tap), c in ways])}"


def stuck(child: Stuck) -> str:
    return {
        "card": f"{child.amount} wrong taps on the same card",
        "question": f"{child.amount} wrong taps on the same question",
        "idle": f"No tap for {duration(child.amount)}",
        "guessing": "Taps look like guessing",
    }[child.why]
