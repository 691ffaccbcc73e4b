"""The faces that a number card can have."""

from collections.abc import Iterable
from random import Random

from ...game.cards import NUMBERS, ROW
from ...learning.learner import Learner
from ...learning.levels import Level
from ...pieces import arrangements as at
from ...pieces.drawing import NUMERAL, TAKEN_AWAY, CardFace, Drawing, Pattern, Thing
from ...pieces.places import being_filled

AT_A_GLANCE = 4

# After how many right sums the next kind begins.
ONE_LESS_FROM = 3
WITHIN_FIVE_FROM = 8
WITHIN_TEN_FROM = 16


def numeral_for(learner: Learner, number: int) -> Drawing:
    frames = learner.at.frames
    framed = frames == "always" or (frames == "fading" and number not in learner.without_dots)
    return Drawing("frame") if framed else NUMERAL


def face_for(level: Level, number: int, random: Random) -> CardFace:
    shares = {face: share for face, share in level.faces.items() if _can_show(face, number, level)}
    return random.choices(list(shares), list(shares.values()))[0]


def draw(
    face: CardFace, number: int, learner: Learner, random: Random, pattern: Pattern = ""
) -> Drawing:
    match face:
        case "things":
            return _things(number, learner, random, pattern)
        case "dots":
            return Drawing(face, _all("dot", at.columns(number)), at.SIZE)
        case "fingers":
            return Drawing(face, _all("finger", at.fingertips(number)), at.SMALL)
        case "look":
            return _look(number, learner.at, random)
        case "groups":
            left = random.randint(max(1, number - ROW), min(ROW, number - 1))
            things = _two_kinds(at.two_groups(left, number - left), left, "square")
            return Drawing(face, things, at.SMALL, parts=(left, number - left))
        case "sum":
            first, change = random.choice(_sums(number, learner.sums_right))
            points = at.under_a_sum(max(first, number))
            things = _two_kinds(points, min(first, number), "square" if change > 0 else TAKEN_AWAY)
            return Drawing(face, things, at.SMALL, parts=(first, change))
    return Drawing(face)


def _can_show(face: CardFace, number: int, level: Level) -> bool:
    return number <= level.looks_to if face == "look" else number > 1 or face != "groups"


def _things(number: int, learner: Learner, random: Random, pattern: Pattern) -> Drawing:
    level, place = learner.at, being_filled(learner.prizes)
    patterns = [one for one in level.patterns if one != "ring" or number in at.RINGS]
    pattern = pattern or random.choice(patterns)
    arrange = {"rows": at.rows, "ring": at.ring, "scattered": at.scattered}[pattern]
    things = _all(random.choice(place.things_met), arrange(number, random))
    return Drawing("things", things, at.SIZE, pattern)


def _look(number: int, level: Level, random: Random) -> Drawing:
    ways: dict[Pattern, list[at.Point]] = {}
    if number <= AT_A_GLANCE:
        ways["scattered"] = at.cluster(number, random)
    if number in at.DICE:
        ways["die"] = at.die(number)
    if not level.is_matching:  # There it could be matched to the ten-frames on the board.
        ways["ten-frame"] = at.ten_frame(number)
    pattern = random.choice(list(ways))
    return Drawing("look", _all("dot", ways[pattern]), at.SMALL, pattern)


def _sums(number: int, right_so_far: int) -> list[tuple[int, int]]:
    """One more, then one less too, then any within five, and then within ten."""
    every = [(first, number - first) for first in NUMBERS if first != number]
    by_one = [terms for terms in every if abs(terms[1]) == 1]
    if right_so_far >= WITHIN_TEN_FROM:
        return every
    if right_so_far >= WITHIN_FIVE_FROM and number <= ROW:
        return [terms for terms in every if terms[0] <= ROW]
    return by_one if right_so_far >= ONE_LESS_FROM else by_one[:1]


def _all(art: str, points: Iterable[at.Point]) -> tuple[Thing, ...]:
    return tuple(Thing(x, y, art) for x, y in points)


def _two_kinds(points: list[at.Point], dots: int, rest: str) -> tuple[Thing, ...]:
    return _all("dot", points[:dots]) + _all(rest, points[dots:])
