from typing import get_args

import pytest

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.tasks.skill import Layout
from kidsgarbage.languages import LANGUAGES
from tests.browser.inspecting import at_each_size, misfits
from tests.browser.scenes import every_scene, partials
from tests.browser.tables import SEATS, SOME, enrol, flipping, table_of, tile
from tests.support.staging import giving


def assert_it_fits(tablet):
    problems = [problem for size in at_each_size(tablet) for problem in misfits(tablet, size)]
    assert not problems, "\n".join(problems)


def test_the_scenes_include_every_layout():
    layouts = set(get_args(Layout))
    for seats in (2, 3, 8):
        assert {screen_of(table).look.layout for table in every_scene(seats).values()} == layouts


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_scene_fits_every_screen(still, site, seats, language):
    site.set_language(language)
    with site.folder.play.write() as db:  # An hourglass leaves the caption less room.
        db.execute("UPDATE classes SET limit_minutes = 120")
    scenes = partials(site, every_scene(seats, language))
    still.open_a_stage()
    problems = []
    for size in at_each_size(still):
        for kind, partial in scenes.items():
            still.put_on_stage(partial)
            problems += misfits(still, size, kind)
    assert not problems, "\n".join(problems)


def test_no_picture_takes_the_id_of_a_part_of_the_page(still, site):
    enrol(site, "Ada")
    still.page.goto("/")
    ids = still.page.evaluate("[...document.querySelectorAll('[id]')].map(({ id }) => id)")
    assert len(ids) == len({*ids} - {"table"})


def test_an_enlarged_board_fits_every_screen(still):
    still.sit_at(flipping(8))
    still.press(".main .board")
    assert still.sees(".zoomed")
    assert_it_fits(still)


@pytest.mark.parametrize("children", [0, 1, 7, 17, 30])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_class_fits_the_picker(still, site, children, language):
    enrol(site, *(f"Child {n}" for n in range(children)), class_name="Robins")
    site.set_language(language)
    still.page.goto("/")
    assert_it_fits(still)


@pytest.mark.everyday
def test_a_homes_picker_fits_with_a_guest_who_is_smaller_than_the_child(still, site):
    (child,) = enrol(site, "Ada")
    still.page.goto("/")
    for size in at_each_size(still):
        own, guest = (still.page.locator(tile(one)).bounding_box() for one in (child, "guest"))
        assert (misfits(still, size), own["width"] > 2 * guest["width"]) == ([], True)


def test_are_you_frog_fits_with_every_answer(still, site):
    site.stage(table_of(SOME, SOME, SOME))
    still.page.goto("/")
    still.press(tile(1))
    assert still.sees(".friends")
    assert_it_fits(still)


@pytest.mark.parametrize("number", [8, 12])
@pytest.mark.everyday
def test_a_prize_fits_with_many_things_given(still, number):
    still.sit_at(giving(7))
    still.count_out(number)
    assert_it_fits(still)
