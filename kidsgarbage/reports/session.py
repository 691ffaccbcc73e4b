"""What happened in one session."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..activities.kinds import TOPICS
from ..learning.evidence import looks_like_guessing
from ..learning.tries import RecordedTry
from .moments import Moment, moment_of
from .tally import Tally, tally


@dataclass(frozen=True)
class Summary:
    tally: Tally
    guessing: bool
    moments: list[Moment]
    rounds_before: int
    """How many rounds of this game were played before the session's first try."""


def summarise(tries: Sequence[RecordedTry]) -> Summary:
    played = [one for one in tries if not one.in_check]
    return Summary(
        tally(tries),
        looks_like_guessing(played),
        [moment_of(one) for one in tries if one.mistake and TOPICS[one.skill].scored],
        played[0].round - 1 if played else 0,
    )
