"""Things come and things go. The signs come last, under what happened."""

from random import Random

from ....game.cards import NUMBERS
from ....learning.lessons import Lesson
from ..show import Beat, Prop, Show, centred, looking, numbered, only, say, signs
from .steps import Step, one_after_another, words_on

SIZE, OUTSIDE = 17.5, 14.5
CHOICES = 3


def steps(lesson: Lesson) -> list[Step]:
    number, first, thing = lesson.number, lesson.other, lesson.thing
    change, most = number - first, max(first, number)
    inside = numbered(thing, centred(most, (46, 66), 18.5), SIZE)
    movers = range(min(first, number) + 1, most + 1)
    beyond = numbered(thing, centred(len(movers), (9, 24), 16), OUTSIDE).values()
    outside = dict(zip(map(str, movers), beyond, strict=True))
    at_first, words = only(inside, range(1, first + 1)), words_on(inside)
    unsaid, so_many = looking(words, "hidden"), only(words, [first], "word-")

    def counted(n: int) -> Beat:
        """One that has come keeps a mark, so that the two parts stay in sight."""
        thing = looking(only(inside, [n]), "counted" if n > first else "")
        return Beat(say("count", n), thing | only(words, [n], "word-"), str(n))

    if change > 0:  # Those that come are counted on.
        turns = [*map(counted, movers)]
        happen = [Beat(say(f"come-{thing}", change), outside), *turns]
        again, how = outside, f"bring-{thing}"
    else:
        gone = looking(outside, "faint")
        turns = [Beat(say("count", k), only(gone, [n]), str(n)) for k, n in enumerate(movers, 1)]
        happen = [Beat(say(f"go-{thing}", -change), gone | unsaid), *map(counted, NUMBERS[:number])]
        again, how = looking(only(inside, movers), "picked"), f"send-{thing}"

    near = sorted(NUMBERS, key=lambda n: abs(n - number))[:CHOICES]
    Random(lesson.seed).shuffle(near)
    choices = {f"choice-{n}": Prop(f"card-{n}", 26 + 24 * at, 89, 18) for at, n in enumerate(near)}
    decoys = {f"choice-{n}": n for n in near if n != number}
    right = f"choice-{number}"
    found = Beat(say("count", number), {right: choices[right].looking("picked")}, right)
    terms = signs(first, change, 89)
    term = "and-more" if change > 0 else "take-away"
    written = [
        Beat(say("first-term", first), looking(choices, "hidden") | {"first": terms["first"]}),
        Beat(say(term, abs(change)), {name: terms[name] for name in ("sign", "change")}),
        Beat(say("total-sum", number), terms),
    ]
    watch = [Beat(say("watch-me")), Beat(say(f"so-many-{thing}", first), so_many), *happen]
    together = [
        Beat(say("together"), again | unsaid | (so_many if change > 0 else {})),
        Beat(say(how)),
    ]
    ask = [Beat(say("now-you"), choices | unsaid), Beat(say(f"now-there-{thing}"))]
    yard = {"yard": Prop("yard", 50, 56, 97)}
    return one_after_another(
        yard | looking(outside | choices | terms, "hidden") | at_first | unsaid,
        ("watch", Show(watch)),
        ("together", Show(together, turns, "any")),
        ("you", Show(ask, [found], decoys=decoys)),
        ("you", Show(written)),
    )
