"""The top row ends on five, and you can count on from there, or from any card that shows."""

from ....game.cards import ROW
from ....learning.lessons import Lesson
from ..show import Beat, Prop, Show, after, looking, numbered, only, rows, say
from .steps import Step, one_after_another

SIZE = 17.6


def steps(lesson: Lesson) -> list[Step]:
    number, known = lesson.number, lesson.other
    points = rows(lesson.spots, (47, 75) if lesson.spots > ROW else (58,), 19)
    spots, labels = numbered("spot", points, SIZE), numbered("chalk-{n}", points, SIZE, "label-")
    blank = spots | looking(labels, "hidden")
    to_count_on = blank | only(labels, [known] if known else [], "label-")

    def counts(first: int, last: int) -> list[Beat]:
        def shown(n: int) -> dict[str, Prop]:
            spot = looking(only(spots, [n]), "picked" if n == last else "")
            return spot | only(labels, [n], "label-")

        return [Beat(say("count", n), shown(n), str(n)) for n in range(first, last + 1)]

    five = after(blank, counts(ROW, ROW))
    way = say("count-on", known) if known else say("from-the-start")
    along = counts(known + 1, number)
    watch = [Beat(say("watch-me"))]
    if number >= ROW:
        watch += [*counts(1, ROW), Beat(say("row-ends"), five)]
    if known or number != ROW:
        watch += [Beat(way, to_count_on, str(known or "")), *along]
    # In the game a touch on the neighbour alone is a miss, so that is never asked of the child.
    if 0 < known < number - 1:
        along = counts(known, number)
    on_the_way = {turn.hand for turn in along}
    elsewhere = {name: int(name) for name in spots if name not in on_the_way}
    ask = [Beat(say("now-you"), to_count_on), Beat(say("which-is", number))]
    return one_after_another(
        {"wanted": Prop(f"card-{number}", 50, 16, 22)} | blank,
        ("watch", Show(watch)),
        ("together", Show([Beat(say("together"), to_count_on), Beat(say("tap-along"))], along)),
        ("you", Show(ask, along, "or-last", elsewhere)),
        ("you", Show([Beat(say("found", number))])),
    )
