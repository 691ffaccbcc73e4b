import pytest

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.table.screen import screen_of
from tests.browser.inspecting import SIZES, TABLETS, at_each_size, misfits
from tests.browser.scenes import every_scene, partials
from tests.browser.tables import SEATS, enrol, flipping


def assert_it_fits(tablet, sizes=SIZES):
    problems = [
        problem for size in at_each_size(tablet, sizes) for problem in misfits(tablet, size)
    ]
    assert not problems, "\n".join(problems)


@pytest.mark.slow
def test_the_scenes_include_every_layout():
    layouts = {"board", "goal", "rows", "strip", "spots", "compare", "flip", "basket", "place"}
    for seats in (2, 3, 8):
        assert {screen_of(table).look.layout for table in every_scene(seats).values()} == layouts


@pytest.mark.slow
@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_scene_fits_every_screen(still, site, seats, language):
    site.set_language(language)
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


@pytest.mark.parametrize(("children", "sizes"), [(7, SIZES), (17, SIZES), (30, TABLETS)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_class_fits_the_picker(still, site, children, sizes, language):
    enrol(site, *(f"Child {n}" for n in range(children)), class_name="Robins")
    site.set_language(language)
    still.page.goto("/")
    assert_it_fits(still, sizes)
