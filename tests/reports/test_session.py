from dataclasses import replace

import pytest

from kidsgarbage.reports.moments import moment_of
from kidsgarbage.reports.session import summarise
from kidsgarbage.reports.words import duration, number_runs
from kidsgarbage.table.director import take
from kidsgarbage.table.records import RoundResult
from tests.support.staging import BLANK, sent, staged_round, staged_table, table_asking, veteran
from tests.support.tries import answered, placed, recorded

WON = RoundResult(0, 1, "won", False, 10, "gentle", None)


def summary_of(tries, earlier=(), results=()):
    return summarise(tries, results, [*earlier, *tries])


def test_a_beginner_is_told_what_they_can_do():
    five = {"level": 2, "boards": "? ? ? ? ?|? ? ? ? ?"}  # The board that was really played.
    summary = summary_of([placed(n, **five) for n in (1, 2, 3, 4, 5)] + [placed(4, 5, **five)])
    assert summary.did == "placed 5 of 6 cards right first time (matching numerals to 5)"
    assert not summary.profile.has_statuses
    assert summary.advice.activity.startswith("build 4 with counters")


@pytest.mark.parametrize(
    ("levels", "support"),
    [
        ((1, 2), "(matching numerals to 10)"),
        ((3, 4), "(1 with a label or dots to copy; numbers to 10)"),
        ((4, 5), "(all on blank spots; numbers to 10)"),
    ],
)
def test_the_count_of_cards_never_stands_without_its_support(levels, support):
    assert summary_of([placed(3, level=level) for level in levels]).did.endswith(support)


def test_a_wrong_tap_after_a_right_first_one_is_shown_and_earns_no_status():
    table = table_asking("need")
    task = table.awaited
    wrong = next(c for c in task.choices if c not in task.answers + task.harmless)
    summary = summary_of([answered(table, task.answers[0], wrong, *task.answers[1:])] * 6)
    count = summary.tally.skills["need"]
    assert (count.right, count.slipped_later, len(summary.moments)) == (6, 6, 6)
    assert summary.profile.skills["need"].status == "practising"


def test_a_mixup_that_was_heard_is_not_told_as_a_spot():
    summary = summary_of([placed(6, 9, skill="find")] * 13 + [placed(1)] * 20)
    assert summary.did.endswith("lately chose 9 instead of 6 thirteen times")


def test_counted_placements_stand_apart_from_right_and_missed():
    summary = summary_of([placed(3, 1, 2), placed(2, 1), placed(5)])
    assert summary.did.endswith(
        "1 of 3 cards right first time (finding the place alone), and counted along to 2 more"
    )
    assert (summary.moments, summary.advice.title) == ([], "Counting along from 1")


def test_a_mixup_is_told_as_what_the_child_did():
    summary = summary_of([placed(9, 6), placed(9, 6), *[placed(1)] * 3], [placed(6, 9)] * 3)
    assert summary.did.endswith(
        "is consistent with 1, and lately put 6 on the 9 spot three times and 9 on the 6 spot twice"
    )
    assert summary.advice.title == "Telling 6 and 9 apart"


def test_an_earlier_mixup_does_not_lead_a_session_in_which_it_never_happened():
    summary = summary_of([placed(6)] * 5, [placed(6, 9)] * 5)
    assert "9" not in summary.did
    assert summary.advice.title == "Ready for more"


def test_guessing_is_said_plainly():
    summary = summary_of([placed(n, n % 9 + 2) for n in range(1, 11)])
    assert summary.did.endswith("and the taps look like guessing")


def test_a_session_with_no_tries_claims_nothing():
    summary = summary_of([])
    assert (summary.did, summary.rounds) == (
        "has not placed a number card here yet",
        "no round finished",
    )
    assert str(summary.tally.skills["place"]) == "–"


def test_finding_a_place_and_reading_a_numeral_are_counted_apart():
    named, unnamed = placed(7), placed(7, named=False)
    dots, heard = placed(7, named=False, face="dots"), placed(7, skill="find")
    profile = summary_of([named, unnamed, dots, heard]).profile
    assert profile.finds_place(7) == [named, unnamed, dots]
    assert profile.knows_numeral(7) == [unnamed, heard]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ([WON, WON, replace(WON, result="lost")], "3 rounds against Pip: 2 won and 1 lost"),
        ([replace(WON, against="child", champion=True)], "1 round: 1 won and countdown champion"),
        (
            [replace(WON, against="", result="solo", seconds=65)],
            "1 round: 1 solo and quickest 1:05",
        ),
    ],
)
def test_rounds_are_told_with_their_results(results, words):
    assert summary_of([], results=results).rounds == words


