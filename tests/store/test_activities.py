import json
from dataclasses import replace
from random import Random

import pytest
from cattrs import BaseValidationError

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.activities.garbage.state import Table
from kidsgarbage.game.rules import Rules
from kidsgarbage.simulation.children import SimulatedChild, guesses
from kidsgarbage.store import activities
from kidsgarbage.store.codec import decode, encode
from tests.support.staging import BLANK, new_table, sent, staged_round, staged_table, tap, veteran

SETUPS = [
    Setup(questions="lots"),
    Setup(("child",), Rules(spots=3, deck="short", timer="on", jokers="wild")),
    Setup(("guest", "child", "fair"), Rules("countdown", 3, kings="flip", dealer="draw"), "lots"),
    Setup(("child", "child"), Rules(spots=2, deck="numbers", ending="reveal", dealer=0)),
]


def load(site, address):
    with site.folder.play.read() as db:
        return activities.get(db, int(address.rpartition("/")[2]))


@pytest.mark.parametrize("setup", SETUPS)
def test_a_game_is_loaded_just_as_it_was_saved_after_every_tap(site, setup):
    game = load(site, site.stage(new_table(setup, learner=veteran(4))))
    child = SimulatedChild(guesses, Random(1))
    with site.folder.play.write() as db:
        for _ in range(300):
            taken = take(game.state, sent(child.tap(screen_of(game.state))))
            activities.save(db, replace(game, state=taken.state))
            game = activities.get(db, game.id)
            assert game.state == taken.state


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.update(surprise=1),
        lambda state: state["match"]["round"].update(surprise=1),
        lambda state: state["match"]["round"]["rules"].update(kings="royal"),
        lambda state: state["match"]["round"].update(hand="seven"),
        lambda state: state.pop("match"),
    ],
)
def test_a_state_with_an_unknown_key_or_value_is_not_decoded(spoil):
    state = json.loads(encode(new_table(Setup())))
    assert decode(json.dumps(state), Table).match
    spoil(state)
    with pytest.raises(BaseValidationError):
        decode(json.dumps(state), Table)


def test_an_event_of_an_unknown_kind_is_not_decoded():
    stored = encode(tap(staged_table(staged_round(BLANK, BLANK)), "deck"))
    assert decode(stored, Table).last_move.events
    with pytest.raises(BaseValidationError):
        decode(stored.replace('"Drew"', '"Juggled"'), Table)


def test_a_name_is_stored_in_one_row_only(site, visitor):
    visitor.pick(visitor.add_child("Wilhelmina"))
    visitor.tap(visitor.hold_a_number().right[0])
    (row,) = (line for line in site.dump() if "Wilhelmina" in line)
    assert row.startswith('INSERT INTO "children"')
