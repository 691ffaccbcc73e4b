"""A child's place lasts, and what a grown-up can set about it."""

import pytest

from tests.support.staging import giving


def to_give(visitor):
    return visitor.play_until(lambda page: page.table.get("data-ask") == "give")


def kept(page):
    return page.one("[data-place-name]")["data-place-name"], len(page.all("[data-kept]"))


def count_out_a_prize(visitor):
    number = int(to_give(visitor).table["data-about"])
    visitor.finish_round()
    return number


def choices(page):
    return [button["value"] for button in page.all("button[name=tap][value^=play]")]


def test_the_place_outlasts_a_restart_a_restore_a_move_and_a_change_of_tablet(
    site, visitor, teacher, ada, robins
):
    visitor.pick(ada)
    number = count_out_a_prize(visitor)
    assert kept(visitor.page) == ("pond", number)
    visitor.go_home()
    backup = teacher.read("/grownups/backup.zip").body
    teacher.delete_child(ada)
    teacher.restore(backup)
    teacher.edit_child(ada, **{"class": 2})
    site.restart()
    assert kept(site.visitor().pick(ada)) == ("pond", number)


def arrange(visitor, **fields):
    token = visitor.page.one("#table [name=csrf_token]")["value"]
    fields = {"csrf_token": token, "seat": 0, "thing": "1-1", "x": 250, "y": 1000} | fields
    return visitor.post(f"{visitor.page.address}/arrange", fields).status


def test_a_thing_that_is_moved_stays_so_and_no_scene_changes(site, visitor, ada):
    visitor.pick(ada)
    before = visitor.finish_round()
    assert arrange(visitor) == 204
    site.restart(visitor)
    page = visitor.get(before.address)
    assert (page.step, [one["data-at"] for one in page.all("[data-at]")]) == (
        before.step,
        ["250 1000"],
    )


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"x": 1001}, 400), ({"y": "up"}, 400), ({"thing": "2-1"}, 204), ({"seat": 1}, 204)],
)
def test_only_a_childs_own_things_move_and_only_within_the_place(
    site, visitor, ada, fields, status
):
    visitor.pick(ada)
    visitor.finish_round()
    before = site.rows("SELECT learner FROM children")
    assert (arrange(visitor, **fields), site.rows("SELECT learner FROM children")) == (
        status,
        before,
    )


def test_a_repeated_give_adds_the_things_once(site, visitor):
    asked = visitor.get(site.stage(giving(6)))
    for _ in range(3):
        visitor.tap("answer:6", page=asked)
    assert kept(visitor.finish_round()) == ("pond", 6)
    assert site.rows("SELECT skill, outcome FROM tries") == [("give", "right")]


def test_giving_nothing_is_no_miss(site, visitor):
    asked = visitor.get(site.stage(giving(6)))
    assert visitor.tap("answer:0").step == asked.step
    assert site.rows("SELECT * FROM tries") == []


def test_a_child_who_leaves_in_mid_count_comes_back_to_it(visitor, ada):
    visitor.pick(ada)
    number = to_give(visitor).table["data-about"]
    visitor.go_home()
    assert visitor.pick(ada).table["data-about"] == number


def test_a_prize_that_was_never_counted_out_is_there_after_a_new_game(visitor, teacher, ada):
    visitor.pick(ada)
    number = int(to_give(visitor).table["data-about"])
    assert kept(teacher.new_game(ada, "gentle")) == ("pond", number)


def test_a_session_played_under_the_wrong_name_takes_its_prize_along(visitor, teacher, ada, ben):
    visitor.pick(ada)
    number = int(to_give(visitor).table["data-about"])
    teacher.latest_summary(ada)
    teacher.submit("form[action$=move]", to=ben)
    visitor.pick(ada)
    assert visitor.page.table.get("data-ask") != "give"
    assert not visitor.page.all("[data-kept]")
    visitor.pick(ben)
    assert count_out_a_prize(visitor) + number == kept(visitor.page)[1]


@pytest.mark.slow
def test_a_filled_place_can_be_visited_and_the_game_does_not_move(visitor, ada):
    visitor.pick(ada)
    prizes = []
    for _ in range(6):
        prizes.append(count_out_a_prize(visitor))
        last = visitor.page
        if len(prizes) < 6:
            visitor.tap("next")
    assert kept(last) == ("garden", prizes[5])
    pond = visitor.submit("#table", visit=last.one("[name=visit]")["value"])
    assert (kept(pond), pond.step) == (("pond", sum(prizes[:5])), last.step)
    assert len(pond.all("[data-thing]")) == sum(prizes[:5])
    assert kept(visitor.submit("#table", visit="99")) == kept(last)


def test_a_wrong_pick_that_only_heard_its_greeting_is_no_session(visitor, teacher, ada):
    visitor.pick(ada)
    visitor.finish_round()
    assert "Your pond will be here" in visitor.post(
        f"{visitor.page.address}/leave",
        {"csrf_token": visitor.page.one("[name=csrf_token]")["value"]},
        headers={"HX-Request": "true"},
    ).text("[data-caption]")
    assert visitor.pick(ada).wait == "watch"
    visitor.tap("next")
    visitor.go_home()
    assert len(teacher.summaries(ada)) == 1


def test_the_sand_runs_out_where_a_class_has_a_limit(visitor, teacher, robins):
    assert not visitor.pick(robins["Cleo"]).one("[data-play-left]")
    teacher.read("/grownups/classes/2/edit")
    teacher.submit("form[action$=edit]", rounds=2)
    left = [visitor.pick(robins["Dev"]).one("[data-play-left]")["data-play-left"]]
    for _ in range(2):
        left.append(visitor.finish_round().one("[data-play-left]")["data-play-left"])
        offered = choices(visitor.page)
        visitor.tap("next")
    assert (list(map(float, left)), offered) == ([1, 0.5, 0], [])
    assert "Your pond will be here" in visitor.page.text(".goodbye")


@pytest.mark.parametrize("page", ["children/{child}", "classes/2"])
def test_a_grownup_can_turn_the_choice_off(visitor, teacher, robins, page):
    visitor.pick(robins["Cleo"])
    asked = visitor.finish_round()
    assert choices(asked) == ["play:together", "play:grown-up"]
    teacher.read(f"/grownups/{page.format(child=robins['Cleo'])}/edit")
    teacher.submit("form[action$=edit]", no_choice="on")
    refused = visitor.tap("play:together")
    assert (choices(refused), refused.step) == ([], asked.step)


def test_a_calm_child_plays_together(visitor, teacher, ada):
    teacher.edit_child(ada, calm="on")
    assert visitor.pick(ada).table.has_attr("data-calm")
    assert visitor.finish_round().table["data-winners"].split() in (["0", "1"], ["1", "0"])
    assert "1 round with Pip: 1 won as a team" in teacher.latest_summary(ada).text()


def test_a_miscounted_prize_is_told_in_the_summary(site, visitor, teacher):
    visitor.get(site.stage(giving(6)))
    visitor.tap("answer:5")
    visitor.tap("answer:6")
    summary = teacher.latest_summary(1)
    assert summary.skills == {"give": (0, 1)}
    assert "Count out 6.” Counted out 5. Got there after a reminder." in summary.text(
        "details .moment"
    )
