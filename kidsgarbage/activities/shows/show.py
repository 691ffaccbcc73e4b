"""A show: props on a square card, and how each of Pip's lines or a child's touches moves them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ...game.cards import ROW
from ...speech.sentences import Line, Speech

Look = Literal["", "hidden", "faint", "picked", "counted"]
Point = tuple[float, float]


class Prop(NamedTuple):
    """Its centre and its width are in hundredths of the card."""

    art: str
    """A thing, or a symbol of `static/art`."""
    x: float
    y: float
    size: float
    look: Look = ""
    drawn: int = 1
    """A stroke is 0 until it has been drawn."""

    def looking(self, look: Look) -> "Prop":
        return self._replace(look=look)


Picture = dict[str, Prop]
"""By name, from back to front."""


class Beat(NamedTuple):
    say: Speech
    changes: Mapping[str, Prop] = {}
    hand: str = ""
    """The prop that a finger moves, Pip's or the child's."""

    @property
    def word(self) -> int:
        """Of a child's turn: the number that Pip says, or 0."""
        return next((line.n for line in self.say if line.n), 0)


@dataclass(frozen=True)
class Show:
    beats: Sequence[Beat] = ()
    turns: Sequence[Beat] = ()
    """The child's, after Pip's beats. Each has at most a number word."""
    order: Literal["any", "in-turn", "or-last"] = "in-turn"
    """Whether the turns' props can be touched in any order, or the last one at once."""
    decoys: Mapping[str, int] = field(default_factory=dict)
    """Props that say their number when touched, and do nothing else."""
    start: Picture = field(default_factory=dict)

    @property
    def speech(self) -> Speech:
        beats = enumerate(self.beats, 1)
        return tuple(replace(line, beat=nth) for nth, beat in beats for line in beat.say)

    @property
    def told(self) -> Picture:
        """Once Pip has said it all."""
        return after(self.start, self.beats)

    @property
    def targets(self) -> dict[str, int]:
        """The props that take a child's touch, each with any number that it stands for."""
        return {turn.hand: turn.word for turn in self.turns} | dict(self.decoys)

    @property
    def script(self) -> dict[str, object]:
        """For the page's player."""
        return {
            "start": _poses(self.start),
            "beats": [{"changes": _poses(one.changes), "hand": one.hand} for one in self.beats],
            "turns": [
                {"changes": _poses(one.changes), "hand": one.hand, "word": one.word}
                for one in self.turns
            ],
            "order": self.order,
            "decoys": self.decoys,
        }


def _poses(props: Mapping[str, Prop]) -> dict[str, object]:
    """A prop's art never changes."""
    poses = {name: prop._asdict() for name, prop in props.items()}
    return {name: {k: v for k, v in pose.items() if k != "art"} for name, pose in poses.items()}


def after(picture: Picture, beats: Iterable[Beat]) -> Picture:
    return picture | {name: prop for beat in beats for name, prop in beat.changes.items()}


def say(key: str, number: int | None = None) -> Speech:
    return (Line(key, number),)


def looking(props: Mapping[str, Prop], look: Look) -> Picture:
    return {name: prop.looking(look) for name, prop in props.items()}


def only(props: Mapping[str, Prop], numbers: Iterable[int], prefix: str = "") -> Picture:
    return {f"{prefix}{n}": props[f"{prefix}{n}"] for n in numbers}


def numbered(art: str, points: Iterable[Point], size: float, prefix: str = "") -> Picture:
    """Named from 1, as things to count are. `{n}` in the art is that number too."""
    return {
        f"{prefix}{n}": Prop(art.format(n=n), round(x, 1), round(y, 1), size)
        for n, (x, y) in enumerate(points, 1)
    }


def rows(count: int, heights: Sequence[float], pitch: float, across: int = ROW) -> list[Point]:
    """Across the middle of the card, as in a ten-frame."""
    return [(50 + (n % ROW - (across - 1) / 2) * pitch, heights[n // ROW]) for n in range(count)]


def centred(count: int, heights: Sequence[float], pitch: float) -> list[Point]:
    """The same, but that a few stand together in the very middle."""
    if count > ROW:
        return rows(count, heights, pitch)
    return rows(count, [sum(heights) / len(heights)], pitch, count)


def signs(first: int, change: int, y: float) -> Picture:
    """The whole of a sum, with its result."""
    arts = {
        "first": f"numeral-{first}",
        "sign": "plus" if change > 0 else "minus",
        "change": f"numeral-{abs(change)}",
        "equals": "equals",
        "result": f"numeral-{first + change}",
    }
    return {name: Prop(art, 13 + 18.3 * at, y, 20) for at, (name, art) in enumerate(arts.items())}
