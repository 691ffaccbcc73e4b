"""Each kind of touch does what the child meant, once. The page's clock is frozen, so that how
quick a touch is does not depend on the machine."""

import pytest

from tests.browser.tables import (
    drawing,
    enrol,
    flipping,
    holding,
    holding_a_face,
    outcomes,
    table_of,
    tile,
)
from tests.browser.tablet import BARE_FELT, button, wrong_taps
from tests.support.staging import BLANK, table_asking


@pytest.fixture
def tablet(still):
    return still


@pytest.fixture
def sent(tablet):
    """Gives the taps that the page has posted so far."""
    tablet.page.add_init_script("""window.sent = [];
      addEventListener("htmx:beforeSend", ({ detail }) => {
        const { tap, child } = detail.requestConfig.parameters;
        sent.push(tap ?? child ?? "away");
      });""")
    return lambda: tablet.page.evaluate("sent")


def spot(tablet, number):
    return tablet.centre(button(f"spot:{number}"))


@pytest.mark.everyday
def test_a_touch_that_slides_off_counts_where_it_began(tablet, sent):
    tablet.sit_at(holding("7"))
    tablet.slide(spot(tablet, 7), spot(tablet, 8))
    assert sent() == ["spot:7"]


def test_a_touch_that_slides_down_a_picture_picks_it(tablet, sent):
    tablet.page.goto("/")
    x, y = tablet.centre(tile("guest"))
    tablet.slide((x, y), (x, y + 60))
    assert sent() == ["guest"]


def test_a_class_too_big_for_the_screen_scrolls_without_picking(tablet, site, sent):
    enrol(site, *(f"Child {n}" for n in range(70)))
    tablet.page.goto("/")
    tablet.slide((500, 600), (500, 300))
    tablet.until(lambda: tablet.page.evaluate("document.querySelector('.tiles').scrollTop"))
    assert sent() == []


def test_a_long_press_counts_once(tablet, sent):
    table = tablet.sit_at(holding("7"))
    tablet.fingers("Start", {0: spot(tablet, 7)})
    tablet.page.wait_for_timeout(1200)  # The browser's own long press keeps real time.
    tablet.pass_time(6)
    tablet.fingers("End", {})
    tablet.after(table)
    assert sent() == ["spot:7"]


def test_a_finger_left_lying_on_a_spot_is_no_tap(tablet, sent):
    tablet.sit_at(holding("7"))
    tablet.fingers("Start", {0: spot(tablet, 9)})
    tablet.pass_time(10)
    tablet.fingers("End", {})
    assert sent() == []


@pytest.mark.parametrize("tap", ["spot:7", "spot:9", "spot:1"], ids=["right", "wrong", "counting"])
def test_a_double_tap_counts_once(tablet, sent, tap):
    tablet.sit_at(holding("7"))
    point = tablet.centre(button(tap))
    tablet.tap(tap)
    tablet.pass_time(0.25)
    tablet.touch(point)
    assert sent() == [tap]


def test_a_double_tap_does_not_skip_what_pip_says_next(tablet, sent):
    tablet.sit_at(holding("Q"))
    point = tablet.centre(button("garbage"))
    assert tablet.tap("garbage")["wait"] == "watch"
    tablet.pass_time(0.25)
    tablet.touch(point)
    assert sent() == ["garbage"]


def test_a_second_touch_on_ones_picture_does_not_skip_the_first_lesson(tablet, sent):
    tablet.page.goto("/")
    point = tablet.centre(tile("guest"))
    tablet.touch(point)
    tablet.until(lambda: tablet.table)
    tablet.pass_time(1)
    tablet.touch(point)
    assert sent() == ["guest"]


def test_a_double_tap_enlarges_a_board_and_flips_nothing(tablet, sent):
    tablet.sit_at(flipping(8))
    tablet.press(button("flip:1:4"))
    tablet.pass_time(0.25)
    tablet.press(button("flip:1:1"))
    assert tablet.sees(".zoomed")
    assert sent() == []


