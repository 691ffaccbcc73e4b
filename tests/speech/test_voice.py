import re
from dataclasses import fields
from pathlib import Path
from string import Formatter

import pytest

from kidsgarbage.languages import ENGLISH, LANGUAGES
from kidsgarbage.pieces.animals import ANIMALS, FACES, GROWN_UP, PIP
from kidsgarbage.pieces.places import THINGS
from kidsgarbage.speech.lines import catalogue
from kidsgarbage.speech.lines.shape import SOUNDS, Catalogue
from kidsgarbage.speech.sentences import Line, Who, every_clip, put_into_words, retold, total_of

STATIC = Path(__file__).parents[2] / "static"
PLAYERS = [Who("frog"), Who("fox"), Who("frog", "blue")]

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def placeholders(wording):
    return {name.lower() for _, name, _, _ in Formatter().parse(wording) if name}


def test_every_line_has_a_clip_and_every_clip_a_line():
    wanted = {clip.path for language in LANGUAGES for clip in every_clip(language)}
    wanted |= {f"sounds/{name}.mp3" for name in SOUNDS}
    assert {path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.mp3")} == wanted


@in_each_language
def test_a_languages_clips_are_within_eleven_megabytes(language):
    clips = [*STATIC.glob(f"voice/{language}/*"), *STATIC.glob("sounds/*")]
    assert sum(path.stat().st_size for path in clips) <= 11_000_000


@in_each_language
def test_a_catalogue_has_every_line_and_name_that_the_english_has(language):
    words, english = catalogue(language), catalogue(ENGLISH)
    tables = {field.name for field in fields(Catalogue)} - {
        "voice",
        "numbers",
        "coloured",
        "for_one",
        "reworded",
    }
    for table in tables:
        assert set(getattr(words, table)) == set(getattr(english, table)), table
    assert len(set(words.numbers)) == len(english.numbers)
    assert len(set(words.faces.values())) == len(FACES)


@in_each_language
def test_every_wording_has_the_placeholders_of_the_english(language):
    words, english = catalogue(language), catalogue(ENGLISH)
    wanted = {key: placeholders(wordings[0]) for key, wordings in english.lines.items()}
    for key, wordings in words.lines.items():
        assert [placeholders(one) for one in wordings] == [wanted[key]] * len(wordings), key
    for key, wording in words.for_one.items():
        assert placeholders(wording) | {"n"} == wanted[key], key
    assert placeholders(words.coloured) == {"colour", "face"}


@pytest.mark.parametrize(
    ("line", "caption", "clips"),
    [
        (Line("you-have", 7), "You have 7.", ["You have seven."]),
        (total_of(7, "fish"), "7. 7 fish.", ["seven.", "seven", "fish."]),
        (total_of(1, "apple"), "1. 1 apple.", ["one.", "one", "apple."]),
        (Line("their-turn", seat=0), "Frog, your turn!", ["Frog", "your turn!"]),
        (Line("their-turn", seat=2), "Blue Frog, your turn!", ["Blue", "Frog", "your turn!"]),
        (Line("draw", quiet=True), "Draw a card.", []),
    ],
)
def test_a_line_has_one_caption_and_may_have_several_clips_or_none(line, caption, clips):
    sentence = put_into_words(line, ENGLISH, PLAYERS)
    assert (sentence.caption, [clip.spoken for clip in sentence.clips]) == (caption, clips)


@pytest.mark.parametrize(
    ("line", "caption"),
    [
        (Line("is-it-you", seat=0), "¿Tu animal es la rana?"),
        (Line("is-it-you", seat=1), "¿Tu animal es el zorro?"),
        (Line("their-turn", seat=1), "¡Zorro, es tu turno!"),
        (Line("has", 3, seat=2), "La rana de color azul tiene 3."),
        (Line("has", 1, seat=1), "El zorro tiene una."),
        (Line("count-apple"), "¿Cuántas manzanas hay?"),
        (Line("count-duck"), "¿Cuántos patos hay?"),
        (Line("count-eagle"), "¿Cuántas águilas hay?"),
        (total_of(1, "card"), "1. Una carta."),
        (total_of(1, "duck"), "1. Un pato."),
        (total_of(1, "eagle"), "1. Un águila."),
        (total_of(2, "fish"), "2. 2 peces."),
        (Line("ask-for-apple", 1), "¡Mira, manzanas! Dame una."),
        (Line("ask-for-duck", 1), "¡Mira, patos! Dame uno."),
        (Line("come-frog", 1), "Llega una más."),
        (Line("hiding-duck"), "¿Cuántos están escondidos?"),
        (Line("you-showed", 1), "¡Pusiste una carta!"),
        (Line("new-farm"), "¡Mira! Esta granja es para ti."),
    ],
)
def test_spanish_agrees_in_gender_and_number(line, caption):
    assert put_into_words(line, "es", PLAYERS).caption == caption


def test_spanish_counts_from_uno_and_never_says_it_before_a_noun():
    assert put_into_words(Line("count", 1), "es").clips[0].spoken == "uno,"
    nouns = "|".join(word for thing in catalogue("es").things.values() for word in thing)
    assert not [clip for clip in every_clip("es") if re.search(f"uno ({nouns})", clip.spoken)]


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("Look, apples! Count out 1.", "¡Mira, manzanas! Dame una."),
        (
            "You have 7 showing. How many more make 10?",
            "Tienes 7 boca arriba. ¿Cuántas faltan para llegar a 10?",
        ),
        ("7, take away 2. How many are left?", "7, y le quitas 2. ¿Cuántos quedan?"),
        ("How many dots?", "¿Cuántos puntos hay?"),
        (
            "I’m hoping for the number six. Can you find it?",
            "Busco el número seis. ¿Lo encuentras?",
        ),
    ],
)
def test_a_stored_prompt_is_retold_in_the_other_language(english, spanish):
    assert (retold(english, "en", "es"), retold(spanish, "es", "en")) == (spanish, english)


