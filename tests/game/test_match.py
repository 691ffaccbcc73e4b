from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from kidsgarbage.game import bot, match
from kidsgarbage.game.cards import JOKER
from kidsgarbage.game.moves import Discard, Draw, Flip, Take
from kidsgarbage.game.round import apply
from kidsgarbage.game.rules import Auto, Rules, SettingsError, make_deck
from tests.support import strategies
from tests.support.staging import staged_round


def tens(seats):
    return Auto((10,) * seats)


def finished_by(game, *seats):
    return replace(game, round=replace(game.round, finished=seats, over=True))


def sizes(game):
    return [len(board) for board in game.round.boards]


@pytest.mark.parametrize(
    ("rules", "auto", "cards"),
    [
        (Rules(), tens(3), 52),
        (Rules(), tens(4), 104),
        (Rules(), tens(6), 104),
        (Rules(jokers="wild"), tens(7), 162),
        (Rules(spots=5, deck="short"), tens(2), 32),
        (Rules(spots=5, deck="numbers"), tens(2), 20),
        (Rules(deck="short"), Auto((5, 10)), 52),
        (Rules(), Auto((5, 5), short_deck=True), 32),
        (Rules(deck="full"), Auto((5, 5), short_deck=True), 52),
    ],
)
def test_the_deck_suits_the_table(rules, auto, cards):
    assert len(make_deck(rules, auto)) == cards


@pytest.mark.parametrize(
    ("rules", "seats", "why"),
    [
        (Rules(spots=1, deck="numbers"), 3, "fewer than two cards"),
        (Rules(kings="flip"), 1, "another player"),
        (Rules(kings="flip", deck="numbers"), 2, "no kings"),
        (Rules(dealer=2), 2, "chosen as dealer"),
        (Rules(spots=11), 2, "1 to 10 spots"),
        (Rules(), 9, "1 to 8 players"),
    ],
)
def test_settings_that_cannot_work_together_are_refused_with_the_reason(rules, seats, why):
    with pytest.raises(SettingsError, match=why):
        match.start(rules, tens(seats), 0)


@pytest.mark.parametrize(("dealer", "starter"), [("last", 0), (0, 1), (1, 2)])
def test_a_chosen_dealer_deals_every_round(dealer, starter):
    first = match.start(Rules(dealer=dealer), tens(3), 0)
    assert first.round.turn == match.deal_again(first, tens(3)).round.turn == starter


def test_the_highest_card_deals_ties_draw_again_and_the_deal_then_passes_on():
    games = [match.start(Rules(dealer="draw", jokers="wild"), tens(8), seed) for seed in range(50)]
    assert any(len(game.dealer_draws) > 1 for game in games)
    for game in games:
        drawing = list(range(8))
        for draw in game.dealer_draws:
            cards = dict(draw)
            assert list(cards) == drawing
            assert JOKER not in cards.values()
            drawing = [seat for seat in cards if cards[seat] == max(cards.values())]
        assert drawing == [game.dealer]
        assert match.deal_again(game, tens(8)).dealer == (game.dealer + 1) % 8


def test_in_a_countdown_only_finishers_shrink_and_a_change_of_level_moves_nothing():
    game = finished_by(match.start(Rules("countdown"), tens(3), 0), 0, 2)
    again = match.deal_again(game, Auto((5, 5, 5), short_deck=True))
    assert (sizes(again), len(again.round.deck)) == ([9, 10, 9], 52 - 28)


def test_after_a_champion_the_countdown_starts_over():
    game = match.start(Rules("countdown", spots=2), tens(2), 0)
    game = finished_by(match.deal_again(finished_by(game, 0), tens(2)), 0)
    assert game.round.champions == (0,)
    assert sizes(match.deal_again(game, tens(2))) == [2, 2]


def test_single_rounds_follow_the_childs_level():
    game = finished_by(match.start(Rules(), Auto((5, 5)), 0), 0)
    assert sizes(match.deal_again(game, tens(2))) == [10, 10]


def test_a_seed_fixes_the_deal():
    deals = [match.start(Rules(), tens(2), seed).round for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


@pytest.mark.parametrize(
    ("style", "first", "king"), [("gentle", Draw(), Discard()), ("fair", Take(), Flip(1, 1))]
)
def test_only_a_fair_bot_takes_garbage_and_flips(style, first, king):
    assert bot.choose(staged_round("? ?", "1 ?", garbage="2").view, style, Random(0)) == first
    holding_a_king = staged_round("? ?", "1 ?", hand="K", kings="flip")
    assert bot.choose(holding_a_king.view, style, Random(0)) == king


@settings(max_examples=300)
@given(
    strategies.rules,
    st.lists(st.sampled_from(["gentle", "fair"]), min_size=1, max_size=8),
    strategies.seeds,
)
@pytest.mark.slow
def test_under_any_settings_every_round_ends_and_no_card_is_lost_doubled_or_shown(
    rules, styles, seed
):
    auto, random = tens(len(styles)), Random(seed)
    try:
        game = match.start(rules, auto, seed)
    except SettingsError:
        reject()
    pack = Counter(make_deck(rules, auto))
    for _ in range(3):
        now = game.round
        for _ in range(20_000):
            on_boards = [card for board in now.boards for card, _ in board]
            assert Counter(filter(None, [*on_boards, *now.deck, *now.garbage, now.hand])) == pack
            assert with_hidden_cards_changed(now).view == now.view
            if now.over:
                break
            now, _ = apply(now, bot.choose(now.view, styles[now.turn], random))
        assert now.over
        assert now.finished
        game = match.deal_again(replace(game, round=now), auto)


def with_hidden_cards_changed(now):
    boards = tuple(tuple((card if up else JOKER, up) for card, up in b) for b in now.boards)
    return replace(now, boards=boards, deck=(), garbage=now.garbage[-1:])
