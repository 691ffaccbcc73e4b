"""Slide each thing into a frame, one word for one thing. The last word tells how many."""

from ....game.cards import ROW
from ....learning.lessons import Lesson
from ....speech.sentences import total_of
from ..show import Beat, Prop, Show, looking, numbered, only, rows, say
from .steps import Step, one_after_another, words_on

SIZE, CELL = 17, 18.8
LOOSE = (
    *((49, 29), (23, 30), (76, 30), (36, 11), (62, 12)),
    *((87, 11), (11, 13), (63, 47), (37, 48), (89, 48)),
)
"""The first few are those in the middle."""


def steps(lesson: Lesson) -> list[Step]:
    number, thing = lesson.number, lesson.thing
    loose = numbered(thing, sorted(LOOSE[:number]), SIZE)
    framed = numbered(thing, rows(number, (68, 68 + CELL), CELL), SIZE)
    words = words_on(framed)
    top_row = {"top-row": Prop("top-row", 50, 68, CELL * ROW)}
    unsaid = looking(words | top_row, "hidden")
    last_word = unsaid | {f"word-{number}": Prop(f"badge-{number}", 50, 30, 44)}
    slides = [
        Beat(say("count", n), only(framed, [n]) | only(words, [n], "word-"), str(n))
        for n in range(1, number + 1)
    ]
    total = Beat((total_of(number, thing),), last_word | framed)
    how_many = Beat(say(f"last-word-{thing}"), last_word)

    watch = [Beat(say("watch-me")), Beat(say("i-slide")), *slides[:ROW]]
    if number > ROW:  # The child goes on from the top row.
        together = Show([Beat(say("together")), Beat(say("you-slide"))], slides[ROW:], "any")
        more = looking(only(framed, range(ROW + 1, number + 1)), "picked")
        all_of_them = total._replace(say=say(f"so-many-{thing}", number))
        five = Beat(say("first-term", ROW), top_row)
        ending = [how_many, five, Beat(say("and-more", number - ROW), more), all_of_them]
    else:
        watch += [how_many, total]
        again = Beat(say("together"), loose | unsaid)
        together, ending = Show([again, Beat(say("you-slide"))], slides, "any"), [total]
    frame = {"cells": Prop("cells", 50, 68 + CELL / 2, CELL * ROW)}
    return one_after_another(
        looking(top_row, "hidden") | frame | loose | unsaid,
        ("watch", Show(watch)),
        ("together", together),
        ("together", Show(ending)),
        ("you", Show([Beat(say("now-you"), loose | unsaid)], slides, "any")),
        ("you", Show([total])),
    )
