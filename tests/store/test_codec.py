from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.game.rules import SettingsError
from kidsgarbage.learning.learner import Learner
from kidsgarbage.store.codec import decode, encode
from tests.support import strategies
from tests.support.staging import new_table, tap


def read_back(value):
    return decode(encode(value), type(value))


@pytest.mark.slow
@settings(max_examples=40)
@given(strategies.setups, st.integers(0, 7), strategies.seeds)
def test_any_table_reads_back_as_it_was_written(setup, level, seed):
    try:
        table = new_table(setup, seed, Learner(level, rounds=1))
    except SettingsError:
        reject()
    random = Random(seed)
    assert read_back(setup) == setup
    for _ in range(150):
        assert read_back(table) == table
        screen = screen_of(table)
        table = tap(table, random.choice(screen.right if random.random() < 0.8 else screen.taps))
