"""Pair two groups off, and see what is left over."""

from ....game.cards import ROW
from ....learning.lessons import Lesson
from ..show import Beat, Picture, Point, Prop, Show, centred, looking, numbered, only, rows, say
from .steps import Step, one_after_another

SHOWN = 2
"""The pairs that Pip makes."""
SCATTERED = (
    *((0, -9), (-13, 11), (13, 12), (-14, -29), (14, -28)),
    *((0, 29), (-14, -7), (14, -10), (-14, 31), (14, 30)),
)


def steps(lesson: Lesson) -> list[Step]:
    """The lesson's number is the group that was asked for, be it the larger or the smaller."""
    few, many = sorted((lesson.number, lesson.other))
    waits, moves = ("bunny", "carrot") if lesson.seed % 2 else ("carrot", "bunny")
    left, right = (26, 74) if lesson.seed % 4 < 2 else (74, 26)
    wanted, unwanted = ("many", "few") if lesson.number == many else ("few", "many")
    sign = {"sign": Prop("heaps" if wanted == "many" else "small-heap", 50, 9.5, 19)}
    sides = {"many": Prop("side", left, 59, 46), "few": Prop("side", right, 59, 46)}
    totals = {
        "many-total": Prop(f"badge-{many}", left, 12, 20),
        "few-total": Prop(f"badge-{few}", right, 12, 20),
    }
    groups = _group(waits, many, left, "many-") | _group(moves, few, right, "")

    size, tops = (17.5, (32,)) if many <= ROW else (14.5, (10, 43))
    places = rows(many, tops, 19, min(many, ROW))
    lined_up = numbered(waits, places, size, "many-")
    paired = numbered(moves, [(x, y + size + 1) for x, y in places], size)
    rings = numbered("pair", [(x, y + size / 2 + 0.5) for x, y in places], size + 1.5, "pair-")
    waiting = numbered(moves, centred(few, (76, 91), 19), size)
    tray = {"tray": Prop("tray", 50, 83.5, 98)}
    ready = tray | lined_up | waiting | looking(rings, "faint") | looking(sides | sign, "hidden")
    pairs = [
        Beat(say("a-pair"), only(paired, [n]) | only(rings, [n], "pair-"), str(n))
        for n in range(1, few + 1)
    ]
    spare = range(few + 1, many + 1)
    left_over = looking(only(rings, spare, "pair-"), "picked")
    to_choose = groups | sides
    if wanted == "many":  # Otherwise they would draw a finger to the wrong side.
        to_choose |= looking(only(groups, spare, "many-"), "picked")

    # With only a pair or two to make, the child makes them all again.
    again, rest = ({}, pairs[SHOWN:]) if few > SHOWN else (ready, pairs)
    watch = [Beat(say(f"each-{waits}")), Beat(say("watch-me"), ready), *pairs[:SHOWN]]
    together = [Beat(say("together"), again), Beat(say("you-pair"))]
    ask = [
        Beat(say("now-you"), to_choose | looking(rings | tray, "hidden") | sign),
        Beat(say("more" if wanted == "many" else "fewer")),
    ]
    found = Beat(say("count", lesson.number), {wanted: sides[wanted].looking("picked")}, wanted)
    than = say("more-than" if wanted == "many" else "less-than", lesson.number)
    return one_after_another(
        sides | sign | looking(rings | tray | totals, "hidden") | groups,
        ("watch", Show(watch)),
        ("together", Show(together, [pair._replace(say=()) for pair in rest], "any")),
        ("together", Show([Beat(say(f"left-over-{waits}", len(spare)), left_over)])),
        ("you", Show(ask, [found], decoys={unwanted: lesson.other})),
        (
            "you",
            Show([Beat((*than, *say("number", lesson.other)), totals | looking(sign, "hidden"))]),
        ),
    )


def _group(thing: str, number: int, middle: float, prefix: str) -> Picture:
    points: list[Point] = [(middle + x, 59 + y) for x, y in SCATTERED[:number]]
    return numbered(thing, points, 14, prefix)
