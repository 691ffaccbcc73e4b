"""Tries made up for the belief and the reports."""

from dataclasses import replace
from itertools import count

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.learning.belief import believe, first_of_each_kind
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.tries import RecordedMark, RecordedTry
from kidsgarbage.pieces.taps import Button, SpotTap
from kidsgarbage.reports.growth import EARLIEST
from kidsgarbage.reports.profile import Profile
from tests.support.staging import BLANK, sent, staged_round, staged_table, tap, veteran

_ids = count(1)


def recorded(tried):
    nth = next(_ids)
    return RecordedTry(
        **vars(tried), id=nth, session_id=1, activity_id=1, at=nth, later_taps=(), counts_at=nth
    )


def answered(table, *taps):
    return recorded(take(tap(table, *taps[:-1]), sent(taps[-1])).tried)


def placed(number, *spots, level=4, **changes):
    """A card placed on an empty board, after touching any other `spots` first."""
    table = staged_table(staged_round(BLANK, BLANK, hand=str(number)), learner=veteran(level))
    return replace(answered(table, *(f"spot:{spot}" for spot in (*spots, number))), **changes)


def marks(strand, amounts, check=False, **changes):
    """As in "4 5 x4", where x is a miss that was no other number."""
    words, activity = amounts.split(), next(_ids)
    usual = {"skill": "check-find" if check else "place", "activity_id": activity}
    return [
        _mark(strand, int(word.lstrip("x")), word[0] != "x", **usual | changes) for word in words
    ]


def swaps(*pairs, strand="order", **changes):
    """Each is a number, and the one that was tapped for it."""
    return [_mark(strand, n, False, mistake=SpotTap(tapped), **changes) for n, tapped in pairs]


def heard(right):
    return _mark(None, 0, right, skill="hear")


def profile_from(tries, learner=None):
    """From every try, where the store reads only the first and the latest."""
    return Profile(learner or Learner(), believe(tries), first_of_each_kind(tries, EARLIEST))


def _mark(strand, amount, right, **changes):
    plain = RecordedMark(
        *("place", amount or None, strand, amount, 4, "numeral", True, True, False, 0.2, 0.2),
        *(("right", None, 0) if right else ("missed", Button.GARBAGE, 1)),
        *(next(_ids), 0.0, 1, 1),
    )
    return replace(plain, **changes)
