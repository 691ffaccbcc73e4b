"""What Pip makes of a number card as it reaches a child's hand. He never chooses its number."""

from random import Random
from typing import NamedTuple

from ...game.cards import ROW
from ...learning.learner import Learner
from ...learning.lessons import FOR_STRAND
from ...learning.strands import Range, Strand, range_of
from ...learning.tries import MATCH, MORE, PLACE
from ...pieces.drawing import NUMERAL, CardFace, Drawing
from .choosing import draw, face_for, kind_of_sum, numeral_for

TRIES_ON_TEN, TRIES_ON_FEWER = 4, 2
"""That a round gives its focus."""
SHARE = 0.11
"""Of the other cards, for `more` and again for `match`."""
LOOKED_AT_AGAIN: tuple[Strand, ...] = ("comparing", "numerals", "counting")
SECOND_LOOKS = 0.5
NUMERALS_COMPARED_FROM = 12
TO_FIVE = Range("counting", ROW)
TO_COUNT: tuple[CardFace, ...] = ("things", "dots", "fingers")


class Card(NamedTuple):
    drawing: Drawing
    asks: str = ""
    """A question that comes before it is placed."""
    named: bool = False
    """Pip names it, whatever the level."""


def card_for(learner: Learner, number: int, tries_at_focus: int, random: Random) -> Card:
    # One new thing at a time: a numeral is placed before any card is counted.
    if not (learner.rounds or PLACE in learner.taught):
        return Card(numeral_for(learner, number))
    focus = learner.aim.focus
    if focus and _tells_if_board_fits(learner, number):
        aimed = _in_strand("counting", learner, number, random)
    elif strand := _for_a_second_look(learner, number, random):
        aimed = _in_strand(strand, learner, number, random)
    elif focus and _is_for(focus, learner, number, tries_at_focus):
        aimed = _in_strand(focus.strand, learner, number, random)
    else:
        aimed = _now_and_then(learner, number, random)
    return aimed or _usual(learner, number, random)


def _tells_if_board_fits(learner: Learner, number: int) -> bool:
    """A child who can't count to five has to be found soon, whatever else they are missing."""
    is_unseen = TO_FIVE not in learner.aim.shown | learner.aim.missed
    return (
        number in TO_FIVE.hard and is_unseen and learner.at.is_matching and not learner.chosen_focus
    )


def _is_for(focus: Range, learner: Learner, number: int, tries_so_far: int) -> bool:
    """Its hard numbers come first, and easier ones make up the round's tries."""
    due = (TRIES_ON_TEN if learner.at.spots > ROW else TRIES_ON_FEWER) - tries_so_far
    due -= focus.strand == "counting"  # The prize is one.
    if range_of(focus.strand, number) == focus and not _is_going_badly(learner):
        return True
    # Two groups can be made easy at any size, by setting them far apart.
    is_easier = number <= focus.upto or focus.strand == "comparing"
    is_at_its_edge = number in focus.hard and focus.hard.start > 1
    return is_easier and due + is_at_its_edge > 0


def _is_going_badly(learner: Learner) -> bool:
    """The focus then gets its tries and no more, so that most of the round still goes right."""
    return learner.aim.focus in learner.aim.missed & learner.missed_ranges


def _for_a_second_look(learner: Learner, number: int, random: Random) -> Strand | None:
    """After a miss in a range that is not yet seen, more such cards come while it is fresh."""
    for strand in LOOKED_AT_AGAIN if learner.level else ():
        tested = range_of(strand, number)
        is_open = tested not in learner.aim.shown | learner.aim.missed and number > 1
        if is_open and learner.coaching.wonders_about(FOR_STRAND[strand], learner.rounds):
            is_now = random.random() < SECOND_LOOKS and learner.aim.suits(strand, number, random)
            return strand if is_now else None
    return None


def _now_and_then(learner: Learner, number: int, random: Random) -> Card | None:
    """The strands that no level's faces bring stay in sight."""
    if not learner.rounds or not learner.level or (luck := random.random()) >= 2 * SHARE:
        return None
    strand: Strand = "comparing" if luck < SHARE else "numerals"
    is_read_anyway = strand == "numerals" and not learner.at.names_cards
    if is_read_anyway or not learner.aim.suits(strand, number, random):
        return None
    return _in_strand(strand, learner, number, random)


def _in_strand(strand: Strand, learner: Learner, number: int, random: Random) -> Card | None:
    numeral, aim = numeral_for(learner, number), learner.aim
    match strand:
        case "counting":
            face = random.choice(
                [face for face in TO_COUNT if face in learner.at.faces] or TO_COUNT
            )
            return Card(draw(face, number, learner, random))
        case "numerals":
            # A child who miscounts the dots would seem to misread the numeral.
            miscounts = range_of("counting", number) in aim.missed
            is_wanted = learner.chosen_focus == strand or range_of(strand, number) in aim.missed
            return Card(numeral, MATCH) if is_wanted or not miscounts else None
        case "order":
            # Where dots fade, they would be matched to the board. They come only after a miss.
            is_bare = learner.at.frames == "fading" and number not in learner.missed_numbers
            return Card(NUMERAL if is_bare else numeral, named=True)
        case "comparing" if number > 1:
            reads = range_of("numerals", number) in aim.shown
            if reads and learner.compared_right >= NUMERALS_COMPARED_FROM and random.random() < 0.3:
                return Card(numeral, MORE)
            return Card(draw("things", number, learner, random, "scattered"), MORE)
        case "adding":
            return Card(draw(kind_of_sum(learner, number, random), number, learner, random))
    return None


def _usual(learner: Learner, number: int, random: Random) -> Card:
    face = face_for(learner.at, number, random)
    strand: Strand = "adding" if face in ("sum", "groups") else "counting"
    has_had_enough = range_of(strand, number) == learner.aim.focus and _is_going_badly(learner)
    if face == "numeral" or has_had_enough or not learner.aim.suits(strand, number, random):
        return Card(numeral_for(learner, number))
    if face == "sum":
        face = kind_of_sum(learner, number, random)
    return Card(draw(face, number, learner, random))
