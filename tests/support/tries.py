"""Tries made up for the evidence rule and the reports."""

from dataclasses import replace
from itertools import count

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.learning.strands.clues import Clue
from kidsgarbage.learning.tries import RecordedTry
from kidsgarbage.reports.profile import profile_of
from tests.support.staging import BLANK, sent, staged_round, staged_table, tap, veteran

_ids = count(1)


def recorded(tried):
    nth = next(_ids)
    return RecordedTry(**vars(tried), id=nth, session_id=1, at=nth, later_taps=(), counts_at=nth)


def answered(table, *taps):
    return recorded(take(tap(table, *taps[:-1]), sent(taps[-1])).tried)


def placed(number, *spots, level=4, **changes):
    """A card placed on an empty board, after touching any other `spots` first."""
    table = staged_table(staged_round(BLANK, BLANK, hand=str(number)), learner=veteran(level))
    return replace(answered(table, *(f"spot:{spot}" for spot in (*spots, number))), **changes)


def clues(strand, amounts, check=False, by_numeral=False, chance=0.2):
    """As in "4 5 x4", where x is a miss. A check's clues all count from one moment."""
    made = [(next(_ids), word) for word in amounts.split()]
    return [
        Clue(
            nth,
            made[-1][0] if check else nth,
            strand,
            int(word.lstrip("x")),
            not word.startswith("x"),
            chance,
            by_numeral,
            check,
        )
        for nth, word in made
    ]


def clues_of(tries):
    found = [one.as_clue(one.id, one.counts_at) for one in tries if one.is_evidence and one.strand]
    return sorted(found, key=lambda clue: (clue.at, clue.id))


def profile_from(tries, other_clues=()):
    """From every try, where the store reads only the latest."""
    return profile_of(tries, sorted([*clues_of(tries), *other_clues], key=lambda clue: clue.at))