def test_two_hands_at_once_make_one_tap(tablet, sent):
    table = tablet.sit_at(holding("7"))
    left, right = {0: spot(tablet, 1)}, {1: spot(tablet, 9)}
    tablet.fingers("Start", left | right)
    tablet.pass_time(0.1)
    tablet.fingers("End", left)
    tablet.after(table)
    tablet.fingers("End", {})
    assert sent() == ["spot:1"]


def test_two_hands_on_the_picker_ask_about_one_child(tablet, site):
    ada, ben = enrol(site, "Ada", "Ben", class_name="Robins")
    tablet.page.goto("/")
    left, right = {0: tablet.centre(tile(ada))}, {1: tablet.centre(tile(ben))}
    tablet.fingers("Start", left | right)
    tablet.pass_time(0.1)
    tablet.fingers("End", left)
    tablet.fingers("End", {})
    assert tablet.page.inner_text("#check .name") == "Ada"


@pytest.mark.parametrize("radius", [12, 90], ids=["fingertip", "palm"])
def test_a_tap_counts_beside_a_resting_hand_and_the_hand_never_does(tablet, sent, radius):
    table = tablet.sit_at(holding("7"))
    resting, tapping = {0: spot(tablet, 10)}, {1: spot(tablet, 7)}
    tablet.fingers("Start", resting, radius)
    tablet.pass_time(0.5)
    tablet.fingers("Start", tapping)
    tablet.fingers("End", tapping)
    tablet.after(table)
    tablet.ready()
    tablet.fingers("End", {})
    assert sent() == ["spot:7"]


@pytest.mark.everyday
def test_a_thumb_on_a_spot_is_no_tap_while_the_other_hand_counts(tablet, sent):
    tablet.sit_at(holding_a_face("things", 2))
    thumb = {0: spot(tablet, 10)}
    tablet.fingers("Start", thumb)
    for name in "12":
        counting = {1: tablet.centre(f'[data-thing="{name}"]')}
        tablet.fingers("Start", thumb | counting)
        tablet.fingers("End", counting)
    tablet.fingers("End", {})
    assert (tablet.page.locator(".marked").count(), sent()) == (2, [])


def test_a_thumb_that_lifts_in_the_middle_of_a_tap_leaves_the_tap_to_count(tablet, sent):
    tablet.sit_at(holding("7"))
    thumb, tapping = {0: spot(tablet, 10)}, {1: spot(tablet, 7)}
    tablet.fingers("Start", thumb)
    tablet.pass_time(2)
    tablet.fingers("Start", thumb | tapping)
    tablet.fingers("End", thumb)
    tablet.fingers("End", {})
    assert sent() == ["spot:7"]


def test_a_flat_finger_is_no_palm(tablet, sent):
    tablet.sit_at(holding("7"))
    tablet.fingers("Start", {0: spot(tablet, 7)}, radius=65)
    tablet.fingers("End", {})
    assert sent() == ["spot:7"]


def test_a_palm_that_brushes_a_spot_is_no_tap(tablet, sent):
    tablet.sit_at(holding("7"))
    tablet.fingers("Start", {0: spot(tablet, 10)}, radius=90)
    tablet.fingers("End", {})
    assert sent() == []


@pytest.mark.parametrize(("card", "place"), [("7", "spot:7"), ("Q", "garbage")])
def test_dragging_the_card_taps_where_it_is_let_go(new_tablet, card, place):
    tablet = new_tablet(moving=True)
    table = tablet.sit_at(holding(card))
    assert table["right"] == [place]
    tablet.slide(tablet.centre(".hand"), tablet.centre(button(place)))
    assert tablet.after(table)["hand"] != card


