"""The summary of one session."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..table.records import RoundResult
from ..tutor.evidence import looks_like_guessing
from ..tutor.skills import SCORED
from ..tutor.tries import PLACE, RecordedMark, RecordedTry
from .advice import Advice, advice_after_session, mixup_shown_in
from .cards import board_size, way_of
from .moments import Moment, moment_of
from .profile import Profile, describe_mixup, profile_of
from .tally import Tally, count, tally
from .words import clock, counted, listed, number_runs


@dataclass(frozen=True)
class Summary:
    did: str
    """Completes a sentence that starts with the child's name."""
    advice: Advice
    rounds: str
    tally: Tally
    profile: Profile
    guessing: bool
    moments: list[Moment]
    rounds_before: int
    """How many rounds of this game were played before the session's first try."""


def summarise(
    tries: Sequence[RecordedTry], results: Sequence[RoundResult], known: Sequence[RecordedMark]
) -> Summary:
    """`known` is the child's recent tries as they stood when the session ended."""
    totals, profile = tally(tries), profile_of(known)
    guessing = looks_like_guessing(tries)
    finding = ""
    if guessing:
        finding = "the taps look like guessing"
    elif mixup := mixup_shown_in(tries, profile):
        finding = f"lately {describe_mixup(mixup)}"
    return Summary(
        describe_play(tries, profile, finding),
        advice_after_session(tries, profile),
        _rounds(results),
        totals,
        profile,
        guessing,
        [moment_of(one) for one in tries if one.mistake and one.skill in SCORED],
        tries[0].round - 1 if tries else 0,
    )


def describe_play(tries: Sequence[RecordedTry], profile: Profile, finding: str = "") -> str:
    placing = count(one for one in tries if one.skill == PLACE)
    if not placing.asked:
        return "has not placed a number card here yet"
    did = f"placed {placing.right} of {counted(placing.asked, 'card')} right first time"
    parts = [f"{did} ({_support(tries)})"]
    if placing.counted:
        parts.append(f"counted along to {placing.counted} more")
    if consistent := profile.numbers_that_are("consistent"):
        parts.append(f"is consistent with {number_runs(consistent)}")
    *most, last = [*parts, finding] if finding else parts
    return f"{', '.join(most)}, and {last}" if most else last


def _support(tries: Sequence[RecordedTry]) -> str:
    """Matching to a labelled spot shows little, so a count never stands without its support."""
    placed = [one for one in tries if one.skill == PLACE]
    largest = max(map(board_size, placed))
    if len(ways := set(map(way_of, placed))) == 1:
        return ways.pop()
    to_count = sum(one.is_counted for one in placed)
    to_match = sum(not t.is_counted and (t.labelled or t.face == "frame") for t in placed)
    kinds = [f"{to_count} to count or work out"] * bool(to_count)
    kinds += [f"{to_match} with a label or dots to copy"] * bool(to_match)
    return f"{listed(kinds or ['all on blank spots'])}; numbers to {largest}"


def _rounds(results: Sequence[RoundResult]) -> str:
    if not results:
        return "no round finished"
    tallies = Counter(result.result for result in results)
    parts = [
        f"{tallies[result]} {result}"
        for result in ("won", "tied", "lost", "together", "solo")
        if tallies[result]
    ]
    if timed := [result.seconds for result in results if result.seconds is not None]:
        parts.append(f"quickest {clock(min(timed))}")
    if any(result.champion for result in results):
        parts.append("countdown champion")
    only_pip = all(result.against in ("gentle", "fair") for result in results)
    company = f" {'with' if tallies['together'] else 'against'} Pip" if only_pip else ""
    return f"{counted(len(results), 'round')}{company}: {listed(parts)}"
