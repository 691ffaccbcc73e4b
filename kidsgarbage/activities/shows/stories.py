"""Sums as things that happen. A bush hides the result, so that it can't just be counted."""

from ...pieces.drawing import Drawing
from .show import Beat, Picture, Prop, Show, centred, looking, numbered, only, say, signs

SIZE = 19
OFF_THE_CARD = 110


def story_of(card: Drawing, is_lifted: bool = False) -> Show:
    """After a miss the bush `is_lifted` at the end, and what was behind it can be touched."""
    start, beats, lifted = _part(card) if card.face == "part" else _coming_or_going(card)
    if is_lifted:
        gone = looking({name: start[name] for name in ("bush", "asked")}, "hidden")
        beats.append(Beat(say("count-again"), gone | lifted))
    return Show(beats, start=start)


def _coming_or_going(card: Drawing) -> tuple[Picture, list[Beat], Picture]:
    thing, (first, change), number = card.things[0].art, card.parts, len(card.names)
    bush, asked = Prop("bush", 50, 77, 84), Prop("asked", 50, 80, 22)
    behind = Prop(thing, 50, 82, SIZE)
    at_first = numbered(thing, centred(first, (12, 31), SIZE), SIZE)
    movers = range(min(first, number) + 1, max(first, number) + 1)
    spots = numbered(thing, centred(len(movers), (12, 31), SIZE), SIZE).values()
    outside = dict(zip(map(str, movers), spots, strict=True))
    away = {name: one._replace(x=one.x + OFF_THE_CARD) for name, one in outside.items()}
    hiding = dict.fromkeys(outside, behind)

    how_many = {"how-many": Prop(f"badge-{first}", 12, 52, 17)}
    how_many_more = {
        "how-many-more": Prop(f"badge-{abs(change)}", 12, 52, 17),
        "arrow": Prop("way-in" if change > 0 else "way-out", 50, 48, 15),
    }
    terms = signs(first, change, 24) | {"result": Prop("asked", 86, 24, 20)}
    happen = Beat(
        say(f"{'come' if change > 0 else 'go'}-{thing}", abs(change)), outside | how_many_more
    )
    ending = (hiding if change > 0 else away) | looking(how_many_more, "hidden")
    beats = [
        Beat(say(f"so-many-{thing}", first), how_many),
        Beat(
            say("it-hides" if first == 1 else "they-hide"),
            dict.fromkeys(at_first, behind) | looking(how_many, "hidden"),
        ),
        happen,
        Beat(say(f"hiding-{thing}"), ending | {"asked": asked}),
    ]
    unseen = looking({"asked": asked} | how_many | how_many_more | terms, "hidden")
    lifted = numbered(thing, centred(number, (62, 82), SIZE), SIZE)
    return away | at_first | {"bush": bush} | unseen, beats, lifted | terms


def _part(card: Drawing) -> tuple[Picture, list[Beat], Picture]:
    thing, (whole, change), number = card.things[0].art, card.parts, len(card.names)
    bush, asked = Prop("bush", 73, 78, 52), Prop("asked", 73, 80, 18)
    in_frame = [(42 + 12 * (n % 5), 11 + 12 * (n // 5)) for n in range(whole)]
    all_of_them = {
        "whole": Prop(f"numeral-{whole}", 18, 17, 30),
        "cells": Prop("cells", 66, 17, 60),
    } | numbered(thing, in_frame, 11, "in-frame-")
    beside = [(36 - 14 * (n % 3), 88 - 17 * (n // 3)) for n in range(-change)]
    here = numbered(thing, beside, 14, "here-")
    lifted = numbered(thing, [(52 + 19 * (n % 3), 88 - 19 * (n // 3)) for n in range(9)], SIZE)
    lifted = only(lifted, range(1, number + 1))
    behind = dict.fromkeys(lifted | here, Prop(thing, 73, 82, 14))
    beats = [
        Beat(say(f"so-many-{thing}", whole), all_of_them),
        Beat(say(f"here-{thing}", -change), here),
        Beat(say(f"hiding-{thing}"), {"asked": asked}),
    ]
    start = behind | {"bush": bush} | looking(all_of_them | {"asked": asked}, "hidden")
    return start, beats, lifted | looking(here, "faint")
