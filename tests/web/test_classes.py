import pytest

ROBINS, WRENS = "/grownups/classes/2", "/grownups/classes/3"


@pytest.fixture
def finn(teacher, robins):
    """The one child of a second class."""
    teacher.import_class("Wrens", ["Finn"])
    return 3


def show_class(visitor, class_id):
    visitor.get("/")
    return visitor.submit("form[action='/class']", **{"class": class_id})


def change_robins(teacher, **fields):
    teacher.read(f"{ROBINS}/edit")
    return teacher.submit("form[action$=edit]", **fields)


def everyone_finish(teacher, path=ROBINS):
    teacher.read(f"{path}/live")
    return teacher.submit("form[action$=finish]")


def says_goodbye(visitor):
    return bool(visitor.tap(visitor.page.right[0]).one("form.goodbye"))


def test_each_tablet_remembers_its_one_class(site, visitor, robins, finn):
    other = site.visitor()
    assert other.page.picker == {}
    show_class(visitor, 2)
    show_class(other, 3)
    site.restart(visitor, other)
    assert (visitor.get("/").picker, other.get("/").picker) == (robins, {"Finn": finn})


def test_only_a_child_in_a_class_is_asked_to_confirm_their_pick(visitor, teacher, ada):
    assert not visitor.get("/").one("[data-check]")
    teacher.import_class("Robins", ["Cleo"])
    assert [tile["value"] for tile in show_class(visitor, 2).all("[data-check]")] == ["2"]


def test_a_class_is_renamed_but_never_to_anothers_name(teacher, finn):
    assert "already a class called “Wrens”" in change_robins(teacher, class_name="wrens").alert
    assert "already a class" in teacher.submit("form[action$=classes]", class_name="WRENS").alert
    assert change_robins(teacher, class_name="Owls").text("h1") == "Owls"


def test_children_move_to_another_class_with_their_play(site, visitor, teacher, robins, finn):
    visitor.pick(robins["Cleo"])
    visitor.tap(visitor.hold_a_number().right[0])
    teacher.read(f"{ROBINS}/edit")
    assert "Select the children" in teacher.submit("form[action$=move]", to=3).alert
    teacher.submit("form[action$=move]", to=3, child=robins["Cleo"])
    assert set(show_class(visitor, 3).picker) == {"Cleo", "Finn"}
    assert {row["class"] for row in teacher.spreadsheet()} == {"Wrens"}


@pytest.mark.parametrize("by", ["class settings", "edit"])
def test_a_child_who_moves_has_an_animal_of_their_own(site, teacher, robins, finn, by):
    if by == "edit":
        teacher.edit_child(robins["Dev"], **{"class": 3})
        page = teacher.edit_child(robins["Cleo"], **{"class": 3})
    else:
        teacher.read(f"{ROBINS}/edit")
        page = teacher.submit("form[action$=move]", to=3, child=list(robins.values()))
    assert "a new animal" in page.text("[role=status]")
    animals = dict(site.rows("SELECT name, animal FROM children WHERE class_id = 3"))
    assert animals == {"Finn": "frog", "Dev": "fox", "Cleo": "owl"}


@pytest.mark.parametrize(
    "second_class",
    [
        lambda teacher: teacher.import_class("Wrens", ["Finn"]),
        lambda teacher: teacher.add_child("Finn", **{"class": 1}),
        lambda teacher: teacher.edit_child(teacher.add_child("Finn"), **{"class": 1}),
    ],
)
def test_tablets_keep_their_class_when_a_second_comes(visitor, teacher, robins, second_class):
    second_class(teacher)
    assert visitor.get("/").picker == robins


def test_a_class_hides_guest_unless_the_teacher_wants_it(visitor, teacher, robins):
    assert not visitor.get("/").one("[value=guest]")
    change_robins(teacher, hides_guest="")
    old = visitor.get("/")
    assert old.one("[value=guest]")
    change_robins(teacher, hides_guest="on")
    assert not visitor.get("/").one("[value=guest]")
    assert visitor.submit("#pick", child="guest", page=old).picker == robins


