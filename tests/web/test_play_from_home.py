"""What a child plays through a family link, and what the reports make of it."""

import pytest

from tests.support.checking import begin_check


@pytest.fixture
def cleo(school):
    return school.ids["Cleo"]


def steps(page):
    return {one["data-strand"]: one["data-step"] for one in page.all("[data-strand][data-step]")}


def test_the_phone_plays_in_their_language_at_their_level_and_in_their_place(school, cleo):
    school.head.edit_child(cleo, language="es", level="4")
    school.head.pick(cleo)
    kept = len(school.head.finish_round().all("[data-kept]"))
    phone = school.phone("Cleo")
    assert phone.page.one(".picker")["lang"] == "es"
    table = phone.pick(cleo).table
    assert (table["lang"], table["data-level"]) == ("es", "4")
    phone.play_until(lambda page: page.wait == "draw")
    assert len(phone.finish_round().all("[data-kept]")) > kept > 0


def test_it_steers_the_level_and_the_focus_and_no_report_claims_anything_from_it(school, cleo):
    phone = school.phone("Cleo")
    phone.pick(cleo)
    phone.play_to_level(4)
    focus = phone.play_until(lambda page: page.wait == "draw").table["data-focus"]
    assert school.tablet().pick(cleo).table["data-focus"] == focus != "counting"
    page = school.page_of("Cleo")
    assert "level 4" in page.text(".title-row")
    assert page.text("[data-from-home]").startswith("From home: 1 session")
    assert "follows play from home" in page.text("[data-pip-next]")
    assert {row["data-asked"] for row in page.all("[data-skill]")} == {"0"}
    summary = school.head.get(page.one("[data-from-home] a")["href"])
    assert "Played from home" in summary.text("[data-from-home]")
    assert summary.skills["place"][0] > 10
    assert {*steps(page).values(), *steps(summary).values()} == {"unseen"}
    assert not school.head.get(f"/grownups/children/{cleo}/letter").all("[data-can]")
    assert {row["status"] for row in school.head.spreadsheet("/grownups/statuses.csv")} == {
        "too-few"
    }
    assert {row["from_home"] for row in school.head.spreadsheet()} == {"1"}


def test_weeks_of_help_at_home_leave_the_strands_as_school_saw_them(school, cleo):
    school.head.pick(cleo)
    school.head.play_to_level(3)
    before = school.head.spreadsheet("/grownups/statuses.csv")
    phone = school.phone("Cleo")
    phone.pick(cleo)
    phone.play_to_level(6)

    def judged(rows):
        return [(row["status"], row["right"], row["tries"], row["step"]) for row in rows]

    assert judged(school.head.spreadsheet("/grownups/statuses.csv")) == judged(before)
    assert "consistent" in {row["status"] for row in before}


def test_a_session_is_at_school_or_from_home_and_never_both(school, cleo):
    tablet, phone = school.tablet(), school.phone("Cleo")
    for device in (tablet, phone, tablet):
        device.pick(cleo)
        device.tap(device.hold_a_number().right[0])
    kinds = "SELECT DISTINCT session_id, tries.from_home FROM tries ORDER BY 1"
    assert [from_home for _, from_home in school.site.rows(kinds)] == [0, 1, 0]


def test_a_check_and_a_game_with_a_classmate_wait_at_school(school, cleo):
    shared = school.head.new_game(cleo, school.ids["Dev"], format="countdown")
    check = begin_check(school.head, school.head, cleo)
    phone = school.phone("Cleo")
    own = phone.pick(cleo)
    assert own.all("[data-seat]")
    assert own.address not in (shared.address, check.address)
    for waiting in (shared, check):
        assert not phone.get(waiting.address).table
        token = {"csrf_token": own.one("[name=csrf_token]")["value"]}
        assert not phone.post(
            waiting.address, token | {"step": waiting.step, "tap": waiting.right[0]}
        ).table
    assert school.head.pick(cleo).address == check.address
    assert len(school.site.rows("SELECT * FROM seats WHERE child_id = ?", cleo)) == 3


