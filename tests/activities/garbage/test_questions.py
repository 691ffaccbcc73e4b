from dataclasses import replace
from random import Random

import pytest

from kidsgarbage.activities.garbage.director import is_offered, take
from kidsgarbage.activities.garbage.questions import QUESTIONS
from kidsgarbage.activities.garbage.questions.question import Premise
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.game.rules import Rules
from kidsgarbage.game.view import View
from kidsgarbage.learning.levels import LEVELS
from kidsgarbage.pieces.taps import Button, NumberTap
from tests.support.staging import (
    asks,
    caption,
    new_table,
    play_until,
    sent,
    table_asking,
    tap,
    veteran,
    wait,
    written,
)

SCORED = [question.id for question in QUESTIONS.values() if question.strand]
WITH_PICTURES_OF_THEIR_OWN = {
    "give",
    "prize",
    "more",
    "match",
    "hear",
    "pips-count",
    "count-for-pip",
}


def wrong_tap(table):
    task = table.awaited
    return [c for c in task.choices if c not in (*task.answers, *task.harmless, NumberTap(1))][-1]


def asking_until(wanted, **rules):
    table = new_table(Setup(rules=Rules(**rules), questions="lots"), learner=veteran(4))
    return play_until(table, lambda t: wait(t) == "answer" and wanted(t.awaited), 20_000)


@pytest.mark.parametrize("question", SCORED)
def test_each_question_has_three_hints_and_the_child_still_taps_the_answer(question):
    table = table_asking(question)
    hinted = [tap(table, *[wrong_tap(table)] * times) for times in (1, 2, 3)]
    assert len({caption(each) for each in (table, *hinted)}) == 4
    the_way = screen_of(hinted[1])
    counts = any(line.key == "count" and line.lights for line in the_way.say)
    assert counts or (table.awaited.options and any(line.n for line in the_way.say))
    assert [screen_of(each).lit for each in hinted] == [(), (), table.awaited.answers]
    *most, last = table.awaited.answers
    taken = take(tap(hinted[2], *most), sent(last))
    assert (taken.tried.outcome, taken.tried.hints, taken.tried.solved) == ("missed", 3, True)
    assert (wait(taken.state), taken.state.match) == ("watch", table.match)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_row_hides_the_labels_and_the_dots_and_from_level_four_the_number(level):
    table = table_asking("row", level)
    screen = screen_of(table)
    assert not any(spot.labelled for spot in screen.seats[0].spots)
    assert screen.hand.art == f"numeral-{table.view.hand}"
    assert (screen_of(table).reminder[0].n is None) == (level == 4)


def test_find_never_shows_its_numeral_in_the_caption():
    table = asking_until(lambda task: task.skill == "find")
    assert screen_of(table).reminder[0].n == table.awaited.number
    assert not any(letter.isdigit() for letter in caption(table))


def test_find_is_skipped_without_a_try_when_the_sound_goes_off():
    table = table_asking("find")
    assert not is_offered(table, sent("next"))
    taken = take(table, sent("next", sound=False))
    assert (taken.tried, wait(taken.state)) == (None, "watch")
    assert not is_offered(table_asking("row"), sent("next", sound=False))


def test_need_takes_one_tap_for_each_number_and_a_wild_jacks_spot_is_not_wrong():
    table = asking_until(lambda task: task.harmless, jacks="wild", kings="garbage")
    task = table.awaited
    held = tap(table, task.harmless[0])
    assert caption(held).startswith("Your wild card is holding that one.")
    begun = tap(held, task.answers[0])
    assert screen_of(begun).right == task.answers[1:]
    assert take(tap(begun, *task.answers[1:-1]), sent(task.answers[-1])).tried.outcome == "right"


def test_how_do_you_know_comes_the_first_time_after_a_miss_and_now_and_then():
    def follows(table, *taps):
        return asks(tap(table, *taps, *table.awaited.answers, "next")) == "how-know"

    first = table_asking("winning")
    later = [replace(first.having_taught(0, "how-know"), step=step) for step in range(40)]
    assert follows(first)
    assert all(follows(table, wrong_tap(table)) for table in later)
    assert 3 < sum(map(follows, later)) < 20