def test_a_class_is_put_away_with_its_reports_and_brought_back(site, visitor, teacher, robins):
    picker = visitor.get("/")
    visitor.pick(robins["Cleo"])
    table = visitor.tap(visitor.hold_a_number().right[0])
    teacher.read(f"{ROBINS}/edit")
    assert "Cleo" in teacher.submit("form[action$=put-away]").text("#put-away")
    assert says_goodbye(visitor)
    assert visitor.submit("#pick", child=robins["Cleo"], page=picker).picker == {}
    assert "Cleo" not in teacher.read("/grownups/new-game").text()
    assert "put away" in teacher.read(ROBINS).text("h1")
    assert teacher.latest_summary(robins["Cleo"]).skills["place"] == (1, 1)
    assert {row["class"] for row in teacher.spreadsheet()} == {"Robins"}
    teacher.read(f"{ROBINS}/edit")
    teacher.submit("form[action$=bring-back]")
    assert visitor.get("/").picker == robins
    assert visitor.pick(robins["Cleo"]).step == table.step


def test_next_years_class_can_have_the_name_and_inherits_nothing(site, visitor, teacher, robins):
    teacher.read(f"{ROBINS}/edit")
    teacher.submit("form[action$=put-away]")
    teacher.import_class("Robins", ["Cleo"])
    assert visitor.get("/").picker == {"Cleo": 3}
    teacher.read(f"{ROBINS}/edit")
    assert "Rename this one first" in teacher.submit("form[action$=bring-back]").alert


def test_a_class_put_away_is_saved_though_its_name_was_used_again(site, teacher, finn):
    teacher.read(f"{ROBINS}/edit")
    teacher.submit("form[action$=put-away]")
    teacher.import_class("Robins", ["Cleo"])
    assert change_robins(teacher, rounds=3).text("[role=status]") == "Saved."
    assert site.rows("SELECT name, limit_rounds FROM classes WHERE id = 2") == [("Robins", 3)]
    assert "already a class" in change_robins(teacher, class_name="Wrens").alert


SETTINGS = {
    "class_name": "Owls",
    "language": "es",
    "rounds": "",
    "minutes": "9",
    "no_choice": "y",
    "hides_guest": [],
}


@pytest.mark.parametrize("field", SETTINGS)
def test_an_older_tab_saves_only_the_setting_that_was_edited_in_it(site, teacher, robins, field):
    older = change_robins(teacher, rounds=4)
    change_robins(teacher, **{name: value for name, value in SETTINGS.items() if name != field})
    teacher.submit("form[action$=edit]", page=older, **{field: SETTINGS[field]})
    columns = "name, language, limit_rounds, limit_minutes, offers_choice, hides_guest"
    assert site.rows(f"SELECT {columns} FROM classes WHERE id = 2") == [
        ("Owls", "es", None, 9, 0, 0)
    ]


def test_an_open_picker_hears_of_a_change_without_locking_another_tab(visitor, teacher, robins):
    pulse = visitor.get("/").one("[data-pulse]")["data-pulse"]
    assert visitor.get(pulse).status == 204
    visitor.add_child("Eli")
    assert "Eli" in visitor.get(pulse, **{"HX-Request": "true"}).picker
    assert visitor.get("/grownups/children").one("#add-child")


@pytest.mark.parametrize("limit", [{"rounds": "0"}, {"rounds": "two"}, {"minutes": "121"}])
def test_a_bad_limit_is_refused_and_kept_in_the_form(teacher, robins, limit):
    ((unit, typed),) = limit.items()
    page = change_robins(teacher, **limit)
    assert f"The limit in {unit}" in page.alert
    assert page.one(f"[name={unit}]")["value"] == typed


def test_a_turn_limited_by_rounds_ends_after_the_last_and_begins_anew(visitor, teacher, robins):
    change_robins(teacher, rounds=2)
    visitor.new_game(robins["Cleo"], spots="2", deck="numbers", usual="yes")
    for _ in range(2):
        visitor.pick(robins["Cleo"])
        visitor.finish_round()
        assert not says_goodbye(visitor)
        teacher.edit_child(robins["Cleo"], level=3)
        visitor.pick(robins["Cleo"])
        visitor.finish_round()
        assert says_goodbye(visitor)
    assert len(teacher.summaries(robins["Cleo"])) == 2


