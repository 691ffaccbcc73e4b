import json

import pytest

from tests.browser.tables import drawing, holding, table_of
from tests.browser.tablet import BARE_FELT
from tests.support.staging import BLANK, table_asking

BROKEN_CLIPS = {"fail": lambda route: route.abort(), "hang": lambda route: None}


def pips_turn():
    return table_of(BLANK, BLANK, turn=1, deck="5 Q Q")


def is_childs_turn(table):
    return table["wait"] == "draw"


@pytest.mark.everyday
def test_pip_plays_his_turn_by_himself_and_says_every_line(tablet):
    tablet.speak_quickly()
    tablet.show(holding("Q", deck="5 Q Q"))
    tablet.tap("garbage")
    tablet.until_table(is_childs_turn)
    lines = tablet.page.evaluate("seen.lines.slice(1).flat()")
    tablet.until(lambda: tablet.played[-len(lines) :] == lines)
    assert len(lines) >= 5


def test_with_the_sound_off_play_goes_on_in_silence_and_a_reload_keeps_it_so(tablet):
    tablet.freeze()
    tablet.show(holding("Q"))
    tablet.press("[data-sound]")
    tablet.page.reload()
    assert tablet.page.get_attribute("[data-sound]", "aria-pressed") == "false"
    tablet.tap("garbage")
    tablet.until_table(is_childs_turn, ticking=1)
    assert tablet.played == []


@pytest.mark.parametrize("fault", BROKEN_CLIPS)
def test_play_goes_on_when_clips_do_not_play(tablet, fault):
    tablet.freeze()
    tablet.page.route("**/*.mp3", BROKEN_CLIPS[fault])
    tablet.show(pips_turn())
    tablet.until_table(is_childs_turn, ticking=1)
    assert tablet.tap("deck")["wait"] == "place"
    assert tablet.played == []


def test_a_numeral_that_can_only_be_heard_is_skipped_with_the_sound_off(still, site):
    still.show(table_asking("find"))
    still.until_table(lambda table: table.get("ask") != "find", ticking=1)
    assert site.rows("SELECT * FROM tries") == []


def test_a_numeral_that_can_only_be_heard_is_skipped_when_clips_fail(tablet, site):
    tablet.freeze()
    tablet.page.route("**/*.mp3", BROKEN_CLIPS["fail"])
    tablet.show(table_asking("find"))
    tablet.press("[data-repeat]")
    tablet.until_table(lambda table: table.get("ask") != "find", ticking=1)
    assert site.rows("SELECT * FROM tries") == []


def test_when_the_browser_refuses_sound_a_touch_makes_pip_ask_again(tablet):
    tablet.page.add_init_script("""
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = () => Promise.reject({ name: "NotAllowedError" });
      addEventListener("pointerdown", () => (HTMLMediaElement.prototype.play = play), true);""")
    asked = tablet.sit_at(table_asking("find"))
    tablet.touch(BARE_FELT)
    tablet.until(lambda: tablet.played[-1:] == asked["say"].split()[-1:])
    assert tablet.table["step"] == asked["step"]


def test_pip_reminds_a_waiting_child_three_times_and_no_more(tablet):
    tablet.freeze()
    table = tablet.show(drawing())
    (reminder,) = (cue["clip"] for cue in json.loads(table["reminder"]))
    tablet.until(lambda: tablet.page.evaluate("seen.asked.length") > 1, ticking=1)
    tablet.pass_time(150)
    asked = tablet.page.evaluate("seen.asked")
    assert asked == [*table["say"].split(), *[reminder] * 3]


def test_a_clip_that_is_said_again_is_not_fetched_again(tablet):
    fetched = []
    tablet.page.on("request", lambda request: fetched.append(request.url))
    tablet.speak_quickly()
    last = tablet.sit_at(drawing())["say"].split()[-1]
    tablet.until(lambda: last in tablet.played)
    tablet.press("[data-repeat]")
    tablet.until(lambda: tablet.played.count(last) == 2)
    assert sum(url.endswith(last) for url in fetched) == 1
