import pytest

from tests.support.staging import BLANK, play_until, staged_round, staged_table, tap

HOLDING = staged_table(staged_round(BLANK, BLANK, hand="7"))
BECKONING = {
    "deck": staged_table(staged_round(BLANK, BLANK)),
    "spot:7": tap(HOLDING, *["spot:9"] * 3),
    "next": play_until(staged_table(staged_round("1 ?", "? ?", hand="2")), lambda t: t.view.over),
}
MOVING = "(button) => [{}, {subtree: true}].map((where) => button.getAnimations(where).length > 0)"


@pytest.mark.parametrize("value", BECKONING)
def test_a_button_that_beckons_moves_only_its_picture(tablet, value):
    tablet.page.emulate_media(reduced_motion="no-preference")
    tablet.show(BECKONING[value])
    tablet.ready()
    assert tablet.page.eval_on_selector(f'[name=tap][value="{value}"]', MOVING) == [False, True]
