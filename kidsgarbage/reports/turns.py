"""Who has had a turn, and who needs their teacher."""

from collections.abc import Mapping
from typing import NamedTuple

from .profile import Profile

LONG_WITHOUT = 7 * 24 * 60 * 60


class Turn(NamedTuple):
    last: float | None
    minutes_this_week: int


class Needs(NamedTuple):
    """Each is a list of children's ids."""

    stalled: list[int]
    without_a_turn: list[int]
    unchecked: list[int]


def who_needs_me(
    profiles: Mapping[int, Profile], turns: Mapping[int, Turn], checked: set[int], now: float
) -> Needs:
    """One who has never played is among those not yet checked."""
    return Needs(
        [one for one, profile in profiles.items() if profile.stalled_at],
        [one for one, turn in turns.items() if turn.last and now - turn.last >= LONG_WITHOUT],
        [one for one in profiles if one not in checked],
    )
