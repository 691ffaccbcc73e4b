"""Where things stand on the square card, as centres in hundredths of its side."""

from collections.abc import Sequence
from itertools import combinations, product
from math import ceil, cos, sin, tau
from random import Random

from ..game.cards import ROW

Point = tuple[int, int]

SIZE = 22
SMALL = 19
"""For five across."""
RINGS = range(3, 9)
"""The numbers that make a ring that fits."""
_CELLS = (13, 38, 62, 87)
_SHUFFLES = 12

# The tips of a hand's fingers, in the order in which they go up, from the middle of its palm.
_FINGERTIPS = ((-22, -23), (-3, -28), (16, -26), (35, -16), (-31, -2))
_ONE_PALM = ((50, 62),)
_TWO_PALMS = ((44, 38), (54, 85))

_DIE = {
    1: ((1, 1),),
    2: ((0, 0), (2, 2)),
    3: ((0, 0), (1, 1), (2, 2)),
    4: ((0, 0), (2, 0), (0, 2), (2, 2)),
    5: ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)),
    6: ((0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)),
}
DICE = tuple(_DIE)

# As on a playing card, so that they don't trace the board.
_COLUMNS = {4: (2, 2), 5: (2, 1, 2), 6: (3, 3), 7: (2, 3, 2), 8: (3, 2, 3), 9: (3, 3, 3)}
_COLUMNS |= {10: (4, 2, 4)}


def are_apart(points: Sequence[Point], size: int) -> bool:
    """Whether squares of this size around the points are all on the card, and none overlap."""
    inside = all(size / 2 <= along <= 100 - size / 2 for point in points for along in point)
    return inside and all(_gap(*pair) >= size for pair in combinations(points, 2))


def rows(count: int, random: Random) -> list[Point]:
    """Never of five, which would trace the board."""
    across = min(count, random.choice((3, 4)))
    down = ceil(count / across)
    columns, lines = (_spread(n, random.randint(23, 25), random) for n in (across, down))
    return [(x, y) for y in lines for x in columns][:count]


def ring(count: int, random: Random) -> list[Point]:
    while True:
        radius, start = random.uniform(26, 38), random.random()
        angles = (tau * (start + n) / count for n in range(count))
        points = [(round(50 + radius * sin(a)), round(50 - radius * cos(a))) for a in angles]
        if are_apart(points, SIZE):
            return points


def scattered(count: int, random: Random) -> list[Point]:
    """From the cells of a grid, each takes a few steps wherever there is room."""
    points = random.sample(list(product(_CELLS, _CELLS)), count)
    for at in [*range(count)] * _SHUFFLES:
        x, y = points[at]
        moved = (x + random.randint(-9, 9), y + random.randint(-9, 9))
        others = (*points[:at], *points[at + 1 :])
        if are_apart((moved,), SIZE + 2) and all(_gap(moved, other) > SIZE for other in others):
            points[at] = moved
    return sorted(points, key=lambda point: point[::-1])


def cluster(count: int, random: Random) -> list[Point]:
    cells = random.sample(list(product((26, 50, 74), repeat=2)), count)
    return sorted((x + random.randint(-2, 2), y + random.randint(-2, 2)) for x, y in cells)


def columns(count: int) -> list[Point]:
    heights = _COLUMNS.get(count, (count,))
    across = _spread(len(heights), 30 if len(heights) == 3 else 40)
    return [(x, y) for x, high in zip(across, heights, strict=True) for y in _spread(high, 24)]


def die(count: int) -> list[Point]:
    return [(27 + 23 * x, 27 + 23 * y) for x, y in _DIE[count]]


def ten_frame(count: int) -> list[Point]:
    return [(x, y) for y in _spread(2, SMALL) for x in _spread(ROW, SMALL)][:count]


def palms(count: int) -> tuple[Point, ...]:
    return _ONE_PALM if count <= ROW else _TWO_PALMS


def fingertips(count: int) -> list[Point]:
    return [(x + dx, y + dy) for x, y in palms(count) for dx, dy in _FINGERTIPS][:count]


def two_groups(left: int, right: int) -> list[Point]:
    """Of up to five each, with a clear gap between them."""

    def group(count: int, middle: int) -> list[Point]:
        across = 1 if count <= 2 else 2
        xs = [x + middle - 50 for x in _spread(across, SMALL + 1)]
        return [(x, y) for y in _spread(ceil(count / across), SMALL + 2) for x in xs][:count]

    return group(left, 22) + group(right, 78)


def under_a_sum(count: int) -> list[Point]:
    return [(x, y + 20) for x, y in ten_frame(count)]


def _gap(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _spread(count: int, pitch: int, random: Random | None = None) -> list[int]:
    """Evenly along a side: in the middle, or with `random` a little off it."""
    length = (count - 1) * pitch
    room = min((100 - length - SIZE) // 2 - 1, 10)
    start = (100 - length) // 2 + (random.randint(-room, room) if random and room > 0 else 0)
    return [start + n * pitch for n in range(count)]
