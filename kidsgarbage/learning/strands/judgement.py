"""Where a child is in each strand, then and now. Every page, sheet and export asks this."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from .clues import EASY, HARD, STRANDS, UPTO, Clue, Strand, among
from .findings import Finding, finding, is_clearly_better, score

LATEST = 12
"""How many clues are read for now: on a range's easy numbers, and again on its hard ones."""
EARLIEST = 16
"""How far "then" is looked for, on the hard numbers."""
LONGEST_THEN = 8
GOOD_RUN = 4
OLD = 28 * 24 * 60 * 60
"""Misses are over after so many hard numbers right in a row, or so long with only right ones."""

Findings = Mapping[int, Finding]
"""By range."""


class Judgement(NamedTuple):
    now: Findings
    then: Findings
    """From the first check, or from the first tries before it, whichever first said anything."""

    @property
    def step(self) -> int | None:
        return step_of(self.now)

    @property
    def grown(self) -> list[int]:
        """The ranges in which the child clearly missed what they now get right."""
        return [upto for upto in self.mended if self._is_clear(upto)]

    @property
    def mended(self) -> list[int]:
        """The ranges that were being missed and are now shown, which may be luck."""
        return [upto for upto in UPTO if self.then[upto].is_worked_on and self.now[upto].is_shown]

    @property
    def has_a_past(self) -> bool:
        return any(map(self.is_past, UPTO))

    def is_past(self, upto: int) -> bool:
        """Something has been seen of this range since "then"."""
        then, now = self.then[upto].clues, self.now[upto].clues
        return bool(then) and (not now or now[-1].at > then[-1].at)

    def _is_clear(self, upto: int) -> bool:
        then = self.then[upto].clues
        since = [clue for clue in among(self.now[upto].clues, HARD[upto]) if clue not in then]
        return is_clearly_better(score(then), score(since))


def judge(clues: Sequence[Clue], mixed_up: Collection[int] = ()) -> dict[Strand, Judgement]:
    """`mixed_up` are the ranges in which two numerals are being taken for each other."""
    about = {strand: [clue for clue in clues if clue.strand == strand] for strand in STRANDS}
    numerals = _judge(about["numerals"], held_back=mixed_up)
    return {
        strand: numerals if strand == "numerals" else _judge(about[strand], numerals)
        for strand in STRANDS
    }


def step_of(findings: Findings) -> int | None:
    """The highest range shown, 0 while the lower is being worked on, and None if neither."""
    shown = [upto for upto, found in findings.items() if found.is_shown]
    return max(shown, default=0 if findings[UPTO[0]].is_worked_on else None)


def _judge(
    clues: list[Clue], numerals: Judgement | None = None, held_back: Collection[int] = ()
) -> Judgement:
    # A check starts its strand afresh.
    checked = max((clue.at for clue in clues if clue.in_check), default=0)
    fresh = [clue for clue in clues if clue.at >= checked]
    now: dict[int, Finding] = {}
    for upto in UPTO:
        now[upto] = _latest(fresh, upto)
        if not now[upto].is_shown and numerals:
            now[upto] = _latest(_fair(fresh, numerals.now, upto), upto)
        if upto in held_back:
            now[upto] = _short_of_shown(now[upto])
    return Judgement(_nested(*now.values()), _then(clues, numerals.then if numerals else {}))


def _latest(clues: list[Clue], upto: int) -> Finding:
    hard = among(clues, HARD[upto])[-LATEST:]
    latest = sorted(
        [*among(clues, EASY[upto])[-LATEST:], *hard], key=lambda clue: (clue.at, clue.id)
    )
    found = finding(latest, upto)
    if not found.is_worked_on:
        return found
    # Play asks some things so seldom that old misses would otherwise stay for a term.
    last_miss = max(nth for nth, clue in enumerate(latest) if not clue.right)
    since = latest[last_miss + 1 :]
    is_old = len(since) > 1 and since[-1].at - latest[last_miss].at >= OLD
    return finding(since, upto) if is_old or len(among(since, HARD[upto])) >= GOOD_RUN else found


def _then(clues: list[Clue], numerals: Findings) -> Findings:
    def first(upto: int) -> Finding:
        earliest = among(_fair(clues, numerals, upto), HARD[upto])[:EARLIEST]
        # A check stands alone, and so does the play between two checks.
        spells = groupby(earliest, lambda clue: clue.in_check and clue.at)
        found = (finding(list(spell)[:LONGEST_THEN], upto) for _, spell in spells)
        return next((one for one in found if one.state != "unseen"), Finding())

    lower, upper = map(first, UPTO)
    # An upper range that was right from the first was seen only after the lower had been learnt.
    return _nested(lower, Finding() if lower.is_worked_on and upper.is_shown else upper)


def _fair(clues: list[Clue], numerals: Findings, upto: int) -> list[Clue]:
    """A miss that may be in the reading isn't held against a child who can't yet read."""
    reads = numerals.get(upto, Finding()).is_shown
    return [clue for clue in clues if reads or not clue.by_numeral]


def _nested(lower: Finding, upper: Finding) -> Findings:
    """ "To 10" takes in "to 5"."""
    if lower.is_worked_on:
        upper = _short_of_shown(upper)
    elif upper.is_shown and not lower.is_shown:
        lower = upper
    return dict(zip(UPTO, (lower, upper), strict=True))


def _short_of_shown(found: Finding) -> Finding:
    return found._replace(state="nearly") if found.is_shown else found