def test_it_is_no_turn_at_school_and_uses_up_no_limit(school, cleo):
    robins, phone = f"/grownups/classes/{school.ids['Robins']}", school.phone("Cleo")
    school.head.read(f"{robins}/edit")
    school.head.submit("form[action$=edit]", rounds="1", limit_for="day")
    phone.pick(cleo)
    phone.finish_round()
    assert not school.head.read(f"{robins}/live").all("[data-playing]")
    school.head.submit("form[action$=finish]")
    assert phone.tap("next").table
    turn = school.head.read(robins).text(f'[data-turn-of="{cleo}"]')
    assert "No turn yet" in turn
    assert "min from home this week" in turn
    tablet = school.tablet()
    tablet.pick(cleo)
    tablet.finish_round()
    assert tablet.tap("next").one("form.goodbye")
    phone.pick(cleo)
    phone.hold_a_number()
    assert tablet.pick(cleo).one("form.goodbye")


def test_a_parent_takes_pips_seat_on_the_phone_and_he_has_it_back_at_school(school, cleo):
    phone = school.phone("Cleo")
    phone.pick(cleo)
    phone.finish_round()
    phone.tap("play:grown-up")
    phone.play_until(lambda page: page.one("[data-suggestion]"))
    tablet = school.tablet()
    tablet.pick(cleo)
    seen = tablet.play_until(lambda page: page.one("[data-grown-up]") or page.wait == "round-over")
    assert seen.wait == "round-over"


def play_rounds(device, child, rounds, misses=False):
    device.pick(child)
    for _ in range(rounds):
        device.play_until(lambda page: page.wait == "draw")
        while (page := device.page).wait != "round-over":
            is_fresh = page.table.get("data-progress") == "fresh" and page.wait != "draw"
            device.tap((page.wrong if misses and is_fresh and page.wrong else page.right)[-1])
    device.go_home()


def said_of(school, child):
    """All that the teacher and the family are told of what the child needs."""
    overview = school.head.read(f"/grownups/classes/{school.ids['Robins']}")
    letter = school.head.get(f"/grownups/children/{child}/letter")
    page = school.page_of("Cleo")
    needs = [one.get_text() for one in overview.all("[data-needs], [data-group]")]
    lines = [one.get_text() for one in letter.all(".line") if not one.select_one("svg")]
    return needs, lines, page.text("[data-focus]"), bool(page.one("[data-needs-a-grown-up]"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rounds", "misses_at_school", "misses_at_home", "is_stuck"),
    [(2, False, False, False), (12, True, False, True), (3, True, True, False)],
)
def test_it_changes_no_advice_letter_or_group_nor_who_is_stuck(
    school, cleo, rounds, misses_at_school, misses_at_home, is_stuck
):
    phone = school.phone("Cleo")
    play_rounds(phone, cleo, 1)
    play_rounds(school.tablet(), cleo, rounds, misses_at_school)
    before = said_of(school, cleo)
    play_rounds(phone, cleo, 9, misses_at_home)
    assert said_of(school, cleo) == before
    assert before[-1] == is_stuck


@pytest.mark.parametrize("others", [["guest"], [], ["fair", "gentle"]])
def test_school_still_has_their_usual_game(school, cleo, others):
    school.head.new_game(cleo, *others, spots="4", usual="yes")
    play_rounds(school.phone("Cleo"), cleo, 1)
    assert len(school.tablet().pick(cleo).all("[data-spot]")) == 4 * (1 + len(others))


def test_and_their_game_with_a_friend_if_the_phone_was_just_put_down(school, cleo):
    shared = school.head.new_game(cleo, school.ids["Dev"])
    school.head.go_home()
    phone = school.phone("Cleo")
    phone.pick(cleo)
    phone.hold_a_number()
    assert school.tablet().pick(cleo).address == shared.address
