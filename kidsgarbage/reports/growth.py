"""Then and now. "Then" is the same belief, from a child's earliest tries."""

from collections.abc import Sequence
from itertools import groupby
from math import comb
from typing import NamedTuple

from ..learning.belief import Belief, Finding, believe
from ..learning.patterns import LEAST_TO_TELL
from ..learning.strands import RANGES, RANGES_OF, STRANDS, Range, Strand
from ..learning.tries import RecordedMark

EARLIEST = 8
"""How many of the first tries are read in each band."""
LATEST = 10
BY_LUCK = 0.1
"""A change is claimed when a child who hadn't changed would seem to so rarely."""
TOO_SOON_TO_HAVE_LEARNT = 7 * 24 * 60 * 60

Tries = Sequence[RecordedMark]


class Progress(NamedTuple):
    """In one strand. Findings are by each range's `upto`."""

    now: dict[int, Finding]
    step: int | None
    then: dict[int, Finding]
    grown: list[int]
    """The ranges in which the child clearly missed what they now get right."""
    has_a_past: bool
    """More has been seen since, and any difference between then and now is a real one."""

    @property
    def is_seen(self) -> bool:
        return any(found.state != "unseen" for found in self.now.values())


def progress_in(now: Belief, earliest: Tries) -> dict[Strand, Progress]:
    then = _first_findings(_in_earnest(earliest, now.tries))
    return {strand: _progress(strand, then, now) for strand in STRANDS}


def is_clearly_better(worse: Tries, better: Tries) -> bool:
    """Fisher's exact test: how often would so many of all the misses fall among the `worse`?"""
    theirs, others = (sum(not one.flawless for one in tries) for tries in (worse, better))
    missed = theirs + others
    as_many = sum(
        comb(len(worse), some) * comb(len(better), missed - some)
        for some in range(theirs, missed + 1)
    )
    return as_many < BY_LUCK * comb(len(worse) + len(better), missed)


def _progress(strand: Strand, first: dict[Range, Finding], belief: Belief) -> Progress:
    now, then, grown, has_fallen, is_past = {}, {}, [], False, False
    for tested in RANGES_OF[strand]:
        was, found = first.get(tested, Finding()), belief.of[tested]
        last = max((one.id for one in was.tries), default=0)
        since = [one for one in found.tries if one.id > last]
        if was.is_missed and found.is_shown:
            hard = [one for one in since if one.amount in tested.hard and one.can_prove]
            grown += [tested.upto] * is_clearly_better(was.tries, hard[-LATEST:])
        has_fallen |= was.is_shown and found.is_missed and _has_fallen(was.tries, since)
        is_past |= was.state != "unseen" and bool(since)
        now[tested.upto], then[tested.upto] = found, was
    is_same = all(then[upto].is_shown == now[upto].is_shown for upto in now)
    if not has_fallen:  # What was shown then may have been luck.
        then = {n: Finding() if was.is_shown > now[n].is_shown else was for n, was in then.items()}
    return Progress(
        now, belief.step(strand), then, grown, bool(grown) or has_fallen or (is_past and is_same)
    )


def _has_fallen(then: Tries, since: Tries) -> bool:
    """On the very numbers that are now missed. Finding a gap that was always there is no fall."""
    missed = {one.amount for one in since if not one.flawless}
    later, earlier = ([t for t in tries if t.amount in missed] for tries in (since, then))
    return is_clearly_better(later, earlier)


def _first_findings(earliest: Tries) -> dict[Range, Finding]:
    """For each range, from the first check or stretch of play that said anything of it."""
    found: dict[Range, Finding] = {}
    so_far: list[RecordedMark] = []
    for _, spell in groupby(earliest, lambda one: one.check_id):
        so_far += (t for t in spell if not t.strand or not {*RANGES_OF[t.strand]} <= found.keys())
        said = believe(so_far).of
        found = {one: said[one] for one in RANGES if said[one].state != "unseen"} | found
    return found


def _in_earnest(earliest: Tries, latest: Tries) -> list[RecordedMark]:
    """Taps that showed nothing were made for fun, if the child did far better within days."""
    judged = {one.id: one for one in (*earliest, *latest) if one.outcome != "counted"}
    every = sorted(judged.values(), key=lambda one: one.id)
    occasions = [list(tries) for _, tries in groupby(every, lambda one: one.occasion)]
    long = [tries for tries in occasions if len(tries) >= LEAST_TO_TELL]
    good = [tries[0] for tries in long if _is_mostly_right(tries)]
    early = {one.occasion for one in earliest}
    for_fun = {
        tries[0].occasion
        for tries in long
        if tries[0].occasion in early
        and not _is_mostly_right(tries)
        and any(t.id > tries[0].id and t.at - tries[0].at < TOO_SOON_TO_HAVE_LEARNT for t in good)
        and not believe([one for one in tries if one.strand == "counting"]).of[RANGES[0]].is_shown
    }
    return [one for one in earliest if one.occasion not in for_fun]


def _is_mostly_right(tries: Tries) -> bool:
    return sum(one.flawless for one in tries) > len(tries) / 2
