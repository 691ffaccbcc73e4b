import pytest

from kidsgarbage.game.rules import Rules
from kidsgarbage.store import games
from kidsgarbage.web.grownups.game_form import PRESETS, SETTINGS

FORM = "/grownups/new-game"


def stored(site, page):
    with site.folder.play.read() as db:
        return games.get(db, int(page.address.rpartition("/")[2])).table


def kinds(site, page):
    return tuple(player.kind for player in stored(site, page).players)


def chosen(page, name):
    return [option["value"] for option in page.all(f"select[name={name}] option[selected]")]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_starts_its_game(site, visitor, ada, ben, preset):
    visitor.read(f"{FORM}?preset={preset}&child={ben}")
    page = visitor.submit("#new-game")
    assert stored(site, page).match.rules == PRESETS[preset].setup.rules
    assert kinds(site, page) == PRESETS[preset].setup.seats
    assert stored(site, page).children[0] == ben


def test_every_option_of_every_setting_reaches_the_game(site, visitor):
    for name, setting in SETTINGS.items():
        for option in setting.options:
            seats = ["guest"] + ["fair"] * (7 if name == "dealer" else name != "timer")
            table = stored(site, visitor.new_game(*seats, **{name: option}))
            assert str(getattr(table.match.rules, name, table.questions)) == option


def test_posted_fields_outrank_a_preset_and_empty_seats_are_ignored(site, visitor, ada):
    token = visitor.read(FORM).one("[name=csrf_token]")["value"]
    fields = {"csrf_token": token, "preset": "first-steps", "spots": "7"}
    page = visitor.post(
        FORM, fields | {"seat": ["", "fair", "", ada]}, headers={"HX-Request": "true"}
    )
    assert stored(site, page).match.rules == Rules(spots=7, deck="short")
    assert kinds(site, page) == ("fair", "child")
    assert not page.one("html")


def test_the_form_always_opens_at_the_defaults(site, visitor, ada):
    visitor.new_game(ada, kings="garbage", usual="yes")
    visitor.new_game(ada, "fair", jacks="wild")
    assert stored(site, visitor.new_game(ada, "gentle")).match.rules == Rules()


@pytest.mark.parametrize(
    ("seats", "settings", "cause"),
    [
        (["1", "1"], {}, "seated twice"),
        (["gentle", "fair"], {}, "at least one child or guest"),
        ([], {}, "at least one child or guest"),
        (["1"], {"kings": "flip"}, "need another player"),
        (["1", "fair"], {"kings": "flip", "deck": "numbers"}, "no kings"),
        (["1", "fair"], {"dealer": "5"}, "dealer’s seat"),
        (["1", "fair", "fair"], {"spots": "1", "deck": "numbers"}, "fewer than two cards"),
        (["guest"], {"usual": "yes"}, "belongs to one child"),
    ],
)
def test_a_refusal_says_why_and_keeps_what_was_typed(site, visitor, ada, seats, settings, cause):
    before = site.dump()
    page = visitor.new_game(*seats, jokers="out", jacks="wild", **settings)
    assert cause in page.alert
    assert chosen(page, "seat") == seats
    for name, value in ({"jacks": "wild"} | settings).items():
        assert name == "usual" or chosen(page, name) == [value]
    assert site.dump() == before


@pytest.mark.parametrize(
    ("seats", "settings", "cause"),
    [
        (["99", "fair"], {}, "no longer exists"),
        (["guest"] * 9, {}, "at most 8"),
        (["guest"], {"spots": "11"}, "“spots” has to be one of"),
    ],
)
def test_a_choice_that_the_form_does_not_offer_is_refused(visitor, seats, settings, cause):
    page = visitor.new_game(*seats, jacks="wild", **settings)
    assert cause in page.alert
    assert chosen(page, "jacks") == ["wild"]


def test_ending_an_unfinished_countdown_has_to_be_confirmed(site, visitor, teacher, ada):
    countdown = visitor.new_game(ada, "gentle", format="countdown")
    assert "countdown of Ada" in teacher.new_game(ada, "fair", jacks="wild").alert
    assert visitor.pick(ada).address == countdown.address
    page = teacher.submit("#new-game", confirm="yes")
    assert (kinds(site, page), stored(site, page).match.rules.jacks) == (("child", "fair"), "wild")
    assert visitor.pick(ada).address == page.address


def test_a_guests_countdown_waits_behind_another_game_on_that_device(visitor):
    countdown = visitor.new_game("guest", "gentle", format="countdown")
    visitor.new_game("guest", spots="1")
    visitor.finish_round()
    visitor.go_home()
    assert visitor.pick("guest").address == countdown.address


def test_a_countdown_resumes_on_another_day(site, visitor, ada):
    visitor.new_game(ada, format="countdown", spots="3", deck="short")
    visitor.finish_round()
    visitor.go_home()
    site.clock.now += 24 * 3600
    visitor.pick(ada)
    assert len(visitor.tap("next").all("[data-spot]")) == 2


def test_a_childs_picture_starts_their_usual_game_until_it_is_forgotten(site, visitor, ada):
    visitor.pick(ada)
    visitor.new_game(ada, spots="1", usual="yes")
    assert len(visitor.pick(ada).all("[data-spot]")) == 1
    visitor.finish_round()
    visitor.go_home()
    visitor.edit_child(ada, forget_usual="on")
    assert stored(site, visitor.pick(ada)).match.rules == Rules()


def test_saving_a_usual_game_keeps_an_unfinished_countdown(visitor, ada):
    countdown = visitor.new_game(ada, format="countdown")
    assert "once their countdown" in visitor.new_game(ada, usual="yes").text("[role=status]")
    assert visitor.pick(ada).address == countdown.address


def test_either_child_finds_a_shared_table_again_from_the_picker(visitor, ada, ben):
    shared = visitor.new_game(ada, ben)
    visitor.go_home()
    assert {visitor.pick(child).address for child in (ada, ben)} == {shared.address}


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_bot_plays_on_for_a_child_who_is_moved_to_another_game(
    site, visitor, teacher, ada, ben, leaver
):
    shared = visitor.new_game(ada, ben, spots="4", deck="short")
    visitor.hold_a_number()
    gone, stays = (ada, ben)[leaver], (ben, ada)[leaver]
    own = teacher.new_game(gone)
    assert visitor.pick(stays).address == shared.address
    assert kinds(site, visitor.finish_round())[leaver] == "gentle"
    assert teacher.latest_summary(stays).skills["place"]
    assert (teacher.latest_summary(gone).skills, teacher.pick(gone).step) == ({}, own.step)


@pytest.mark.parametrize(("game", "leaves"), [("round", True), ("countdown", False)])
def test_a_child_can_choose_to_play_alone_but_never_out_of_a_countdown(
    visitor, ada, ben, game, leaves
):
    shared = visitor.new_game(ada, ben, format=game)
    visitor.get("/")
    assert (visitor.submit("#pick", child=ben, alone="yes").address != shared.address) == leaves
