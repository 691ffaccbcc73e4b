"""The faces that a number card can have."""

from collections.abc import Iterable
from random import Random

from ...game.cards import NUMBERS, ROW
from ...learning.learner import Learner
from ...learning.levels import LEVELS, Level
from ...pieces import arrangements as at
from ...pieces.drawing import NUMERAL, SUMS, CardFace, Drawing, Pattern, Thing

AT_A_GLANCE = 4

# After how many right sums the next kind begins.
ONE_LESS_FROM = 3
WITHIN_FIVE_FROM = 8
SIGNS_FROM = 12
WITHIN_TEN_FROM = 20
PARTS_FROM = 24
PARTS_FROM_ROUND = 20
"""A quick child has met all else within a dozen rounds, so this is kept for later."""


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
            points = at.two_groups(left, number - left)
            things = _all("dot", points[:left]) + _all("square", points[left:])
            return Drawing(face, things, at.SMALL, parts=(left, number - left))
        case "story" | "sum" | "part":
            terms = _sums(number, learner.sums_right)
            if face == "part":
                terms = [(whole, number - whole) for whole in NUMBERS[number:]]
            things = _all(random.choice(learner.place.things_met), at.under_a_sum(number))
            return Drawing(face, things, at.SMALL, parts=random.choice(terms))
    return Drawing(face)


def kind_of_sum(learner: Learner, number: int, random: Random) -> CardFace:
    """Stories come first. Then most give way to signs, and last comes the part that is hiding."""
    if "story" not in learner.taught or learner.sums_right < SIGNS_FROM:
        return "story"
    is_ready = learner.sums_right >= PARTS_FROM and learner.level == max(LEVELS)
    has_parts = is_ready and learner.rounds >= PARTS_FROM_ROUND
    shares = (1, 3, 2 if has_parts and number < NUMBERS[-1] else 0)
    return random.choices(SUMS, shares)[0]


def _can_show(face: CardFace, number: int, level: Level) -> bool:
    return number <= level.looks_to if face == "look" else number > 1 or face != "groups"


def _things(number: int, learner: Learner, random: Random, pattern: Pattern) -> Drawing:
    level, place = learner.at, learner.place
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
