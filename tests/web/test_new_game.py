import pytest

from kidsgarbage.game.rules import Rules
from kidsgarbage.store import activities
from kidsgarbage.web.grownups.game_form import PRESETS, SETTINGS

FORM = "/grownups/new-game"


def stored(site, page):
    with site.folder.play.read() as db:
        return activities.get(db, int(page.address.rpartition("/")[2])).state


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


def test_every_option_of_every_setting_reaches_the_game(site):
    for name, setting in SETTINGS.items():
        for option in setting.options:
            seats = ["guest"] + ["fair"] * (7 if name == "dealer" else name != "timer")
            table = stored(site, site.visitor().new_game(*seats, **{name: option}))
            assert str(getattr(table.match.rules, name, table.questions)) == option


def test_posted_fields_outrank_a_preset_and_empty_seats_are_ignored(site, visitor, ada):
    token = visitor.read(FORM).one("[name=csrf_token]")["value"]
    fields = {"csrf_token": token, "preset": "first-steps", "spots": "7"}
    page = visitor.post(
        FORM, fields | {"seat": ["", "fair", "", ada]}, headers={"HX-Request": "true"}
    )
    assert stored(site, page).match.rules == Rules(spots=7, deck="short")
    assert kinds(site, page) == ("fair", "child")
    assert not page.is_whole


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
        (["1"], {"kings": "flip"}, "only when there is another player"),
        (["1", "fair"], {"kings": "flip", "deck": "numbers"}, "no kings"),
        (["1", "fair"], {"dealer": "5"}, "chosen as dealer"),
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


def test_a_confirmation_ends_only_the_countdown_that_was_warned_of(visitor, teacher, ada, ben):
    countdowns = {
        child: visitor.new_game(child, format="countdown").address for child in (ada, ben)
    }
    assert "countdown of Ada" in teacher.new_game(ada).alert
    assert "countdown of Ben" in teacher.submit("#new-game", seat=[ben], confirm="yes").alert
    assert {child: visitor.pick(child).address for child in (ada, ben)} == countdowns


def test_ending_a_guests_countdown_has_to_be_confirmed_too(visitor):
    countdown = visitor.new_game("guest", "gentle", format="countdown")
    assert "guest" in visitor.new_game("guest", spots="1").alert
    page = visitor.submit("#new-game", confirm="yes")
    assert visitor.pick("guest").address == page.address != countdown.address


def test_a_preset_keeps_the_chosen_children(visitor, ada, ben):
    links = visitor.read(f"{FORM}?child={ben}").all(".presets a")
    assert {chosen(visitor.get(link["href"]), "seat")[0] for link in links} == {str(ben)}


def test_the_dealer_is_the_player_that_the_form_numbers(site, visitor, ada, ben):
    table = stored(site, visitor.new_game("", ada, ben, dealer="1"))
    assert table.children[table.match.dealer] == ada
    assert "chosen as dealer" in visitor.new_game("", ada, ben, dealer="0").alert


def test_a_second_tap_on_start_leads_to_the_same_table(site, visitor, ada):
    form = visitor.read(FORM)
    first, second = (visitor.submit("#new-game", page=form) for _ in range(2))
    assert first.address == second.address
    assert visitor.submit("#new-game", page=form, kings="garbage").one("[name=pin]")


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
    assert "Once their countdown" in visitor.new_game(ada, usual="yes").text("[role=status]")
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


def pick_alone(visitor, child):
    visitor.get("/")
    return visitor.submit("#pick", child=child, alone="yes")


def test_a_shared_countdown_waits_while_a_child_plays_with_pip(site, visitor, ada, ben):
    shared = visitor.new_game(ada, ben, format="countdown")
    waiting = visitor.hold_a_number()
    visitor.go_home()
    assert visitor.page.one(f"#friends-of-{ben}")
    own = pick_alone(visitor, ben)
    visitor.tap(visitor.hold_a_number().right[0])
    visitor.go_home()
    assert kinds(site, own) == ("child", "gentle")
    assert pick_alone(visitor, ben).address == own.address
    visitor.go_home()
    page = visitor.pick(ada)
    assert (page.address, page.step) == (shared.address, waiting.step)
    assert kinds(site, page) == ("child", "child")
    assert visitor.get(own.address).table is None


def test_play_with_me_always_has_pip(site, visitor, ada, ben):
    visitor.new_game(ben, usual="yes")
    visitor.new_game(ada, ben, format="countdown")
    assert kinds(site, pick_alone(visitor, ben)) == ("child", "gentle")


@pytest.mark.parametrize("game", ["round", "countdown"])
def test_a_usual_game_saved_during_play_starts_when_that_game_is_over(
    site, visitor, teacher, ada, game
):
    playing = visitor.new_game(ada, "gentle", format=game, spots="2", deck="short")
    page = visitor.hold_a_number()
    teacher.new_game(ada, "fair", jacks="wild", usual="yes")
    assert visitor.tap(page.right[0]).address == playing.address
    usual = visitor.play_until(lambda page: page.address != playing.address)
    assert (kinds(site, usual), stored(site, usual).match.rules.jacks) == (
        ("child", "fair"),
        "wild",
    )
    visitor.tap(visitor.hold_a_number().right[0])
    assert len(teacher.summaries(ada)) == 1
    assert "a fair bot. Jacks: wild" in teacher.page.text("[data-usual-game]")