@pytest.mark.parametrize(
    ("spots", "ending"),
    [
        ((9,), "spot 9. Got there after a reminder."),
        ((9, 8), "spot 9. Got there after counting along with Pip."),
        ((9, 8, 8, 8), "spot 9. Got there after Pip lit it up."),
        ((1, 2, 4), "spot 1, spot 2 and spot 4. Got there after a reminder."),
    ],
)
def test_a_miss_is_told_with_the_help_it_took(spots, ending):
    assert moment_of(placed(6, *spots)).story == f"Held 6 and tapped {ending}"


def test_a_miss_is_drawn_on_the_board_as_it_stood():
    (board,) = moment_of(placed(6, 9)).pictures
    assert [(n, c.wanted, c.wrong) for n, c in enumerate(board, 1) if c.wanted or c.wrong] == [
        (6, True, False),
        (9, False, True),
    ]


def test_a_missed_question_is_told_with_its_answer_even_when_left_unfinished():
    table = table_asking("how-many")
    story = moment_of(answered(table, "answer:10")).story
    assert story == (
        "“How many of your cards are showing?” Tapped 10. "
        f"The answer was {table.awaited.number}. Not finished in this session."
    )


def test_each_try_says_why_it_is_not_evidence():
    assert moment_of(placed(6)).support.startswith("Evidence")
    assert moment_of(placed(6, level=2)).support == (
        "Not evidence: the spot showed its numeral and the card had ten-frame dots"
    )


def test_numbers_and_times_read_as_a_person_would_say_them():
    assert number_runs([8, 1, 2, 3, 4, 5]) == "1 to 5 and 8"
    assert number_runs([6, 7, 9]) == "6, 7 and 9"
    assert [duration(s) for s in (59, 60, 660)] == ["under a minute", "1 minute", "11 minutes"]


def test_wrong_taps_on_a_spare_are_a_moment_and_leave_placing_as_it_was():
    table = staged_table(staged_round("1 ? 3 ? ?", BLANK, hand="3"))
    summary = summary_of([placed(2), answered(table, "spot:4", "spot:5", "garbage")])
    assert [str(summary.tally.skills[skill]) for skill in ("place", "spare")] == [
        "1 of 1",
        "0 of 1",
    ]
    assert summary.moments[0].story.startswith("Held 3, which had no free spot, and tapped spot 4.")


def test_no_to_a_tie_is_not_held_against_a_child():
    tie = answered(table_asking("tie"), "answer:no", "answer:yes")
    summary = summary_of([*map(placed, range(1, 6)), tie])
    assert (summary.moments, summary.advice.title) == ([], "Ready for more")


def counted_card(*taps, touched="", face="things"):
    learner = replace(veteran(2), counted_right=(3,) * 10)
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), learner=learner, face=face)
    first = take(table, sent(taps[0], touched=tuple(touched)))
    return answered(first.table, *taps[1:]) if taps[1:] else recorded(first.tried)


@pytest.mark.parametrize(
    ("touched", "told"),
    [
        ("123456", "Touched 6 of the 7: stopped one short."),
        ("1233567", "Touched 6 of the 7: skipped one."),
        ("1234567", "Touched every one, but chose one short."),
        ("123456712", "Touched 2 of the 7."),
        ("", "Touched none of them first."),
    ],
)
def test_a_miscount_is_told_with_what_was_touched(touched, told):
    story = moment_of(counted_card("spot:6", "spot:7", touched=touched)).story
    assert story.startswith("Held a card with 7 ")
    assert f"in rows and tapped spot 6. {told} Got there" in story


def test_a_beginner_who_counts_gets_a_status_and_no_claim_about_places_or_numerals():
    summary = summary_of([counted_card("spot:7") for _ in range(3)] + [placed(3, level=2)])
    assert summary.did == (
        "placed 4 of 4 cards right first time (3 to count or work out and "
        "1 with a label or dots to copy; numbers to 10), and is consistent with 7"
    )
    assert list(summary.tally.placing) == ["counting to 10", "matching numerals to 10"]
    profile = summary.profile
    rows = (profile.finds_how_many(7), profile.finds_place(7), profile.knows_numeral(7))
    assert list(map(len, rows)) == [3, 0, 0]


def test_being_one_out_on_cards_to_count_is_no_mixup():
    assert summary_of([counted_card("spot:6")] * 6).profile.mixups == []
