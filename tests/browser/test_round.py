from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kidsgarbage.activities.kinds import SCORED
from kidsgarbage.learning.learner import Learner
from tests.browser.tables import drawing, enrol, holding, outcomes, tile
from tests.browser.tablet import Tablet, wrong_taps
from tests.support.visitor import Page


def skill_of(table):
    """What the summary files the awaited tap under, if it scores it."""
    if table["wait"] == "place" and table["right"] == [f"spot:{table['hand']}"]:
        return "place"
    if table["wait"] == "place" and table["hand"].isdigit():
        return "spare"
    return table["ask"] if table.get("ask") in SCORED else None


def test_a_first_round_from_the_picker_gives_a_summary_with_the_exact_counts(new_tablet, site):
    (child,) = enrol(site, "Ada", learner=Learner())
    tablet = new_tablet(paired=False)
    tablet.speak_quickly()
    tablet.page.goto(site.link)
    tablet.press(tile(child))
    asked, missed = Counter(), Counter()
    table = tablet.until(lambda: tablet.table)
    while table["wait"] != "round-over":
        if (skill := skill_of(table)) and table["progress"] == "fresh":
            asked[skill] += 1
            if skill == "place" and asked[skill] == 2:
                missed[skill] += 1
                tablet.tap(wrong_taps(table)[0])
        table = tablet.play_one(table)

    tablet.press("[data-home]")
    tablet.page.get_by_role("link", name="Grown-ups").tap()
    tablet.unlock()
    tablet.page.get_by_role("link", name="Latest summary").tap()
    tablet.page.get_by_text("and detailed results").tap()
    tablet.page.wait_for_selector("[data-skill]")
    summary = Page(200, {}, tablet.page.content().encode())
    assert missed
    assert set(asked) > {"place"}
    assert summary.skills == {skill: (n - missed[skill], n) for skill, n in asked.items()}


@pytest.mark.parametrize(("moving", "flights"), [(True, 3), (False, 0)])
def test_cards_fly_unless_motion_is_reduced(new_tablet, moving, flights):
    tablet = new_tablet(moving=moving)
    tablet.show(drawing("7"))
    tablet.tap("deck")
    tablet.tap("spot:7")
    assert tablet.page.evaluate("seen.flights") == flights
    expect(tablet.page.locator("#sky > *")).to_have_count(0)


def test_a_reload_and_a_second_tab_keep_the_miss_and_the_hint(tablet, site):
    asked = tablet.show(holding("7"))
    hint = tablet.tap("spot:9")["caption"]
    assert hint != asked["caption"]
    tablet.page.reload()
    assert tablet.table["caption"] == hint

    second = Tablet(tablet.page.context.new_page(), site)
    second.page.goto(tablet.page.url)
    assert second.table["caption"] == hint
    played_on = second.tap("spot:7")
    assert outcomes(site) == ["missed"]
    tablet.until_table(lambda table: table["step"] == played_on["step"])


@pytest.mark.everyday
def test_the_address_follows_the_stage_so_that_a_reload_finds_the_game(still):
    still.page.goto("/")
    still.press(tile("guest"))
    address = still.page.get_attribute("#table", "action")
    assert urlsplit(still.page.evaluate("location.href")).path == address
    still.press("[data-home]")
    still.page.wait_for_selector(".picker")
    assert urlsplit(still.page.evaluate("location.href")).path == "/"


@pytest.mark.everyday
def test_the_first_load_is_at_most_175_kb_without_the_voice(new_tablet, site):
    enrol(site, "Ada", "Ben")
    tablet = new_tablet(paired=False)
    addresses, sizes = {}, {}
    tablet.devtools.send("Network.enable")
    tablet.devtools.on(
        "Network.responseReceived",
        lambda event: addresses.update({event["requestId"]: event["response"]["url"]}),
    )
    tablet.devtools.on(
        "Network.loadingFinished",
        lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}),
    )
    tablet.page.goto(site.link)
    tablet.press(tile("guest"))
    tablet.page.wait_for_selector("#table")
    loaded = [key for key, address in addresses.items() if not address.endswith(".mp3")]
    tablet.until(lambda: set(loaded) <= set(sizes))
    assert 20_000 < sum(sizes[key] for key in loaded) <= 175_000