def test_the_child_counts_both_boards_and_pip_counts_for_them_only_as_a_hint():
    table = table_asking("how-know")
    showing = tuple(f"{seat}:{spot}" for seat in (0, 1) for spot in table.view.showing(seat))
    assert screen_of(table).things == showing
    done, hinted = (screen_of(tap(table, value)).say for value in ("answer:yes", "stray"))
    assert [line.key for line in done].count("count") == 0
    assert tuple(light for line in hinted for light in line.lights) == showing


@pytest.mark.parametrize(
    ("question", "spots"), [("how-many", "showing"), ("make-ten", "face_down")]
)
def test_a_board_is_counted_by_touch_with_no_numeral_to_mislead(question, spots):
    table = table_asking(question)
    screen = screen_of(table)
    assert screen.things == tuple(f"0:{spot}" for spot in getattr(table.view, spots)(0))
    assert {spot.art for spot in screen.seats[0].spots} == {"plain", ""}
    tries = (take(table, sent(*screen.right, touched=t)).tried for t in ((), screen.things))
    assert [tried.is_evidence for tried in tries] == [True, not screen.counts_along]


@pytest.mark.parametrize("question", sorted(QUESTIONS.keys() - WITH_PICTURES_OF_THEIR_OWN))
def test_a_board_stays_in_sight(question):
    assert screen_of(table_asking(question)).main


def test_winning_with_three_players_offers_each_of_them_and_the_same():
    task = table_asking("winning", seats=("child", "gentle", "fair")).awaited
    assert written(task.choices) == (
        "answer:seat-0",
        "answer:seat-1",
        "answer:seat-2",
        "answer:same",
    )


@pytest.mark.parametrize("answer", ["answer:yes", "answer:no"])
@pytest.mark.parametrize(
    ("ending", "how"), [("last-turn", "last turn"), ("reveal", "hiding cards")]
)
def test_either_answer_about_a_tie_leads_the_child_to_touch_the_spots_to_fill(answer, ending, how):
    table = table_asking("tie", ending=ending)
    showing = tap(table, *dict.fromkeys((answer, "answer:yes")), "next")
    chaser = 1 - table.view.finished[0]
    assert asks(showing) == "tie-how"
    assert screen_of(showing).things == tuple(f"{chaser}:{n}" for n in table.view.face_down(chaser))
    assert how in caption(tap(showing, "answer:yes"))


def test_no_to_a_tie_is_not_cheered_and_is_led_to_yes():
    screen = screen_of(tap(table_asking("tie"), "answer:no"))
    assert (screen.look.mood, screen.lit, screen.found) == ("kind", (Button.YES,), ())


def test_the_reminder_for_need_moves_on_to_the_next_number():
    table = table_asking("need")
    first, second, *_ = table.awaited.answers
    screen = screen_of(tap(table, wrong_tap(table), wrong_tap(table), first))
    assert (screen.reminder[-1].key, screen.reminder[-1].n) == ("need-this", second.number)
    assert (screen.found, screen.lit) == ((first,), ())


def test_touching_a_face_down_card_answers_need_but_is_no_evidence():
    table = table_asking("need")
    spots = screen_of(table).seats[0].spots
    assert tuple(spot.tap for spot in spots if spot.card == "down") == table.awaited.answers
    on_strip, on_board = (take(table, sent(table.awaited.answers[0], on_board=b)) for b in (0, 1))
    assert (on_strip.tried.is_evidence, on_board.tried.is_evidence) == (True, False)


@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_a_question_can_be_built_and_worded_with_no_game(question):
    view = View(Rules(), ((1, 2, *[None] * 8), (1, *[None] * 9)), 1, None, None, (0,), False)
    premise = Premise(view, 0, LEVELS[4], 8, 7, thing="duck", kinds=("duck", "swan"))
    task = question.build(premise, Random(0))
    assert set() < set(task.answers) <= set(task.choices)
    assert question.ask(task, view)
    assert question.tell(task, view)


def test_in_a_countdown_tie_asks_about_the_round():
    assert "this round" in caption(table_asking("tie", format="countdown"))


def test_bigger_is_asked_about_the_cards_drawn_for_dealer():
    setup = Setup(rules=Rules(dealer="draw"))
    tables = [new_table(setup, seed, veteran(3)) for seed in range(10)]
    asked = [(table, tap(table, "next").awaited) for table in tables]
    assert any(task for _, task in asked)
    for table, task in asked:
        drawn = {NumberTap(card) for _, card in table.match.dealer_draws[0]}
        assert task is None or set(task.choices) == drawn