@pytest.mark.parametrize(
    ("stored", "english"),
    [
        ("¡Mira, patos! Saca 4.", "Look, ducks! Count out 4."),
        ("Saca 5.", "Count out 5."),
        ("¿Cuánto hay en total? Busca su lugar.", "How many altogether? Find their spot."),
        ("7, y le quitas 2. ¿Cuánto es?", "7, take away 2. How many is that?"),
    ],
)
def test_so_is_one_in_the_words_of_an_earlier_release(stored, english):
    assert retold(stored, "es", "en") == english


@in_each_language
def test_pip_uses_no_word_that_could_mislead_a_child(language):
    words = {"en": r"green check", "es": r"dibujo|adivinanza|¿Eres|rincón|\b[Tt][ií]ra|bote(?! de)"}
    assert [one for one in every_clip(language) if re.search(words[language], one.spoken)] == []


@in_each_language
def test_praise_varies(language):
    assert len({put_into_words(Line("yes"), language, step=step) for step in range(3)}) == 3


@in_each_language
def test_no_line_is_left_with_a_gap_in_it(language):
    assert not [clip for clip in every_clip(language) if re.search(r"None|[{}|]", clip.spoken)]


def test_every_thing_to_count_has_a_picture():
    pictures = (STATIC / "vendor" / "fluent-emoji-flat" / "things").iterdir()
    assert {path.stem for path in pictures} == set(THINGS)


def test_there_are_forty_animals_and_every_face_has_its_own_picture():
    emoji = STATIC / "vendor" / "fluent-emoji-flat"
    folders = {PIP: STATIC / "art", GROWN_UP: STATIC / "art"}
    pictures = {(folders.get(face, emoji) / f"{face}.svg").read_bytes() for face in FACES}
    assert len(ANIMALS) >= 40
    assert len(pictures) == len(FACES)
