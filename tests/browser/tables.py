"""Staged tables that several browser tests share."""

from dataclasses import replace

from kidsgarbage.learning.learner import A_FEW
from kidsgarbage.store import children, classes
from kidsgarbage.store.classes import NO_CLASS
from tests.support.staging import BLANK, staged_round, staged_table, veteran

SOME = "1 ? ? 4 ? ? ? ? 9 ?"
ALL_BUT_7 = "1 2 3 4 5 6 ? 8 9 10"
SEATS = {
    1: ("child",),
    2: ("child", "gentle"),
    3: ("child", "child", "gentle"),
    8: ("child", "gentle", "child", "fair", "guest", "gentle", "child", "gentle"),
}


def table_of(*boards, level=2, **options):
    return staged_table(staged_round(*boards, **options), SEATS[len(boards)], veteran(level))


def holding(card, level=2, **options):
    """For a child who knows how to place a numeral, so that one tap is one step."""
    staged = staged_round(BLANK, BLANK, hand=card, **options)
    return staged_table(staged, learner=replace(veteran(level), practised={"numeral": A_FEW}))


def drawing(deck="7 Q Q Q"):
    return table_of(BLANK, BLANK, deck=deck)


def flipping(seats):
    return table_of(*[SOME] * seats, hand="K", kings="flip")


def enrol(site, *names, class_name=None, level=2, learner=None):
    """Add children, and give their ids."""
    with site.folder.play.write() as db:
        class_id = classes.add(db, class_name) if class_name else NO_CLASS
        return children.add(db, class_id, list(names), learner or veteran(level))


def tile(child):
    return f'button[name=child][value="{child}"]'


def outcomes(site):
    return [outcome for (outcome,) in site.rows("SELECT outcome FROM tries ORDER BY id")]


def holding_a_face(face, number, seats=2, learner=None):
    staged = staged_round(*[BLANK] * seats, hand=str(number))
    return staged_table(staged, SEATS[seats], learner or veteran(5), face=face)
