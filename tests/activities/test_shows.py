"""What every lesson, story and count of Pip's has to be, whatever its numbers."""

from itertools import combinations, product
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from benchmark.simulated.lessons import check_lengths, every_lesson
from kidsgarbage.activities.cards.choosing import draw
from kidsgarbage.activities.shows.lessons import steps_of
from kidsgarbage.activities.shows.show import after
from kidsgarbage.activities.shows.stories import story_of
from kidsgarbage.game.cards import NUMBERS
from kidsgarbage.languages import LANGUAGES
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.lessons import Kind, Lesson
from kidsgarbage.speech.lines import catalogue
from kidsgarbage.speech.sentences import caption_of

ART = (Path(__file__).parents[2] / "static" / "art" / "shows.svg").read_text()
SUMS = [
    draw(face, number, Learner(sums_right=99), Random(seed))
    for face, number, seed in product(("story", "part"), NUMBERS, range(12))
    if (face, number) != ("part", 10)
]

of_each_kind = pytest.mark.parametrize("kind", get_args(Kind))


def in_sight(picture, art=None):
    seen = (one for one in picture.values() if one.look != "hidden" and 0 < one.x < 100)
    return [one for one in seen if art in (None, one.art)]


def said(lesson):
    return [caption_of(step.show.speech, "en") for step in steps_of(lesson)]


@of_each_kind
def test_it_is_watch_me_then_together_then_you(kind):
    for lesson in every_lesson(kind, ["duck"]):
        steps = steps_of(lesson)
        assert [phase for phase, show in steps if show.turns] == ["together", "you"]
        first, last = steps[0], steps[-1]
        assert (first.phase, first.show.turns, last.show.turns) == ("watch", (), ())
        assert any(beat.hand for beat in first.show.beats)


@of_each_kind
def test_every_prop_is_there_from_the_start_and_keeps_to_the_card(kind):
    for lesson in every_lesson(kind, ["duck"]):
        for _, show in steps_of(lesson):
            for beat in (*show.beats, *show.turns):
                assert all(show.start[name].art == one.art for name, one in beat.changes.items())
                assert beat.hand in ("", *show.start)
            for one in in_sight(after(show.told, show.turns)):
                assert one.size / 2 <= one.x <= 100 - one.size / 2


@of_each_kind
def test_what_a_child_may_touch_is_in_sight_and_apart(kind):
    for lesson in every_lesson(kind, ["duck"]):
        for _, show in steps_of(lesson):
            targets = [show.told[name] for name in show.targets]
            assert len(in_sight(dict(enumerate(targets)))) == len(targets)
            for a, b in combinations([one for one in targets if one.drawn], 2):
                assert max(abs(a.x - b.x), abs(a.y - b.y)) >= a.size - 0.1


@pytest.mark.slow
def test_no_lesson_has_more_than_twenty_five_seconds_of_pip():
    assert {figure.met for figure in check_lengths()} == {True}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_numeral_has_its_own_strokes_and_words(language):
    lines = catalogue(language).lines
    assert len({(lines[f"shape-{n}-1"], lines[f"shape-{n}-2"]) for n in NUMBERS}) == len(NUMBERS)
    assert all(f'id="stroke-{n}-{nth}"' in ART for n in NUMBERS for nth in (1, 2))


def test_above_five_a_count_ends_on_five_and_some_more():
    ending = "The last number tells how many. 5, and 2 more. 7 ducks."
    assert said(Lesson("count", 7, thing="duck"))[2] == ending


def test_a_comparison_ends_on_the_group_that_was_asked_for():
    assert said(Lesson("compare", 5, 3))[2:] == [
        *("2 left over.", "Now you! Tap the side with more.", "5 is more than 3."),
    ]
    assert said(Lesson("compare", 3, 5))[-1] == "3 is less than 5."


def test_the_signs_of_a_sum_come_last():
    *earlier, last = (step.show for step in steps_of(Lesson("add", 3, 5, "duck")))
    assert not any(in_sight(after(show.told, show.turns), "minus") for show in earlier)
    written = [one.art for one in in_sight(last.told) if one.y > 80]
    assert written == ["numeral-5", "minus", "numeral-2", "equals", "numeral-3"]


def test_a_storys_result_is_behind_the_bush_until_a_miss_lifts_it():
    for card in SUMS:
        told, lifted = story_of(card).told, story_of(card, is_lifted=True).told
        bush, result = told["bush"], [told[name] for name in card.names]
        assert all(abs(one.x - bush.x) + abs(one.y - bush.y) < bush.size / 8 for one in result)
        assert max(map(list(told).index, card.names)) < list(told).index("bush")
        assert not in_sight(lifted, "bush")
        assert len({lifted[name] for name in card.names}) == len(card.names) == sum(card.parts)


def test_a_story_shows_just_what_its_words_say():
    for card in (one for one in SUMS if one.face == "story"):
        show, art = story_of(card), card.things[0].art
        for beats, amount in ((1, card.parts[0]), (3, abs(card.parts[1]))):
            picture = after(show.start, show.beats[:beats])
            assert len([one for one in in_sight(picture, art) if one.y < 50]) == amount
            assert show.beats[beats - 1].say[0].n == amount
