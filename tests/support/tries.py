"""Tries made up for the evidence rule and the reports."""

from dataclasses import replace
from itertools import count

from kidsgarbage.table.director import take
from kidsgarbage.tutor.tries import RecordedTry
from tests.support.staging import BLANK, sent, staged_round, staged_table, tap, veteran

_ids = count(1)


def recorded(tried, at=0.0):
    return RecordedTry(**vars(tried), id=next(_ids), session_id=1, at=at, later_taps=())


def answered(table, *taps):
    return recorded(take(tap(table, *taps[:-1]), sent(taps[-1])).tried)


def placed(number, *spots, level=4, **changes):
    """A card placed on an empty board, after touching any other `spots` first."""
    table = staged_table(staged_round(BLANK, BLANK, hand=str(number)), learner=veteran(level))
    return replace(answered(table, *(f"spot:{spot}" for spot in (*spots, number))), **changes)
