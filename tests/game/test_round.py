import pytest

from kidsgarbage.game.cards import JACK, KING, QUEEN, write_cards
from kidsgarbage.game.moves import Discard, Draw, Flip, Place, Reshuffled, Reveal, Take
from kidsgarbage.game.round import apply
from tests.support.staging import staged_round


def play(now, *moves):
    for move in moves:
        now, _ = apply(now, move)
    return now


def boards(now):
    return [write_cards(board) for board in now.view.boards]


def test_a_whole_round_reads_as_the_rules_say():
    now = staged_round("(3) (K) (9)", "(2) (1) (Q)", deck="1 2 3")
    now = play(now, Draw(), Place(1), Place(3), Discard())
    assert (boards(now), now.view.garbage, now.turn) == (["1 ? 3", "? ? ?"], 9, 1)
    now = play(now, Draw(), Place(2), Place(1), Discard())
    assert (boards(now), now.view.garbage, now.turn) == (["1 ? 3", "1 2 ?"], 2, 0)
    now = play(now, Take(), Place(2))
    assert (now.finished, now.view.garbage, now.over) == ((0,), KING, False)
    now = play(now, Take(), Place(3))
    assert (boards(now), now.finished, now.over) == (["1 2 3", "1 2 K"], (0, 1), True)


@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        ("2", [Place(2)]),
        ("3", [Place(3)]),
        ("K", [Place(2), Place(4)]),
        ("1", [Discard()]),
        ("5", [Discard()]),
        ("J", [Discard()]),
        ("Q", [Discard()]),
    ],
)
def test_a_card_that_can_be_placed_must_be_and_any_other_is_garbage(hand, moves):
    assert staged_round("1 ? K ?", "? ?", hand=hand).view.legal_moves() == moves


@pytest.mark.parametrize(
    ("top", "moves"),
    [("2", [Draw(), Take()]), ("K", [Draw(), Take()]), ("1", [Draw()]), ("", [Draw()])],
)
def test_only_a_usable_card_can_be_taken_from_the_garbage(top, moves):
    assert staged_round("1 ? ?", "? ?", garbage=top).view.legal_moves() == moves


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="not allowed"):
        apply(staged_round("? ?", "? ?", hand="1"), Place(2))


def test_a_wild_card_moves_when_its_number_arrives():
    now = play(staged_round("K ? ?", "? ?", hand="1"), Place(1))
    assert (boards(now)[0], now.hand) == ("1 ? ?", KING)


@pytest.mark.parametrize(
    ("hand", "rules", "wild"),
    [
        ("J", {"jacks": "wild"}, True),
        ("joker", {"jokers": "wild"}, True),
        ("K", {"kings": "garbage"}, False),
        ("Q", {"jacks": "wild", "jokers": "wild"}, False),
    ],
)
def test_the_house_rules_say_which_cards_are_wild(hand, rules, wild):
    moves = staged_round("1 ?", "? ?", hand=hand, **rules).view.legal_moves()
    assert moves == [Place(2) if wild else Discard()]


def test_everyone_else_gets_exactly_one_last_turn():
    now = play(staged_round("? ?", "1 ?", "? ?", hand="2", turn=1), Place(2), Draw(), Discard())
    assert (now.turn, now.over) == (0, False)
    now = play(now, Draw(), Discard())
    assert (now.finished, now.over) == ((1,), True)


def test_in_solo_a_discard_leads_to_the_next_draw_and_a_full_board_ends_the_round():
    now = play(staged_round("1 ?", hand="Q", deck="2 Q"), Discard())
    assert now.view.legal_moves() == [Draw()]
    assert play(now, Draw(), Place(2)).over


def test_an_empty_deck_is_made_from_the_garbage_under_its_top_card():
    now, events = apply(staged_round("? ?", "? ?", deck="", garbage="7 8 9 J"), Draw())
    assert Reshuffled() in events
    assert now.garbage == (JACK,)
    assert sorted([*now.deck, now.hand]) == [7, 8, 9]


def test_under_reveal_the_others_finish_only_if_every_hidden_card_fits():
    now = staged_round("1 ?", "(1) (K)", "1 (1)", hand="2", ending="reveal")
    now = play(now, Place(2))
    assert now.view.legal_moves() == [Reveal()]
    now = play(now, Reveal())
    assert (boards(now), now.finished, now.over) == (["1 2", "1 K", "1 1"], (0, 1), True)


def test_a_flip_turns_a_card_down_and_leaves_the_king_on_top_where_it_cannot_be_taken():
    now = staged_round("? ?", "1 2 ?", hand="K", deck="5 6", kings="flip")
    assert now.view.legal_moves() == [Flip(1, 1), Flip(1, 2), Discard()]
    now = play(now, Flip(1, 2))
    assert (now.boards[1][1], now.garbage, now.turn) == ((5, False), (2, KING), 1)
    assert now.view.legal_moves() == [Draw()]


def test_a_finished_board_cannot_be_flipped():
    now = staged_round("1 ?", "1 ?", "1 ?", hand="2", deck="K Q", kings="flip")
    assert play(now, Place(2), Draw()).view.legal_moves() == [Flip(2, 1), Discard()]


def test_a_flip_with_an_empty_deck_refills_it_first():
    now = play(staged_round("? ?", "1 ?", hand="K", deck="", garbage="Q", kings="flip"), Flip(1, 1))
    assert (now.boards[1][0], now.garbage) == ((QUEEN, False), (1, KING))


@pytest.mark.parametrize(("last_card", "move"), [("ace", Discard()), ("ace-or-wild", Place(1))])
def test_what_fills_a_countdowns_last_spot(last_card, move):
    now = staged_round("?", "? ?", hand="K", format="countdown", last_card=last_card)
    assert now.view.legal_moves() == [move]


def test_a_wild_card_fills_a_one_spot_board_outside_a_countdown():
    assert staged_round("?", "?", hand="K").view.legal_moves() == [Place(1)]


@pytest.mark.parametrize("ending", ["last-turn", "reveal"])
def test_a_countdown_is_won_at_once_with_no_last_turn_or_reveal(ending):
    now = play(staged_round("?", "(1)", hand="1", format="countdown", ending=ending), Place(1))
    assert (now.over, now.champions, boards(now)) == (True, (0,), ["1", "?"])


def test_a_countdown_can_be_won_on_a_last_turn():
    now = staged_round("1 ?", "?", "? ?", hand="2", deck="1 Q", format="countdown")
    now = play(now, Place(2), Draw(), Place(1))
    assert (now.over, now.champions) == (True, (1,))


@pytest.mark.parametrize(("last_card", "champions"), [("ace", (1, 2)), ("ace-or-wild", (1, 2, 3))])
def test_a_reveal_can_make_several_champions(last_card, champions):
    rules = {"format": "countdown", "ending": "reveal", "last_card": last_card}
    now = staged_round("1 ?", "(1)", "(1)", "(K)", hand="2", **rules)
    assert play(now, Place(2), Reveal()).champions == champions
