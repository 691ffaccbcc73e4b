"""How a numeral is drawn, beside its amount. `static/art/shows.svg` has each one's two strokes."""

from ....game.cards import NUMBERS
from ....learning.lessons import Lesson
from ..show import Beat, Picture, Prop, Show, looking, numbered, rows, say
from .steps import Step, one_after_another

STROKES = (1, 2)
MIDDLE, LARGE, SMALL = 50, 62, 38
HEIGHT, CELL = 34, 13.6


def steps(lesson: Lesson) -> list[Step]:
    number, other = lesson.number, lesson.other
    here, there = (26, 74) if lesson.seed % 2 else (74, 26)
    every_thing = numbered(lesson.thing, rows(len(NUMBERS), (76, 76 + CELL), CELL), CELL - 1)
    cards = {
        "own-card": Prop("tile", here, HEIGHT, 44),
        "other-card": Prop("tile", there, HEIGHT, 44),
    }
    guide = _numeral("guide", number, MIDDLE, LARGE, art="dots")
    large, twin = _numeral("own", number, MIDDLE, LARGE), _numeral("other", other, there, SMALL)
    side_by_side = _numeral("own", number, here, SMALL) | twin | cards

    def amount(how_many: int) -> Picture:
        hidden = looking(every_thing, "hidden")
        return hidden | dict(list(every_thing.items())[:how_many])

    def draws(which: int, strokes: Picture) -> list[Beat]:
        each = enumerate(strokes.items(), 1)
        return [Beat(say(f"shape-{which}-{nth}"), {name: one}, name) for nth, (name, one) in each]

    watch = [
        Beat(say("watch-me")),
        Beat(say(f"so-many-{lesson.thing}", number), amount(number)),
        *draws(number, large),
        Beat(say("this-is", number)),
    ]
    if lesson.is_mixup:  # On the other sides, so that the question is no mere memory of where.
        aside = _numeral("own", number, there, SMALL)
        beside = _numeral("other", other, here, SMALL)
        amounts = aside | looking(guide, "hidden") | _undrawn(beside) | amount(other)
        watch += [Beat(say(f"so-many-{lesson.thing}", other), amounts), *draws(other, beside)]
        watch += [Beat(say("this-is", other))]
    to_trace = _undrawn(large) | looking(twin, "hidden") | guide | amount(number)
    traced = [Beat((), {name: stroke}, name) for name, stroke in large.items()]
    ask = [
        Beat(say("now-you"), side_by_side | looking(guide, "hidden")),
        Beat(say("which-is", number)),
    ]
    found = Beat(
        say("count", number), {"own-card": cards["own-card"].looking("picked")}, "own-card"
    )
    frame = {"cells": Prop("cells", 50, 76 + CELL / 2, CELL * 5)}
    return one_after_another(
        looking(cards, "hidden") | guide | _undrawn(large | twin) | frame | amount(0),
        ("watch", Show(watch)),
        ("together", Show([Beat(say("together"), to_trace), Beat(say("trace"))], traced)),
        ("you", Show(ask, [found], decoys={"other-card": other})),
        ("you", Show([Beat((*say("yes"), *say("this-is", number)))])),
    )


def _numeral(name: str, number: int, x: float, size: float, art: str = "stroke") -> Picture:
    return {f"{name}-{n}": Prop(f"{art}-{number}-{n}", x, HEIGHT, size) for n in STROKES}


def _undrawn(strokes: Picture) -> Picture:
    return {name: stroke._replace(drawn=0) for name, stroke in strokes.items()}
