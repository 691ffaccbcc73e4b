"""What holds at every table, whatever the settings and however badly it is played."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.skills import SKILLS
from kidsgarbage.game.cards import JOKER
from kidsgarbage.game.rules import SettingsError
from kidsgarbage.learning.learner import Aim, Learner
from kidsgarbage.learning.strands import RANGES
from kidsgarbage.speech.sentences import every_clip, put_into_words
from tests.support import strategies
from tests.support.staging import asks, new_table, sent, wait

CLIPS = every_clip("en")


@pytest.mark.slow
@settings(max_examples=200)
@given(strategies.setups, st.integers(0, 7), strategies.seeds)
def test_two_clumsy_rounds_end_and_every_scene_is_true_to_the_table(setup, level, seed):
    learner = Learner(level, rounds=seed % 2, calm=seed % 3 == 0)
    if seed % 5 < 2:  # Far enough on for Pip's own count, and for every kind of sum.
        learner = replace(learner, rounds=30, sums_right=50, aim=Aim(shown=frozenset(RANGES)))
    try:
        table = new_table(setup, seed, learner)
    except SettingsError:
        reject()
    random = Random(seed)
    for _ in range(30_000):
        screen = screen_of(table)
        assert screen == screen_of(with_hidden_cards_changed(table))
        assert screen_of(table).say
        for line in screen_of(table).say + screen_of(table).reminder:
            clips = put_into_words(line, "en", table.names, table.step).clips
            assert all(clip in CLIPS for clip in clips if clip.spoken)
        assert not all(line.quiet for line in screen.say)
        show = screen.easel.show if screen.easel else screen.hand.story
        beats = [line.beat for line in screen.say + screen.reminder]
        assert max(beats) <= (len(show.beats) if show else 0)
        if asks(table):
            assert {str(a).removeprefix("answer:") for a in screen.look.task.answers} == truth(
                table
            )
        assert set(screen.lit) <= set(screen.right) <= set(screen.taps)
        if table.pace.rounds == 2 and not table.prizes:
            return
        value = random.choice(screen.right if random.random() < 0.75 else screen.taps)
        after = take(table, sent(value)).state
        assert after.step == table.step + 1
        assert after.match == table.match or value in screen.right or wait(table) == "round-over"
        table = after
    raise AssertionError("the rounds did not end")


def with_hidden_cards_changed(table):
    now = table.match.round
    boards = tuple(tuple((card if up else JOKER, up) for card, up in b) for b in now.boards)
    return replace(table, match=replace(table.match, round=replace(now, boards=boards, deck=())))


def truth(table):
    """The right answers, worked out afresh from the cards and from what Pip said."""
    task, view, asked = table.awaited, table.view, table.awaited.skill
    board = view.boards[task.seat]
    counts = [sum(card is not None for card in each) for each in view.boards]
    said = [line for line in SKILLS[asked].ask(task, view) if line.n]
    match asked:
        case "row":
            answers = ["top" if view.hand <= 5 else "bottom"]
        case "need":
            answers = [spot for spot, card in enumerate(board, 1) if card is None]
            assert 2 <= len(answers) <= 5
        case "winning":
            assert len(set(map(len, view.boards))) == 1
            leaders = [f"seat-{seat}" for seat, count in enumerate(counts) if count == max(counts)]
            answers = ["same"] if len(set(counts)) == 1 else leaders
            assert len(answers) == 1
        case "tie":
            assert len(view.finished) == 1
            assert not view.together
            assert view.rules.format == "round" or min(map(len, view.boards)) > 1
            answers = ["yes"]
        case "how-know" | "tie-how" | "count-for-pip":
            answers = ["yes"]
        case "prize":
            answers = [1, 2]
        case "pips-count":
            assert (view.turn, len(task.drawing.things)) == (table.cast.pip, view.hand)
            total = next(line.n for line in said if line.key != "count")
            answers = ["yes" if total == view.hand else "no"]
        case "give":
            assert said[0].n == table.learners[task.seat].prizes[-1] < len(task.choices)
            answers = [said[0].n]
        case "find":
            assert view.boards[table.cast.pip][said[0].n - 1] is None
            assert said[0].n != view.garbage
            answers = [said[0].n]
        case "how-many":
            answers = [counts[task.seat]]
        case "help-pip":
            assert view.turn == table.cast.pip
            answers = [view.hand]
        case "next":
            assert said[0].n in board
            answers = [said[0].n + (1 if said[0].key == "after" else -1)]
        case "bigger":
            answers = [max(choice.number for choice in task.choices)]
        case "more":
            amounts = [len(one.things) for one in task.options] or [c.number for c in task.choices]
            assert amounts == [choice.number for choice in task.choices]
            answers = [(min if SKILLS[asked].ask(task, view)[0].key == "fewer" else max)(amounts)]
            assert answers == [view.hand]
        case "match":
            pictured = zip(task.choices, task.options, strict=True)
            answers = [tap.number for tap, dots in pictured if len(dots.things) == view.hand]
        case "hear":
            named = SKILLS[asked].ask(task, view)[0].key.removeprefix("hear-")
            answers = [n for n, one in enumerate(task.options, 1) if one.things[0].art == named]
        case "make-ten":
            assert said[0].n == counts[task.seat]
            answers = [board.count(None)]
    return set(map(str, answers))
