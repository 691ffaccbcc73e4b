import re
from pathlib import Path

import pytest

from kidsgarbage.tutor.faces import ANIMALS, FACES, PIP
from kidsgarbage.tutor.lines import SOUNDS
from kidsgarbage.tutor.places import THINGS
from kidsgarbage.tutor.speech import Line, every_clip, put_into_words, total_of

STATIC = Path(__file__).parents[2] / "static"


def test_every_line_has_a_clip_and_every_clip_a_line():
    wanted = {clip.path for clip in every_clip()} | {f"sounds/{name}.mp3" for name in SOUNDS}
    assert {path.relative_to(STATIC).as_posix() for path in STATIC.glob("*/*.mp3")} == wanted


def test_the_clips_are_within_eight_megabytes():
    assert sum(path.stat().st_size for path in STATIC.glob("*/*.mp3")) <= 8_000_000


@pytest.mark.parametrize(
    ("line", "caption", "clips"),
    [
        (Line("you-have", 7), "You have 7.", ["You have seven."]),
        (total_of(7, "fish"), "7. 7 fish.", ["seven.", "seven", "fish."]),
        (total_of(1, "apple"), "1. 1 apple.", ["one.", "one", "apple."]),
        (Line("their-turn", seat=0), "Frog, your turn!", ["Frog", "your turn!"]),
        (Line("draw", quiet=True), "Draw a card.", []),
    ],
)
def test_a_line_has_one_caption_and_may_have_several_clips_or_none(line, caption, clips):
    sentence = put_into_words(line, ["frog"])
    assert (sentence.caption, [clip.spoken for clip in sentence.clips]) == (caption, clips)


def test_praise_varies():
    assert len({put_into_words(Line("yes"), step=step) for step in range(3)}) == 3


def test_no_line_is_left_with_a_gap_in_it():
    assert not [clip for clip in every_clip() if re.search(r"None|[{}|]", clip.spoken)]


def test_every_thing_to_count_has_a_picture():
    pictures = (STATIC / "vendor" / "fluent-emoji-flat" / "things").iterdir()
    assert {path.stem for path in pictures} == set(THINGS)


def test_there_are_forty_animals_and_every_face_has_its_own_picture():
    emoji = STATIC / "vendor" / "fluent-emoji-flat"
    pictures = {(emoji / f"{face}.svg").read_bytes() for face in FACES if face != PIP}
    assert len(ANIMALS) >= 40
    assert len(pictures) == len(FACES) - 1
