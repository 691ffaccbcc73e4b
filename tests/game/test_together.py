from random import Random

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from kidsgarbage.game import match
from kidsgarbage.game.moves import Place, TurnBegan
from kidsgarbage.game.round import apply
from kidsgarbage.game.rules import Auto, Rules, SettingsError, check
from tests.support import strategies
from tests.support.staging import staged_round


@given(
    st.lists(st.integers(1, 10), min_size=1, max_size=8),
    st.sampled_from(["full", "short", "numbers"]),
    st.sampled_from(["wild", "garbage"]),
    strategies.seeds,
)
def test_every_round_ends_with_every_board_full_and_nobody_sits_out(sizes, deck, kings, seed):
    try:
        now = match.start(
            Rules(ending="together", deck=deck, kings=kings), Auto(tuple(sizes)), seed
        )
    except SettingsError:
        reject()
    now, random = now.round, Random(seed)
    turns = [now.turn]
    for _ in range(20_000):
        assert now.view.face_down(now.view.filling)
        now, events = apply(now, random.choice(now.view.legal_moves()))
        turns += [event.seat for event in events if isinstance(event, TurnBegan)]
        if now.over:
            break
    assert sorted(now.finished) == [*range(len(sizes))]
    assert all(card is not None for board in now.view.boards for card in board)
    assert turns == [(turns[0] + n) % len(sizes) for n in range(len(turns))]


def test_a_player_whose_board_is_full_plays_on_the_next_that_is_not():
    now = staged_round("(2) ?", "1 ?", "? ? ?", hand="1", deck="2 3", ending="together")
    while now.finished != (0, 1):
        now, _ = apply(now, now.view.legal_moves()[0])
    assert (now.turn, now.view.filling, now.over) == (2, 2, False)
    for _ in range(3):  # It places the 3, and throws the queen away.
        now, _ = apply(now, now.view.legal_moves()[0])
    assert (now.turn, now.view.filling) == (0, 2)
    assert [Place(spot) for spot in now.view.spots_for(2)] == [Place(2)]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [({"format": "countdown"}, "countdown"), ({"kings": "flip"}, "remove cards")],
)
def test_together_is_refused_with_a_countdown_or_kings_that_flip(rules, cause):
    with pytest.raises(SettingsError, match=cause):
        check(Rules(ending="together", **rules), Auto((10, 10)))
