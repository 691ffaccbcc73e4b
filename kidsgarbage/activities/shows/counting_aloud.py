"""Pip counts a card aloud, rightly or not. Each word stays over the thing that it was said for."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from ...pieces.drawing import Drawing, Thing
from ...speech.sentences import Speech
from .show import Beat, Picture, Prop, Show, after, centred, looking, numbered, say

Slip = Literal["skipped", "doubled", "misnamed"]

SIZE = 19


def in_rows(thing: str, number: int) -> Drawing:
    points = centred(number, (26, 60), SIZE)
    return Drawing("things", tuple(Thing(round(x), round(y), thing) for x, y in points), SIZE)


def slip_in(number: int, touched: Sequence[int], said: int) -> Slip | None:
    if len(touched) != number:
        return "skipped" if len(touched) < number else "doubled"
    return None if said == number else "misnamed"


def to_count(card: Drawing) -> Show:
    points = ((thing.x, thing.y) for thing in card.things)
    return Show(start=numbered(card.things[0].art, points, SIZE))


def counted_aloud(card: Drawing, touched: Sequence[int], said: int) -> Show:
    things, beats = to_count(card).start, [Beat(say("i-count"))]
    for nth, name in enumerate(map(str, touched), 1):
        thing, is_twice = things[name], touched.count(int(name)) > 1
        aside = 0 if not is_twice else -4.6 if touched.index(int(name)) == nth - 1 else 4.6
        word = Prop(f"numeral-{nth}", thing.x + aside, thing.y - 15.5, 12)
        changes = {name: thing.looking("counted"), f"word-{nth}": word}
        beats.append(Beat(say("count", nth), changes, name))
    beats.append(Beat(say(f"so-many-{card.things[0].art}", said), _claim(said)))
    beats.append(Beat(say("did-i")))
    return Show(beats, start=looking(after(things, beats), "hidden") | things)


def to_check(card: Drawing, said: int) -> Show:
    """For the child's own count, with only Pip's total left on it."""
    return Show(start=to_count(card).start | _claim(said))


def owned_up(card: Drawing, touched: Sequence[int], said: int, words: Speech) -> Show:
    """Whatever went wrong is picked out."""
    told, times = counted_aloud(card, touched, said).told, Counter(map(str, touched))
    wrong = [name for name in card.names if times[name] != 1]
    if slip_in(len(card.names), touched, said) == "misnamed":
        wrong = ["total", f"word-{len(touched)}"]
    return Show([Beat(words, {name: told[name].looking("picked") for name in wrong})], start=told)


def _claim(said: int) -> Picture:
    return {"pip": Prop("pip-says", 38, 86, 24), "total": Prop(f"badge-{said}", 64, 86, 22)}
