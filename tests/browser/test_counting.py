"""Counting a card by touch."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kidsgarbage.speech.sentences import Line, put_into_words, total_of
from tests.browser.tables import holding_a_face
from tests.browser.tablet import BARE_FELT
from tests.support.staging import table_asking, veteran

SURE = replace(veteran(5), counted_right=(3,) * 10)
COUNTED = "seen.counted"
SLOW_TO_START = """window.mostStartingAtOnce = 0;
let starting = 0;
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = async function () {
  if (!this.closest("#words")) return play.call(this);
  mostStartingAtOnce = Math.max(mostStartingAtOnce, ++starting);
  await new Promise((resolve) => setTimeout(resolve, 400));
  await play.call(this);
  starting -= 1;
};"""
LIKE_AN_IPAD = """const allowed = new WeakSet();
let [slid, inATap] = [false, false];
addEventListener("pointerdown", () => ([slid, inATap] = [false, false]), true);
addEventListener("touchmove", () => (slid = true), true);
addEventListener("pointerup", () => (inATap = !slid), true);
addEventListener("click", () => setTimeout(() => (inATap = false)), true);
const { play, load } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.load = function () {
  if (inATap) allowed.add(this);
  load.call(this);
};
HTMLMediaElement.prototype.play = function () {
  if (inATap) allowed.add(this);
  return allowed.has(this) ? play.call(this) : Promise.reject({ name: "NotAllowedError" });
};"""


def thing(name):
    return f'[data-thing="{name}"]'


def marked(tablet):
    things = tablet.page.locator("[data-thing][aria-pressed=true]")
    return "".join(things.evaluate_all("(all) => all.map((one) => one.dataset.thing)"))


def shown_numbers(tablet):
    return [text for text in tablet.page.locator(".said").all_text_contents() if text]


def touches(site):
    return site.rows("SELECT touches, helped FROM tries")


@pytest.mark.everyday
def test_each_new_thing_gets_its_word_and_the_touches_go_with_the_next_tap(tablet, site):
    table = tablet.sit_at(holding_a_face("things", 3))
    for name in "1223":
        tablet.press(thing(name))
    tablet.until(lambda: tablet.page.evaluate(COUNTED) == [1, 2, 3])
    assert (marked(tablet), shown_numbers(tablet)) == ("123", ["1", "2", "3"])
    assert tablet.table["step"] == table["step"]
    tablet.tap("spot:3")
    assert touches(site) == [("1 2 3", 1)]


def test_a_fast_finger_does_not_outrun_the_words(tablet):
    tablet.sit_at(holding_a_face("fingers", 10))
    for point in [tablet.centre(thing(name)) for name in range(1, 11)]:
        tablet.touch(point)
    tablet.tap("spot:10")
    assert tablet.page.evaluate(COUNTED) == list(range(1, 11))


def test_a_child_who_is_sure_of_a_number_hears_only_ticks(tablet, site):
    tablet.sit_at(holding_a_face("things", 2, learner=SURE))
    for ticks, name in enumerate("12", 1):
        tablet.press(thing(name))
        tablet.until(lambda ticks=ticks: tablet.page.evaluate(COUNTED) == [0] * ticks)
    tablet.tap("spot:2")
    assert touches(site) == [("1 2", 0)]


def test_with_the_sound_off_a_marked_thing_shows_its_number(still):
    still.sit_at(holding_a_face("things", 3))
    for name in "31":
        still.press(thing(name))
    still.until(lambda: shown_numbers(still) == ["2", "1"])


def test_with_its_clip_missing_a_marked_thing_shows_its_number(tablet):
    tablet.page.route("**/*.mp3", lambda route: route.fulfill(status=404))
    tablet.sit_at(holding_a_face("groups", 3))
    tablet.press(thing(2))
    tablet.until(lambda: shown_numbers(tablet) == ["1"])


def test_a_touch_after_the_last_says_the_total_and_keeps_the_marks(tablet):
    tablet.sit_at(holding_a_face("things", 10))
    for name in (*range(1, 11), 4):
        tablet.press(thing(name))
    total = [clip.path for clip in put_into_words(total_of(10, "duck"), "en").clips[1:]]
    tablet.until(lambda: [clip.split("/", 3)[3] for clip in tablet.played[-2:]] == total)
    assert (marked(tablet), tablet.page.evaluate(COUNTED)) == ("12345678910", list(range(1, 11)))


def test_each_word_waits_until_the_one_before_has_really_begun(tablet):
    tablet.page.add_init_script(SLOW_TO_START)
    tablet.sit_at(holding_a_face("things", 4))
    for name in "1234":
        tablet.press(thing(name))
    tablet.until(lambda: tablet.page.evaluate(COUNTED) == [1, 2, 3, 4])
    assert tablet.page.evaluate("mostStartingAtOnce") == 1


def test_on_an_ipad_the_words_sound_after_a_tap_though_the_first_touch_slid(tablet):
    tablet.page.add_init_script(LIKE_AN_IPAD)
    tablet.sit_at(holding_a_face("things", 3))
    tablet.slide(BARE_FELT, (200, 750))
    tablet.touch(BARE_FELT)
    tablet.press(thing(1))
    tablet.until(lambda: tablet.page.evaluate(COUNTED) == [1])


def test_pips_own_count_shows_each_number_on_its_thing(still):
    still.sit_at(holding_a_face("things", 3))
    still.tap("spot:5")
    still.tap("spot:6")
    still.until(lambda: shown_numbers(still) == ["1", "2", "3"], ticking=0.5)


@pytest.mark.parametrize("learner", [veteran(5), SURE], ids=["with words", "with ticks"])
def test_a_child_who_only_touches_things_is_shown_the_way_and_listed_as_stuck(still, site, learner):
    asked = still.sit_at(holding_a_face("things", 3, learner=learner))
    for name in "123" * 20:
        still.press(thing(name))
        still.pass_time(1)
    still.after(asked)
    stuck = site.visitor().read("/grownups/classes/1/live").text("[data-stuck]")
    assert "Keeps touching other things" in stuck
    assert site.rows("SELECT * FROM tries") == []


def test_once_all_are_counted_pip_says_what_comes_next(tablet):
    tablet.freeze()
    tablet.sit_at(holding_a_face("things", 2))
    for name in "12":
        tablet.press(thing(name))
    (clip,) = put_into_words(Line("now-its-spot"), "en").clips
    tablet.until(lambda: clip.path in tablet.page.evaluate("seen.asked.join()"), ticking=1)


def test_a_slow_count_is_never_taken_for_being_lost(still, site):
    still.sit_at(holding_a_face("things", 10, learner=SURE))
    for name in range(1, 11):
        for _ in range(2):
            still.press(thing(name))
        still.pass_time(9)
    still.tap("spot:10")
    assert site.rows("SELECT outcome, helped, hints FROM tries") == [("right", 0, 0)]


def test_a_child_who_counts_alone_can_start_again_and_so_does_a_miss(still):
    still.sit_at(holding_a_face("things", 2, learner=SURE))
    for name in "122":
        still.press(thing(name))
    assert marked(still) == "12"
    still.pass_time(1)
    still.press(thing(2))
    assert marked(still) == "2"
    still.tap("spot:5")
    assert marked(still) == ""


@pytest.mark.everyday
def test_a_reload_keeps_the_marks_and_the_help_that_they_had(still, site):
    still.sit_at(holding_a_face("things", 4))
    for name in "12":
        still.press(thing(name))
    still.page.reload()
    assert marked(still) == "12"
    for spot in (1, 2, 3, 4):
        still.tap(f"spot:{spot}")
    assert touches(site) == [("1 2", 1)]


def test_a_card_is_counted_by_keyboard(still):
    still.show(holding_a_face("things", 3))
    still.page.focus(thing(1))
    for key in ("Enter", "Tab", "Space"):
        still.page.keyboard.press(key)
    assert marked(still) == "12"
    expect(still.page.locator("#announcer")).to_have_text("2")


@pytest.mark.parametrize(("moving", "hops"), [(True, 1), (False, 0)])
def test_a_touched_thing_hops_unless_motion_is_reduced(new_tablet, moving, hops):
    tablet = new_tablet(moving=moving)
    tablet.sit_at(holding_a_face("things", 3))
    tablet.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    tablet.press(thing(1))
    assert tablet.page.eval_on_selector(".hops", "(one) => one.getAnimations().length") == hops


@pytest.mark.parametrize("looks_again", [False, True])
def test_a_quick_look_hides_and_seeing_it_again_is_help(still, site, looks_again):
    still.show(holding_a_face("look", 4))
    still.pass_time(1.8)
    assert not still.sees("[data-cover]")
    still.pass_time(0.8)
    still.page.reload()
    assert still.sees("[data-cover]")
    if looks_again:
        still.press("[data-cover]")
    still.pass_time(40)
    assert still.sees("[data-cover]") != looks_again
    still.tap("spot:4")
    assert touches(site) == [("", looks_again)]


def test_each_board_is_counted_from_one_and_then_the_check_glows(still):
    table = table_asking("how-know")
    still.sit_at(table)
    for each in still.page.locator("[data-thing]").all():
        assert not still.sees(".done.told")
        each.tap()
    counts = [len(table.view.showing(seat)) for seat in (0, 1)]
    still.until(lambda: shown_numbers(still) == [str(n + 1) for c in counts for n in range(c)])
    assert still.sees(".done.told")


def test_a_faded_prompt_is_spoken_after_five_idle_seconds(tablet):
    tablet.freeze()
    table = tablet.show(holding_a_face("things", 3, learner=replace(SURE, practised={"things": 3})))
    assert "/voice/" not in table["say"]
    tablet.until(lambda: tablet.page.evaluate("seen.asked"))
    tablet.until(lambda: not tablet.sees("body.speaking"), ticking=0.1)
    tablet.pass_time(4)
    assert not tablet.sees("body.speaking")
    assert len(tablet.page.evaluate("seen.asked")) == 1
    tablet.pass_time(1.5)
    assert "/voice/" in tablet.until(lambda: tablet.page.evaluate("seen.asked[1]"))


def test_the_board_stays_where_it_is_whatever_the_hand_holds(still):
    boxes = set()
    for face in ("numeral", "things", "look", "sum"):
        still.show(holding_a_face(face, 7))
        boxes.add(tuple(still.page.locator(".main .spots").bounding_box().values()))
    assert len(boxes) == 1
