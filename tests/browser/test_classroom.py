import pytest
from playwright.sync_api import expect

from kidsgarbage.speech.sentences import Line, Who
from kidsgarbage.web.play.cues import page_speech
from kidsgarbage.web.play.page import IDLE_IN_A_CLASS
from tests.browser.tables import SOME, enrol, table_of, tile
from tests.browser.tablet import button

YES, NO = "#check .yes", "#check .no"


@pytest.fixture
def ada(site):
    return enrol(site, "Ada", "Ben", class_name="Robins")[0]


@pytest.fixture
def playing(still, ada):
    """Ada's tablet, waiting for her first move."""
    still.page.goto("/")
    still.press(tile(ada))
    still.pass_time(1)
    still.press(YES)
    still.play_until(lambda table: table["wait"] == "draw")
    still.ready()
    return still


def open_sessions(site):
    return site.rows("SELECT child_id FROM sessions WHERE is_open")


def expect_goodbye_and_then_the_picker(tablet):
    tablet.until(lambda: tablet.sees(".goodbye"), ticking=1)
    tablet.until(lambda: tablet.sees(".picker"), ticking=1)


def test_pip_asks_whether_the_pick_is_right_and_only_yes_starts_a_game(tablet, site, ada):
    tablet.page.goto("/")
    tablet.press(tile(ada + 1))
    ((animal,),) = site.rows("SELECT animal FROM children WHERE id = ?", ada + 1)
    expect(tablet.page.get_by_role("dialog")).to_contain_text(f"Are you {animal.title()}?")
    with site.app.app_context():
        question = page_speech(["en"], (Line("is-it-you", seat=0),), players=[Who(animal)]).say[0]
    tablet.until(lambda: question["clip"] in tablet.played)
    tablet.press(NO)
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    assert open_sessions(site) == []

    tablet.press(tile(ada))
    tablet.press(YES)
    tablet.page.wait_for_selector("#table")
    assert open_sessions(site) == [(ada,)]


def test_a_child_at_a_shared_table_can_choose_to_play_with_pip_instead(still, site):
    shared = site.stage(table_of(SOME, SOME, SOME))
    still.page.goto("/")
    still.press(tile(1))
    still.pass_time(1)
    still.press("#check [name=alone]")
    assert still.page.get_attribute("#table", "action") == shared
    assert still.page.locator("[data-seat].child").count() == 1


@pytest.mark.usefixtures("ada")
@pytest.mark.everyday
def test_a_guest_is_never_asked(still, site):
    with site.folder.play.write() as db:
        db.execute("UPDATE classes SET hides_guest = FALSE")
    still.page.goto("/")
    still.press(tile("guest"))
    expect(still.page.locator("#table")).to_be_visible()


def test_everyone_finish_reaches_an_idle_tablet(playing, new_tablet, site):
    teacher = new_tablet()
    teacher.unlock("/grownups/classes/2/live")
    teacher.page.get_by_role("button", name="End play for everyone").tap()
    expect(teacher.page.get_by_role("status")).to_contain_text("goodbye")
    expect_goodbye_and_then_the_picker(playing)
    assert site.rows("SELECT count(*) FROM activities") == [(1,)]


def test_a_deleted_childs_idle_tablet_says_goodbye(playing, visitor, ada):
    visitor.read(f"/grownups/children/{ada}/edit")
    visitor.submit("form[action$='/delete']", sure="on")
    expect_goodbye_and_then_the_picker(playing)
    assert not playing.sees(tile(ada))


def test_at_the_turn_limit_pip_says_goodbye_and_shows_the_picker(playing, visitor, site, ada):
    visitor.read("/grownups/classes/2/edit")
    visitor.submit("form[action$='/edit']", rounds="1")
    (cookie,) = (one for one in playing.page.context.cookies() if "kidsgarbage" in one["name"])
    visitor.client.set_cookie(cookie["name"], cookie["value"])  # The same tablet, but quicker.
    visitor.pick(ada)
    visitor.finish_round()
    playing.page.reload()
    assert playing.table["wait"] == "round-over"
    expect_goodbye_and_then_the_picker(playing)
    assert open_sessions(site) == []


def test_a_tablet_left_alone_returns_to_the_picker(playing, site):
    playing.page.clock.fast_forward((IDLE_IN_A_CLASS - 20) * 1000)
    assert not playing.sees(".picker")
    playing.pass_time(30)
    expect(playing.page.locator(".picker")).to_be_visible()
    assert open_sessions(site) == []


def test_the_touch_that_wakes_a_tablet_makes_no_move_for_the_child_before(playing, site):
    before = site.rows("SELECT state FROM activities")
    now = playing.page.evaluate("Date.now()") / 1000
    playing.page.clock.set_system_time(now + IDLE_IN_A_CLASS + 1)
    playing.press(button("deck"))
    expect(playing.page.locator(".picker")).to_be_visible()
    assert site.rows("SELECT state FROM activities") == before
