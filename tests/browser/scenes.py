"""One table of every kind that a number of seats can show, each with its longest caption."""

from dataclasses import replace
from functools import cache
from random import Random

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, sit_down
from kidsgarbage.activities.shows.lessons import steps_of
from kidsgarbage.game.rules import Rules
from kidsgarbage.languages import ENGLISH
from kidsgarbage.learning.learner import Learner
from kidsgarbage.pieces.drawing import SUMS
from kidsgarbage.simulation.children import SimulatedChild, knows_all
from tests.browser.tables import SEATS, flipping, holding_a_face
from tests.support.staging import (
    about_to_win,
    aimed_at,
    asks,
    at_round_over,
    caption,
    drawing_for,
    in_lesson,
    lesson_at,
    new_table,
    pip_counting,
    play_until,
    speaking,
    table_asking,
    tap,
    veteran,
)

STEPS = 700


@cache
def every_scene(seats, language=ENGLISH):
    rules = Rules("countdown", timer="on") if seats == 1 else Rules("countdown", dealer="draw")
    tables = [flipping(seats)] if seats > 1 else []
    for learner in (Learner(), veteran(0), veteran(4), veteran(6), veteran(7)):
        tables += _playing(new_table(Setup(SEATS[seats], rules, "lots"), learner=learner))
    tables += [holding_a_face(face, 10, seats) for face in ("things", "fingers", "groups")]
    sums = [holding_a_face(face, 9, seats, veteran(7)) for face in SUMS]
    tables += [*sums, *(tap(table, "garbage") for table in sums)]
    tables += _shows(seats)
    tables += [drawing_for(aimed_at(one), 10, SEATS[seats]) for one in ("comparing", "numerals")]
    tables.append(table_asking("hear", seats=SEATS[seats]))
    collector = replace(veteran(), prizes=(10,) * 9, rounds=9)
    won = about_to_win(collector, SEATS[seats])
    tables += [play_until(won, lambda table: asks(table) == "give"), at_round_over(won)]
    tables += _arrivals() if seats == 2 else []
    tables = [speaking(table, language) for table in tables]
    tables.sort(key=lambda table: len(caption(table)))
    return {_kind(table): table for table in tables}


def partials(site, scenes):
    visitor, partial = site.visitor(), {"HX-Request": "true"}
    pages = {kind: visitor.get(site.stage(table), **partial) for kind, table in scenes.items()}
    assert all(page.table for page in pages.values())
    return {kind: page.body.decode() for kind, page in pages.items()}


def _arrivals():
    """A child who has just filled a place comes back: to a new round, and to one half played."""
    greeted = new_table(Setup(), learner=replace(veteran(), prizes=(10,) * 5, sessions=3))
    return [greeted, sit_down(tap(greeted, "next", "deck"))]


def _shows(seats):
    if seats != 2:
        no_guest = tuple("child" if kind == "guest" else kind for kind in SEATS[seats])
        return [pip_counting(9, "doubled", no_guest)] if seats > 2 else []
    lessons = [
        ("count", 10),
        ("numeral", 4, 5),
        ("order", 10, 5),
        ("compare", 10, 9),
        ("add", 10, 1),
    ]
    steps = [
        in_lesson(*one, step=step, is_mixup=True)
        for one in lessons
        for step in range(len(steps_of(in_lesson(*one).scene.lesson)))
    ]
    counted = pip_counting(9, "doubled")
    return [*steps, counted, tap(counted, "answer:no", "next")]


def _playing(table):
    child = SimulatedChild(knows_all, Random(0), slip=0.4)
    for _ in range(STEPS):
        yield table
        table = tap(table, child.tap(screen_of(table)))


def _kind(table):
    screen = screen_of(table)
    kind = "dealer" if screen.seats[0].drawn else screen.look.wait
    kind += f" {len(screen.place.own.flocks)}" if screen.place else ""
    kind += f" {lesson_at(table)} {table.scene.step}" if lesson_at(table) else ""
    kind += " retold" if screen.hand.story and screen.hand.after_a_miss else ""
    kind += " on arrival" if screen.way_on_arrival else ""
    return f"{screen.look.layout}: {asks(table) or kind} {screen.hand.drawing and screen.hand.face}"