@pytest.mark.parametrize("who", ["1", "guest"])
def test_a_turn_limited_by_minutes_finishes_its_round_first(site, visitor, teacher, robins, who):
    change_robins(teacher, minutes=5)
    visitor.new_game(who, spots="3", deck="numbers")
    site.clock.now += 6 * 60
    visitor.finish_round()
    assert says_goodbye(visitor)


def test_everyone_finish_ends_one_classs_play_and_keeps_the_games(site, teacher, robins, finn):
    cleos, finns = site.visitor(), site.visitor()
    table = cleos.pick(robins["Cleo"])
    finns.pick(finn)
    page = everyone_finish(teacher)
    assert "tablets of Robins" in page.text("[role=status]")
    assert "Wrens (1)" in page.text("[data-elsewhere]")
    assert cleos.client.get(f"{table.address}/pulse?step={table.step}").status_code == 205
    assert (says_goodbye(cleos), says_goodbye(finns)) == (True, False)
    assert (cleos.pick(robins["Cleo"]).address, cleos.page.step) == (table.address, table.step)
    assert not says_goodbye(cleos)


def test_a_guest_is_shown_as_playing_and_everyone_finish_reaches_them(visitor, teacher, robins):
    change_robins(teacher, hides_guest="")
    visitor.pick("guest")
    assert "Guest" in teacher.read(f"{ROBINS}/live").text("[data-playing]")
    everyone_finish(teacher)
    assert says_goodbye(visitor)


@pytest.mark.parametrize("path", [ROBINS, WRENS])
def test_either_class_can_finish_a_table_that_they_share(visitor, teacher, robins, finn, path):
    visitor.new_game(robins["Cleo"], finn)
    everyone_finish(teacher, path)
    assert says_goodbye(visitor)


def test_children_can_play_after_everyone_finish_though_the_clock_is_set_back(
    site, visitor, teacher, robins
):
    everyone_finish(teacher)
    site.clock.now -= 3600
    assert visitor.pick(robins["Cleo"]).table


def test_the_live_view_shows_who_is_playing_and_who_is_stuck(site, visitor, teacher, robins):
    def live():
        page = teacher.read(f"{ROBINS}/live")
        return [
            (int(row["data-playing"]), row.has_attr("data-stuck"))
            for row in page.all("[data-playing]")
        ]

    assert live() == []
    visitor.pick(robins["Dev"])
    visitor.hold_a_number()
    assert live() == [(robins["Dev"], False)]
    for _ in range(3):
        visitor.tap("garbage")
    assert live() == [(robins["Dev"], True)]
    site.clock.now += 20 * 60
    assert live() == []
    visitor.pick(robins["Dev"])
    for is_stuck in (False, False, True):  # Only this sitting's taps count.
        assert live() == [(robins["Dev"], is_stuck)]
        visitor.tap("garbage")


def test_children_of_whom_too_little_is_seen_are_a_list_and_no_group(visitor, teacher, robins):
    visitor.pick(robins["Dev"])
    visitor.tap(visitor.hold_a_number().right[0])
    page = teacher.read("/grownups/classes")
    assert page.all("[data-group]") == []
    assert page.text("[data-not-seen]").endswith(": Cleo Dev")


def test_a_tablet_shows_its_own_class_again_when_that_is_brought_back(visitor, teacher, finn):
    show_class(visitor, 3)
    for action in ("put-away", "bring-back"):
        teacher.read(f"{WRENS}/edit")
        teacher.submit(f"form[action$={action}]")
    assert visitor.get("/").picker == {"Finn": finn}


def test_a_leaver_moved_to_a_class_put_away_is_not_added_again(visitor, teacher, robins, finn):
    teacher.read(f"{WRENS}/edit")
    teacher.submit("form[action$=put-away]")
    teacher.edit_child(robins["Dev"], name="Devvy", **{"class": 3})
    page = teacher.submit("#import", class_name="Robins", names="Cleo\nDev\nFinn")
    assert [one["data-new-child"] for one in page.all("[data-new-child]")] == ["Finn"]
    assert "Devvy, who is now in Wrens" in page.text()
