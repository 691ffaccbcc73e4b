import pytest
from playwright.sync_api import expect

from kidsgarbage.activities.garbage.questions import QUESTIONS
from tests.browser.tables import ALL_BUT_7, SOME, flipping, outcomes, table_of
from tests.browser.tablet import button, wrong_taps
from tests.support.staging import table_asking

VALUES = "(buttons) => buttons.map((button) => button.value)"


def test_three_players_play_a_round_with_a_flip(still):
    still.show(table_of(ALL_BUT_7, ALL_BUT_7, SOME, deck="K Q 2 Q 7 Q Q Q", kings="flip"))
    still.tap("deck")
    assert still.tap("flip:1:2")["turn"] == "1"
    expect(still.page.locator('[data-seat="1"] [data-spot="2"]')).to_have_attribute(
        "data-card", "down"
    )
    expect(still.page.locator(".main [data-seat]")).to_have_attribute("data-seat", "1")
    assert still.finish_round()["winners"] == "0"


def test_among_eight_players_a_touch_enlarges_a_board_and_the_next_flips(still):
    table = still.sit_at(flipping(8))
    still.press(button("flip:6:9"))
    expect(still.page.locator(".zoomed")).to_have_attribute("data-seat", "6")
    assert still.table["step"] == table["step"]
    still.tap("flip:6:4")
    cards = still.page.locator('[data-seat="6"] [data-card]:not([data-card=down])')
    assert cards.evaluate_all("(spots) => spots.map((spot) => spot.dataset.card)") == ["1", "9"]


def test_a_solo_round_is_timed_and_the_clock_stops_at_the_end(still, site):
    still.show(table_of(ALL_BUT_7, deck="7", timer="on"))
    clock = still.page.locator("[data-seconds]")
    still.pass_time(5)
    expect(clock).to_have_text("0:05")
    site.clock.now += 12
    assert still.finish_round()["winners"] == "0"
    still.pass_time(5)
    expect(clock).to_have_text("0:12")


def test_the_end_of_a_countdown_crowns_a_champion_and_a_new_one_can_begin(new_tablet):
    tablet = new_tablet(moving=True)
    tablet.mute()
    tablet.freeze()
    tablet.show(table_of("?", "? ? ?", deck="1 Q Q", format="countdown"))
    tablet.play_until(lambda table: "celebrates" in table)
    assert tablet.sees('[data-seat="0"] .trophy')
    assert tablet.page.locator(".confetti").count()
    assert tablet.finish_round()["champion"] == "0"
    assert tablet.tap("next")["wait"] != "round-over"


@pytest.mark.parametrize("question", [name for name in QUESTIONS if QUESTIONS[name].scored])
def test_a_question_is_answered_wrongly_and_then_rightly(tablet, site, question):
    tablet.speak_quickly()
    asked = tablet.show(table_asking(question))
    hinted = tablet.tap(wrong_taps(asked)[0])
    assert (hinted["ask"], hinted["progress"]) == (question, "missed")
    tablet.until(lambda: hinted["say"].split()[0] in tablet.played)
    tablet.play_until(lambda table: table["wait"] == "watch")
    assert site.rows("SELECT skill FROM tries") == [(question,)]
    assert outcomes(site) == ["missed"]


@pytest.mark.everyday
def test_no_to_a_tie_lights_yes_and_not_itself(still):
    still.show(table_asking("tie"))
    assert still.tap("answer:no")["caption"].startswith("It can!")
    assert still.page.locator(".told, .lit, .found").evaluate_all(VALUES) == ["answer:yes"]
    assert still.tap("answer:yes")["wait"] == "watch"


def test_a_wrong_row_is_pointed_at_and_never_glows(still):
    asked = still.show(table_asking("row"))
    still.tap(wrong_taps(asked)[0])
    assert still.page.locator(".pointed").evaluate_all(VALUES) == wrong_taps(asked)
    assert not still.sees(".lit, .told")


def test_the_face_down_cards_answer_what_is_still_needed(still, site):
    table = still.sit_at(table_asking("need"))
    for needed in table["right"]:
        still.press(f'.main [data-spot="{needed.removeprefix("answer:")}"]')
        table = still.after(table)
    assert table["wait"] == "watch"
    assert site.rows("SELECT outcome, helped FROM tries") == [("right", 1)]


@pytest.mark.parametrize("part", [".face", ".spots"])
def test_a_players_face_or_board_answers_who_is_winning(still, site, part):
    table = still.sit_at(table_asking("winning"))
    still.press(f'[data-seat="1"] {part}')
    still.after(table)
    assert site.rows("SELECT taps FROM tries") == [("answer:seat-1",)]


@pytest.mark.parametrize("thing", [".deck", ".hand", ".aside .board"])
def test_touching_what_is_no_choice_again_and_again_lights_the_answer(still, thing):
    still.sit_at(table_of(SOME, SOME, hand="7"))
    for touches in range(1, 5):
        table = still.ready()
        still.press(thing)
        if touches >= 3:
            still.after(table)
        still.pass_time(1)
    assert still.table["lit"] == "spot:7"
