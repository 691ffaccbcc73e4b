from collections import Counter

import pytest

from tests.support.staging import BLANK, staged_round, staged_table

MINUTE = 60


def place_a_card(visitor):
    return visitor.tap(visitor.hold_a_number().right[0])


@pytest.mark.parametrize(("gap", "sessions"), [(19 * MINUTE, 1), (20 * MINUTE, 2)])
def test_a_session_ends_after_twenty_minutes_without_a_tap(site, visitor, ada, gap, sessions):
    visitor.pick(ada)
    before = place_a_card(visitor)
    site.clock.now += gap
    assert visitor.tap(before.right[0]).step == before.step + 1
    assert len(visitor.summaries(ada)) == sessions


def test_leaving_ends_the_session_and_keeps_the_game(visitor, ada):
    visitor.pick(ada)
    left = place_a_card(visitor)
    assert visitor.go_home().picker
    assert visitor.pick(ada).step == left.step
    place_a_card(visitor)
    newer, older = (int(path.rpartition("/")[2]) for path in visitor.summaries(ada))
    assert newer > older


def test_a_wrong_pick_leaves_no_session(visitor, ada):
    visitor.pick(ada)
    visitor.go_home()
    assert visitor.summaries(ada) == []


def test_a_forgotten_tab_that_times_out_does_not_end_play_elsewhere(site, visitor, ada):
    forgotten = site.visitor()
    old = forgotten.pick(ada)
    visitor.pick(ada)
    page = place_a_card(visitor)
    token = old.one("[name=csrf_token]")["value"]
    forgotten.post(f"{old.address}/leave", {"csrf_token": token, "idle": "yes", "step": old.step})
    assert visitor.tap(page.right[0]).step == page.step + 1


def test_on_a_shared_tablet_work_never_goes_to_the_child_before(visitor, teacher, ada, ben):
    visitor.pick(ada)
    adas_table = place_a_card(visitor)
    visitor.go_home()
    before = teacher.latest_summary(ada).text("main")
    assert visitor.tap(adas_table.right[0], page=adas_table).table is None
    visitor.pick(ben)
    place_a_card(visitor)
    assert teacher.latest_summary(ada).text("main") == before
    assert teacher.latest_summary(ben).skills["place"] == (1, 1)


def test_a_class_tablet_left_at_a_table_takes_no_tap_from_whoever_comes_next(site, visitor, robins):
    visitor.pick(robins["Cleo"])
    page = visitor.hold_a_number()
    tries = site.rows("SELECT * FROM tries")
    site.clock.now += 20 * MINUTE
    assert visitor.tap(page.right[0]).one("form.goodbye")
    assert site.rows("SELECT * FROM tries") == tries
    assert visitor.pick(robins["Cleo"]).step == page.step


def test_at_a_shared_table_each_try_goes_to_the_child_who_made_it(visitor, ada, ben):
    page = visitor.new_game(ada, "guest", ben, questions="off", spots="5", deck="short")
    placed = Counter()
    while page.wait != "round-over":
        if page.right == [f"spot:{page.table['data-hand']}"]:
            placed[page.table["data-turn"]] += 1
            if page.table["data-turn"] == "2":
                visitor.tap("garbage")
        page = visitor.tap(page.right[0])
    assert visitor.latest_summary(ada).skills["place"] == (placed["0"], placed["0"])
    assert visitor.latest_summary(ben).skills["place"] == (0, placed["2"])


def test_an_old_summary_stays_as_it_was_when_the_child_plays_on(site, visitor, teacher):
    child = teacher.add_child("Ada", level=4)
    visitor.pick(child)
    visitor.play_until(lambda _: len(site.rows("SELECT id FROM tries")) == 6)
    visitor.go_home()
    (summary,) = teacher.summaries(child)
    before = teacher.get(summary).text("main")
    visitor.pick(child)
    for _ in range(3):
        visitor.finish_round()
        visitor.tap("next")
    assert teacher.get(summary).text("main") == before
    assert teacher.latest_summary(child).one("[data-status=consistent]")


@pytest.mark.parametrize("begun_with", ["spot:4", "spot:1"], ids=["a miss", "a count"])
def test_a_try_finished_in_a_later_session_counts_once_and_leaves_the_old_summary(
    site, visitor, teacher, begun_with
):
    visitor.get(site.stage(staged_table(staged_round(BLANK, BLANK, hand="7"))))
    visitor.tap(begun_with)
    visitor.go_home()
    (summary,) = teacher.summaries(1)
    before = teacher.get(summary).text("main")
    visitor.pick(1)
    visitor.tap("spot:9")
    visitor.tap("spot:7")
    assert teacher.get(summary).text("main") == before
    assert teacher.latest_summary(1).skills == {}
    (row,) = teacher.spreadsheet()
    assert (row["taps"], row["later_taps"]) == (begun_with, "spot:9 spot:7")


def test_a_session_dated_in_the_future_does_not_stay_the_latest(site, visitor, teacher, ada):
    for days in (400, -400):
        site.clock.now += days * 24 * 60 * MINUTE
        visitor.pick(ada)
        place_a_card(visitor)
    assert teacher.summaries(ada) == ["/grownups/sessions/2", "/grownups/sessions/1"]
    assert "Last played 21 Sep 2026" in teacher.page.text()
    assert teacher.read("/grownups/children").one("a[href='/grownups/sessions/2']")


def test_a_classmates_half_made_try_counts_once_when_a_child_leaves_the_table(
    site, visitor, teacher
):
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), seats=("child", "child"))
    address = site.stage(table)
    visitor.get(address)
    visitor.tap("spot:4")
    teacher.delete_child(2)
    visitor.get(address)
    visitor.tap("spot:7")
    assert teacher.latest_summary(1).skills == {"place": (0, 1)}


@pytest.mark.parametrize(("days", "worded"), [(1, False), (8, True)])
def test_pips_words_come_back_after_a_week_away(site, visitor, ada, days, worded):
    visitor.pick(ada)
    visitor.play_until(lambda page: page.right == ["deck"] and page.table.has_attr("data-brief"))
    visitor.go_home()
    site.clock.now += days * 24 * 60 * MINUTE
    greeting, *prompt = visitor.pick(ada).table["data-say"].split()
    assert "/voice/" in greeting
    assert any("/voice/" in clip for clip in prompt) == worded
