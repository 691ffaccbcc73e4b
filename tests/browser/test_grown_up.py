from dataclasses import replace

import pytest

from kidsgarbage.activities.garbage.pacing import Pace
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.suggestions import STRAND_OF
from kidsgarbage.languages import LANGUAGES
from tests.browser.inspecting import at_each_size, findings, misfits
from tests.browser.scenes import partials
from tests.browser.tables import ALL_BUT_7, SOME
from tests.support.staging import (
    BESIDE,
    about_to_win,
    at_round_over,
    play_until,
    speaking,
    staged_round,
    staged_table,
    suggesting,
    tap,
)

WHERE_THEY_ARE = """() => [...document.querySelectorAll(".spots, .deck, .garbage")]
  .map((part) => JSON.stringify(part.getBoundingClientRect()))"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_grown_ups_scenes_fit_and_a_suggestion_moves_nothing(still, site, language):
    with site.folder.play.write() as db:  # An hourglass leaves the caption less room.
        db.execute("UPDATE classes SET limit_minutes = 120")
    scenes = {kind: suggesting(kind, 4, 4, 3) for kind in STRAND_OF}
    scenes["need"] = suggesting("need", (4, 5, 7, 8, 9), 2)
    scenes["crowded"] = suggesting("need", (4, 5, 7, 8, 9), 2, seats=(*BESIDE, "child", "gentle"))
    for hand in ("Q", "7", "K"):
        staged = staged_round(SOME, SOME, hand=hand, turn=1, kings="flip")
        scenes[hand] = tap(staged_table(staged, BESIDE), "spot:1")
    last_turn = about_to_win(seats=BESIDE)
    scenes["last turn"] = play_until(last_turn, lambda now: screen_of(now).is_grown_ups_move)
    scenes["over"] = at_round_over(tap(at_round_over(about_to_win()), "play:grown-up"))
    unplayed = {kind: replace(table, pace=Pace()) for kind, table in scenes.items()}  # Or Pip sits.
    pages = partials(site, {kind: speaking(table, language) for kind, table in unplayed.items()})
    problems = []
    still.open_a_stage()
    for size in at_each_size(still):
        for kind, partial in pages.items():
            still.put_on_stage(partial)
            problems += misfits(still, size, kind)
            with_it = still.page.evaluate(WHERE_THEY_ARE)
            still.page.evaluate("document.querySelector('.suggestion')?.remove()")
            problems += [f"{size} {kind} moves"] * (still.page.evaluate(WHERE_THEY_ARE) != with_it)
    assert not problems, "\n".join(problems)


def test_pip_says_nothing_and_no_hand_points_while_the_grown_up_asks(still):
    still.sit_at(suggesting("how-many", 3))
    still.pass_time(40)
    assert (still.sees(".suggestion"), still.sees("#pointer")) == (True, False)


def test_a_suggestion_suits_a_screen_reader(tablet):
    tablet.sit_at(suggesting("how-many", 3))
    assert findings(tablet.page) == []


def test_a_child_picks_the_grown_up_who_plays_and_then_hands_over_to_pip(still):
    still.show(staged_table(staged_round(ALL_BUT_7, SOME, hand="7")))
    still.finish_round()
    still.tap("play:grown-up")
    still.play_until(lambda table: "grownUp" in table and table["wait"] == "place")
    assert still.tap("play:pip")["wait"] == "watch"
