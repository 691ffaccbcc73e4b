import re
from pathlib import Path

from kidsgarbage.tutor.faces import ANIMALS, FACES, PIP
from kidsgarbage.tutor.speech import Line, every_sentence, put_into_words

STATIC = Path(__file__).parents[2] / "static"


def test_every_line_has_a_clip_and_every_clip_a_line():
    assert {path.name for path in (STATIC / "voice").iterdir()} == {
        s.clip for s in every_sentence()
    }


def test_a_caption_shows_the_numeral_that_is_spoken_as_a_word():
    sentence = put_into_words(Line("you-have", 7))
    assert (sentence.caption, sentence.spoken) == ("You have 7.", "You have seven.")


def test_praise_varies():
    assert len({put_into_words(Line("found", 7), step=step) for step in range(3)}) == 3


def test_no_line_is_left_with_a_gap_in_it():
    assert not [s for s in every_sentence() if re.search(r"None|[{}]", s.spoken + s.caption)]


def test_there_are_forty_animals_and_every_face_has_its_own_picture():
    emoji = STATIC / "vendor" / "fluent-emoji-flat"
    pictures = {(emoji / f"{face}.svg").read_bytes() for face in FACES if face != PIP}
    assert len(ANIMALS) >= 40
    assert len(pictures) == len(FACES) - 1
