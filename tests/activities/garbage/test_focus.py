"""What Pip makes of a card for the round's focus, and the three questions that serve it."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from benchmark.simulated.playthroughs import Pupil
from kidsgarbage.activities.cards.options import two_groups
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.learning.learner import Aim
from kidsgarbage.learning.strands import STRANDS, Range
from kidsgarbage.pieces.arrangements import are_apart
from kidsgarbage.pieces.taps import number_of
from kidsgarbage.simulation import children as kinds
from tests.support.staging import (
    BLANK,
    aimed_at,
    asks,
    caption,
    drawing_for,
    new_table,
    play_until,
    sent,
    staged_round,
    staged_table,
    tap,
    veteran,
    wait,
)
from tests.support.tries import placed

KNOWS_ALL = kinds.SimulatedChild(kinds.knows_all)


def wrong(table):
    return next(one for one in table.awaited.choices if one not in table.awaited.answers)


def right(table):
    return table.awaited.answers[0]


@pytest.mark.slow
@pytest.mark.parametrize("strand", STRANDS)
@pytest.mark.parametrize(("level", "least"), [(1, 2), (2, 4), (6, 4)])
def test_a_chosen_focus_gets_its_tries_and_other_strands_stay_in_sight(strand, level, least):
    pupil = Pupil(Random(level), replace(veteran(level), chosen_focus=strand)).play(KNOWS_ALL, 12)
    assert {one.focus for one in pupil.tries} == {strand}
    assert fmean(sum(t.strand == strand for t in one.tries) for one in pupil.rounds) >= least
    assert len({one.strand for one in pupil.tries} - {None, strand}) >= 3


@pytest.mark.parametrize("seats", [("child", "gentle"), ("child",)])
def test_more_comes_before_the_placing_and_leaves_its_group_to_count(seats):
    table = drawing_for(aimed_at("comparing"), 7, seats)
    assert (asks(table), caption(table)) == ("more", "Tap the side with more.")
    assert sorted(len(group.things) for group in table.awaited.options) == [3, 7]
    taken = take(table, sent("answer:7"))
    assert (taken.tried.strand, taken.tried.number, taken.state.view.hand) == ("comparing", 7, 7)
    counting = tap(taken.state, "next")
    assert (wait(counting), len(counting.awaited.drawing.things)) == ("place", 7)
    assert take(counting, sent("spot:7")).tried.is_evidence


def test_more_starts_far_apart_closes_in_and_later_asks_for_fewer_and_compares_numerals():
    def met(steps, **changes):
        learner = aimed_at("comparing", shown={Range("numerals", 10)})
        learner = replace(learner, compared_right=steps, **changes)
        tables = [drawing_for(learner, 7, step=step) for step in range(40)]
        return {t.awaited.number - t.awaited.given for t in tables}, set(map(caption, tables))

    more, fewer = "Tap the side with more.", "Tap the side with fewer."
    assert met(0) == ({4}, {more})
    assert met(5) == ({1, 2}, {more})
    assert met(16) == ({1, 2}, {more, fewer, "Which number is bigger?"})
    assert fewer not in met(16, missed_hear=True)[1]


def test_neither_size_nor_spread_tells_which_group_has_more():
    card, bigger = drawing_for(aimed_at("comparing"), 8).last_move.drawing, Counter()
    for seed in range(200):
        groups = two_groups(card, 7, Random(seed))
        assert all(are_apart([t[:2] for t in one.things], one.size - 1) for one in groups.values())
        bigger[number_of(max(groups, key=lambda tap: groups[tap].size))] += 1
    assert 80 < bigger[8] < 120


def test_match_shows_a_numeral_that_pip_does_not_name_and_three_amounts():
    table = drawing_for(aimed_at("numerals"), 7)
    amounts = [len(one.things) for one in table.awaited.options]
    assert amounts == [number_of(one) for one in table.awaited.choices]
    assert (asks(table), len(set(amounts)), 7 in amounts) == ("match", 3, True)
    assert not {"7", "seven"} & set(caption(table).lower().replace(".", " ").split())
    tried = take(table, sent("answer:7", sound=False)).tried
    assert (tried.strand, tried.is_evidence) == ("numerals", True)


@pytest.mark.parametrize("strand", STRANDS)
@pytest.mark.parametrize("level", [0, 1])
def test_a_focus_suits_any_card_of_a_board_that_is_bigger_than_the_levels(strand, level):
    for number in range(1, 11):
        assert wait(drawing_for(aimed_at(strand, level), number)) in ("place", "answer")


def test_a_numeral_that_was_matched_is_not_read_a_second_time():
    placing = tap(drawing_for(aimed_at("numerals", level=5), 7), "answer:7", "next")
    assert take(placing, sent("spot:7")).tried.strand == "order"


def test_a_child_who_miscounts_is_not_asked_to_match_those_amounts():
    assert wait(drawing_for(aimed_at("numerals", missed={Range("counting", 10)}), 8)) == "place"


def test_the_spots_show_dots_while_numerals_are_missed_and_a_count_is_then_fair():
    def counted(learner):
        table = staged_table(staged_round(BLANK, BLANK, hand="7"), learner=learner, face="things")
        label = screen_of(table).seats[0].spots[6].label_art
        return label, take(table, sent("spot:3")).tried.by_numeral

    assert counted(veteran()) == ("numeral-7", True)
    assert counted(aimed_at("counting", missed={Range("numerals", 5)})) == ("dotted-7", False)


def test_a_skipped_thing_makes_a_miss_one_of_counting():
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), face="things")
    assert not take(table, sent("spot:3", touched=("1", "2", "4"))).tried.by_numeral


@pytest.mark.parametrize(
    ("face", "touched", "strand"),
    [("things", "1", "counting"), ("groups", "", "adding"), ("groups", "1", None)],
)
def test_a_card_bears_on_the_strand_that_it_took(face, touched, strand):
    learner = replace(veteran(6), counted_right=(3,) * 10)
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), learner=learner, face=face)
    assert take(table, sent("spot:7", touched=tuple(touched))).tried.strand == strand


def test_a_numeral_bears_on_reading_only_when_pip_does_not_name_it():
    assert (placed(7, level=4).strand, placed(7, level=5).strand) == ("order", "numerals")


def test_nothing_is_asked_above_a_range_that_is_missed():
    aim = Aim(Range("order", 5), missed=frozenset({Range("order", 5), Range("counting", 5)}))
    assert not any(aim.suits("counting", 8, Random(seed)) for seed in range(50))
    assert 5 < sum(aim.suits("counting", 4, Random(seed)) for seed in range(50)) < 25


def test_hear_comes_once_a_session_when_only_questions_are_missed_and_then_pip_asks_by_sight():
    pupil = Pupil(Random(0), veteran()).play(replace(KNOWS_ALL, slip=0), 6)
    assert "hear" not in {one.skill for one in pupil.tries}
    table = play_until(new_table(Setup(), learner=veteran()), lambda one: asks(one) == "find")
    table = tap(table.with_learner(0, replace(table.learners[0], spoken_misses=1)), wrong(table))
    table = play_until(table, lambda one: asks(one) == "hear")
    table = tap(table, wrong(table))
    assert screen_of(table).lit == (right(table),)
    table, asked = tap(table, right(table)), set()
    play_until(table, lambda one: asked.add(asks(one)) or one.pace.rounds == 4)
    assert not asked & {"hear", "find"}


def test_who_is_winning_shows_plain_cards():
    table = play_until(new_table(Setup()), lambda one: asks(one) == "winning")
    assert {spot.art for seat in screen_of(table).main for spot in seat.spots} <= {"plain", ""}