def test_a_card_can_be_dragged_by_one_of_its_things_and_a_slide_only_counts_it(tablet, sent):
    tablet.sit_at(holding_a_face("things", 4))
    x, y = tablet.centre('[data-thing="4"]')
    tablet.slide((x, y), (x + 90, y))
    assert (tablet.page.locator(".marked").count(), sent()) == (1, [])
    tablet.slide((x, y), spot(tablet, 4))
    assert sent() == ["spot:4"]


def test_a_card_let_go_over_nothing_returns_to_the_hand(tablet, sent):
    tablet.sit_at(holding("7"))
    home = tablet.centre(".hand .card")
    tablet.slide(home, BARE_FELT)
    assert tablet.centre(".hand .card") == home
    assert sent() == []


@pytest.mark.everyday
def test_counting_faster_than_the_network_loses_no_touch(tablet, site, sent):
    tablet.sit_at(holding("3", level=4))
    held = []
    tablet.page.route("**/play/*", lambda route: route.continue_() if held else held.append(route))
    for number in (1, 2, 2, 3, 4):
        tablet.touch(spot(tablet, number))
        tablet.pass_time(0.2)
    tablet.until(lambda: held)[0].continue_()
    tablet.until_table(lambda table: table["hand"] != "3")
    assert sent() == ["spot:1", "spot:2", "spot:3"]
    assert outcomes(site) == ["counted"]


def test_a_counting_finger_that_is_down_as_the_table_changes_still_counts(tablet, site):
    table = tablet.sit_at(holding("2", level=4))
    held = []
    tablet.page.route("**/play/*", lambda route: route.continue_() if held else held.append(route))
    tablet.touch(spot(tablet, 1))
    tablet.fingers("Start", {0: spot(tablet, 2)})
    tablet.until(lambda: held)[0].continue_()
    table = tablet.after(table)
    tablet.fingers("End", {})
    tablet.after(table)
    assert outcomes(site) == ["counted"]


def test_the_missing_numbers_can_be_tapped_in_quick_succession(tablet, sent):
    needed = tablet.sit_at(table_asking("need"))["right"]
    assert len(needed) > 1
    for number in needed:
        tablet.press(f'.answer[value="{number}"]')
        tablet.pass_time(0.1)
    tablet.until_table(lambda table: table["wait"] == "watch")
    assert sent() == needed


def test_a_touch_that_began_before_a_question_was_asked_never_answers_it(tablet, sent):
    table = tablet.show(table_asking("row"))
    answer = tablet.centre(button(table["right"][0]))
    tablet.pass_time(0.7)
    tablet.touch(answer)
    tablet.fingers("Start", {0: answer})
    tablet.ready()
    tablet.fingers("End", {})
    assert sent() == []


def test_asking_pip_to_repeat_does_not_open_the_answers_early(tablet):
    tablet.show(table_asking("row"))
    tablet.press("[data-repeat]")
    tablet.pass_time(1)
    assert tablet.table["busy"]


def test_whenever_the_table_is_not_busy_a_touch_is_taken(tablet, sent):
    tablet.show(drawing("7 Q Q"))
    taps = ["deck", "spot:1", "spot:1", "spot:2", "spot:2", "spot:9", "spot:9", "spot:7"]
    for tap in taps:
        tablet.until_table(lambda table: not table["busy"], ticking=0.1)
        tablet.tap(tap)
    assert sent() == taps


def test_the_table_is_busy_until_its_tap_is_answered(tablet):
    table = tablet.sit_at(holding("7"))
    tablet.page.route("**/play/*", lambda route: None)
    tablet.press(button(wrong_taps(table)[0]))
    tablet.pass_time(2)
    assert tablet.table["busy"]


def test_the_table_is_busy_until_the_boards_have_changed_places(new_tablet):
    tablet = new_tablet(moving=True)
    tablet.freeze()
    tablet.show(table_of(BLANK, BLANK, BLANK, hand="Q"))
    tablet.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    assert tablet.tap("garbage")["wait"] == "draw"
    tablet.pass_time(1)
    assert tablet.table["busy"]
    tablet.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert tablet.tap("deck")["wait"] == "place"
