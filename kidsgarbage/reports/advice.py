"""One thing to try next with real cards or counters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..game.cards import NUMBERS, ROW
from ..tutor.evidence import MixUp, Standing, looks_like_guessing
from ..tutor.levels import LEVELS
from ..tutor.progress import RISE_AT
from ..tutor.skills import NUMBER_SKILLS, SCORED, SKILLS
from ..tutor.tries import PLACE, RecordedMark
from .profile import Profile
from .tally import count
from .words import number_runs


@dataclass(frozen=True)
class Advice:
    title: str
    activity: str


GUESSING = Advice(
    "Taps look like guessing",
    "play a round together with real cards, saying each number and counting along to its spot",
)
MATCHING = Advice(
    "Matching numerals",
    "lay out the cards 1 to 5 in order, then match a second set to them, naming each one",
)
COUNTING_THINGS = Advice(
    "Counting things one by one",
    "put out a few counters, move each aside as it is counted, and then ask how many there are",
)
BIGGER_NUMBERS = Advice(
    "Ready for bigger numbers",
    "count a few more counters than the board has spots, then find the card that matches",
)
COUNTING = Advice(
    "Counting along from 1",
    "show that a full top row is five, and count on from there to find 6, 7 and 8",
)
BLANK_SPOTS = Advice(
    "Ready for blank spots",
    "lay ten cards face down in two rows of five, and ask where each card that you hold up goes",
)
STRETCH = Advice(
    "Ready for more",
    "fill part of a ten-frame with counters, show it briefly, and ask how many more make 10",
)
MORE_PLAY = Advice(
    "Too few tries to say more",
    "play a round with real cards, and ask “How did you know?” as each card finds its spot",
)


def advice_after_session(tries: Sequence[RecordedMark], profile: Profile) -> Advice:
    """Chosen from what happened in these tries."""
    missed = [one for one in tries if one.outcome == "missed" and one.skill in SCORED]
    placing = count(one for one in tries if one.skill == PLACE)
    if looks_like_guessing(tries):
        return GUESSING
    if mixup := mixup_shown_in(tries, profile):
        return _tell_apart(mixup)
    numbers = Counter(one.number or 0 for one in missed if one.skill in NUMBER_SKILLS)
    questions = Counter(one.skill for one in missed if one.skill not in NUMBER_SKILLS)
    if questions and max(questions.values()) > max(numbers.values(), default=0):
        return _practise(questions.most_common(1)[0][0])
    if numbers:
        return _build([number for number, _ in numbers.most_common(2)])
    if placing.counted > placing.asked / 2:
        return COUNTING
    if placing.asked < ROW:
        return MORE_PLAY
    if LEVELS[tries[-1].level].spots < len(NUMBERS):
        return BIGGER_NUMBERS
    return BLANK_SPOTS if LEVELS[tries[-1].level].labels else STRETCH


def advice_for(profile: Profile) -> Advice:
    """The most pressing one. Children who share it can work together."""
    placed = [one for one in profile.latest if one.skill == PLACE]
    placing = count(placed)
    practising = [number for number, standing in profile.numbers.items() if _needs_work(standing)]
    skills = [s for s, standing in profile.skills.items() if s != PLACE and _needs_work(standing)]
    if profile.guessing:
        return GUESSING
    if profile.mixups:
        return _tell_apart(profile.mixups[0])
    if placing.counted > placing.asked / 2:
        return COUNTING
    if placing.asked and LEVELS[profile.latest[-1].level].is_matching:
        for advice, is_counted in ((MATCHING, False), (COUNTING_THINGS, True)):
            cards = count(one for one in placed if one.is_counted == is_counted)
            if cards.right < RISE_AT * cards.asked:
                return advice
    if practising:
        mostly_low = sum(number <= ROW for number in practising) >= len(practising) / 2
        return _work_on_row(NUMBERS[:ROW] if mostly_low else NUMBERS[ROW:])
    if skills:
        return _practise(skills[0])
    return STRETCH if len(profile.numbers_that_are("consistent")) >= 8 else MORE_PLAY


def mixup_shown_in(tries: Sequence[RecordedMark], profile: Profile) -> MixUp[RecordedMark] | None:
    ids = {one.id for one in tries}
    return next((m for m in profile.mixups if any(error.id in ids for error in m.errors)), None)


def _needs_work(standing: Standing[RecordedMark]) -> bool:
    """One slip is no reason to put a child in a group."""
    return standing.status == "practising" and len(standing.evidence) - standing.right > 1


def _tell_apart(mixup: MixUp[RecordedMark]) -> Advice:
    pair = f"{mixup.low} and {mixup.high}"
    return Advice(
        f"Telling {pair} apart",
        f"lay out the {pair} cards, and build each with counters on a ten-frame",
    )


def _build(numbers: list[int]) -> Advice:
    which = number_runs(numbers)
    return Advice(
        f"Finding {which}",
        f"build {which} with counters on a ten-frame, then find the matching card",
    )


def _work_on_row(row: range) -> Advice:
    which = number_runs(row)
    return Advice(
        f"Numbers {which}",
        f"shuffle the cards {which}, build each with counters, and put them back in order",
    )


def _practise(skill: str) -> Advice:
    return Advice(f"Practising “{SKILLS[skill].title}”", SKILLS[skill].activity)
