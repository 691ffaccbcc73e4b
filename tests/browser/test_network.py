"""Whatever is lost, Pip waits, the page goes on by itself, and each tap counts once."""

import pytest
from playwright.sync_api import expect

from kidsgarbage.speech.sentences import Line, put_into_words
from kidsgarbage.store.faults import READ_ONLY
from tests.browser.tables import enrol, holding, outcomes, table_of, tile
from tests.browser.tablet import button
from tests.support.staging import BLANK

TABLE = "**/play/*"


def lose_request(tablet):
    tablet.page.route(TABLE, lambda route: route.abort())
    return lambda: tablet.page.unroute(TABLE)


def lose_reply(tablet):
    """The server takes the tap, and its answer never arrives."""

    def drop(event):
        failure = {"requestId": event["requestId"], "errorReason": "ConnectionReset"}
        tablet.devtools.send("Fetch.failRequest", failure)

    tablet.devtools.on("Fetch.requestPaused", drop)
    pattern = {"resourceType": "XHR", "requestStage": "Response"}
    tablet.devtools.send("Fetch.enable", {"patterns": [pattern]})
    return lambda: tablet.devtools.send("Fetch.disable")


def hang(tablet):
    hanging = [True]
    tablet.page.route(TABLE, lambda route: None if hanging else route.continue_())
    return hanging.clear


def expect_pip_to_wait(tablet):
    expect(tablet.page.locator("#waiting")).to_be_visible()
    expect(tablet.page.locator("#announcer")).to_contain_text("waiting")
    (clip,) = put_into_words(Line("waiting"), "en").clips
    tablet.until(lambda: any(played.endswith(clip.path) for played in tablet.played))


def expect_one_more_step(tablet, table):
    expect(tablet.page.locator("#waiting")).to_be_hidden()
    assert tablet.ready()["step"] == table["step"] + 1


@pytest.mark.parametrize("fault", [lose_request, lose_reply, hang])
def test_a_tap_survives_bad_wifi(tablet, site, fault):
    table = tablet.sit_at(holding("7"))
    mend = fault(tablet)
    tablet.press(button("spot:9"))
    expect_pip_to_wait(tablet)
    assert tablet.table["busy"]
    mend()
    expect_one_more_step(tablet, table)
    assert outcomes(site) == ["missed"]


def test_pips_turn_goes_on_after_the_server_restarts(tablet, laptop, site):
    tablet.speak_quickly()
    tablet.show(table_of(BLANK, BLANK, hand="Q", deck="5 Q Q"))
    tablet.tap("garbage")
    laptop.stop()
    expect_pip_to_wait(tablet)
    site.restart()
    laptop.start()
    assert tablet.until_table(lambda table: table["wait"] == "draw")["turn"] == "0"
    assert tablet.sees('[data-seat="1"] [data-card="5"]')
    assert not tablet.sees("#waiting")


def test_a_thinking_child_is_not_disturbed_by_a_server_that_is_away(still, laptop, site):
    table = still.sit_at(holding("7"))
    laptop.stop()
    with still.page.expect_event("requestfailed", lambda request: "pulse" in request.url):
        still.pass_time(10)
    assert not still.sees("#waiting")
    still.press(button("spot:7"))
    expect(still.page.locator("#waiting")).to_be_visible()
    laptop.start()
    still.until(lambda: not still.sees("#waiting"), ticking=1)
    expect_one_more_step(still, table)
    assert outcomes(site) == ["right"]


@pytest.mark.everyday
def test_a_pick_whose_reply_is_lost_starts_one_game(tablet, site):
    (child,) = enrol(site, "Ada")
    tablet.page.goto("/")
    mend = lose_reply(tablet)
    tablet.press(tile(child))
    expect(tablet.page.locator("#waiting")).to_be_visible()
    mend()
    tablet.ready()
    assert site.rows("SELECT (SELECT count(*) FROM activities), count(*) FROM sessions") == [(1, 1)]


def test_a_disk_that_cannot_be_written_to_is_named_for_the_grownup(tablet, site):
    def refuse_writes(refusing):
        with site.folder.play.alone() as db:
            db.execute(f"PRAGMA query_only = {refusing}")

    table = tablet.sit_at(holding("7"))
    refuse_writes(True)
    with tablet.page.expect_response(lambda response: response.status == 507):
        tablet.press(button("spot:7"))
    expect(tablet.page.locator("#waiting")).to_contain_text(f"Grown-up: {READ_ONLY}")
    assert tablet.table["hand"] == "7"
    refuse_writes(False)
    expect_one_more_step(tablet, table)
    assert outcomes(site) == ["right"]


def test_a_tablet_that_was_unpaired_is_asked_for_the_code(tablet):
    tablet.sit_at(holding("7"))
    tablet.page.context.clear_cookies()
    tablet.press(button("spot:7"))
    expect(tablet.page.get_by_label("Pairing code")).to_be_visible()
