from dataclasses import replace

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import sit_down
from tests.support.staging import (
    BLANK,
    caption,
    sentences,
    spoken,
    staged_round,
    staged_table,
    tap,
    veteran,
    wait,
    written,
)

FLUENT = replace(veteran(), practised=dict.fromkeys(("draw", "numeral", "discard", "things"), 3))


def drawing(learner, **round):
    return staged_table(staged_round(BLANK, BLANK, **round), learner=learner)


def test_after_a_few_right_moves_a_prompt_is_a_sound_a_caption_and_a_beckoning_target():
    learner, worded = veteran(), []
    for _ in range(4):
        table = drawing(learner)
        worded.append(bool(spoken(table)))
        learner = replace(learner, practised=tap(table, "deck").learners[0].practised)
    assert worded == [True, True, True, False]
    screen = screen_of(table)
    assert "card" in caption(table) or "deck" in caption(table)
    assert [clip.path for one in sentences(table) for clip in one.clips] == ["sounds/ready.mp3"]
    assert written(screen.beckoning) == ("deck",)
    assert [line.quiet for line in screen.reminder] == [False]


def test_the_words_return_after_a_miss_and_after_a_week_away():
    after_a_miss = tap(drawing(FLUENT, garbage="Q"), "garbage").learners[0]
    assert spoken(drawing(after_a_miss))
    assert [bool(spoken(sit_down(drawing(FLUENT), away))) for away in ([], [0])] == [False, True]


def test_among_friends_a_name_never_fades():
    table = staged_table(staged_round(BLANK, BLANK), ("child", "child"), FLUENT)
    assert spoken(table) == "Frog your turn!"


def test_pips_cards_get_their_number_word_alone():
    staged = staged_round(BLANK, "? (9) ?", hand="Q", deck="2 Q")
    table, words = tap(staged_table(staged, learner=FLUENT), "garbage"), []
    while wait(table) == "watch":
        words.append(spoken(table))
        table = tap(table, "next")
    assert words == ["", "two.", "nine."]


def test_the_chime_climbs_along_a_chain_and_a_long_one_gets_a_word():
    table = staged_table(staged_round("(K) (K) (K) (K) (K) ?", BLANK, hand="K"), learner=FLUENT)
    chimes = []
    for spot in range(1, 6):
        table = tap(table, f"spot:{spot}")
        chimes.append(screen_of(table).say[0].key)
    assert chimes == [f"chime-{card}" for card in range(1, 6)]
    assert "in a row" in spoken(table)


def test_praise_for_one_card_is_not_run_into_talk_of_the_next():
    placed = tap(staged_table(staged_round("1 ? ? ? (1)", BLANK, hand="5")), "spot:5")
    assert (wait(placed), caption(placed)) == ("watch", "You found 5!")


def test_a_number_that_used_to_be_hard_gets_a_word():
    missed = tap(drawing(FLUENT, hand="7"), "spot:9", "spot:7").learners[0]
    mended = tap(drawing(missed, hand="7"), "spot:7")
    assert "tricky" in caption(mended)
    assert "tricky" not in caption(tap(drawing(mended.learners[0], hand="7"), "spot:7"))
