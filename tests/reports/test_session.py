from dataclasses import astuple, replace

import pytest

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.learning.sessions import RoundResult
from kidsgarbage.reports.moments import moment_of
from kidsgarbage.reports.session import summarise
from kidsgarbage.reports.slips import usual_slip
from kidsgarbage.reports.standings import skill_standings
from kidsgarbage.reports.wording import cards, play
from kidsgarbage.reports.wording.moments import story, support
from kidsgarbage.reports.wording.words import duration, listed
from tests.support.staging import BLANK, sent, staged_round, staged_table, table_asking, veteran
from tests.support.tries import answered, placed, profile_from, recorded

WON = RoundResult(0, 1, "won", False, 10, "gentle", None)


def did(tries):
    return play.placed(summarise(tries).tally)


def test_a_count_names_the_board_that_was_really_played():
    five = {"level": 2, "boards": "? ? ? ? ?|? ? ? ? ?"}
    tries = [placed(n, **five) for n in (1, 2, 3, 4, 5)] + [placed(4, 5, **five)]
    assert did(tries) == "Placed 5 of 6 cards right the first time (matching numerals to 5)."


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        ((1, 2), "(matching numerals to 10)"),
        ((3, 4), "(1 with a label or dots to copy and 1 on blank spots; numbers to 10)"),
        ((4, 5), "(2 on blank spots; numbers to 10)"),
    ],
)
def test_the_count_of_cards_never_stands_without_its_support(levels, words):
    assert did([placed(3, level=level) for level in levels]).endswith(f"{words}.")


def test_a_wrong_tap_after_a_right_first_one_is_shown_and_earns_no_status():
    table = table_asking("need")
    task = table.awaited
    wrong = next(c for c in task.choices if c not in task.answers + task.harmless)
    tries = [answered(table, task.answers[0], wrong, *task.answers[1:])] * 6
    summary = summarise(tries)
    count = summary.tally.skills["need"]
    assert (count.right, count.slipped_later, len(summary.misses)) == (6, 6, 6)
    assert skill_standings(tries)["need"].status == "practising"


def test_counted_placements_stand_apart_from_right_and_missed():
    tries = [placed(3, 1, 2), placed(2, 1), placed(5)]
    assert did(tries).endswith(
        "1 of 3 cards right the first time (finding unmarked spots, up to 10). "
        "Placed 2 more by counting along the spots."
    )
    assert summarise(tries).misses == []


@pytest.mark.parametrize(
    ("tries", "told"),
    [
        ([placed(6, 9, skill="find")] * 13, "Chose 9 instead of 6 thirteen times"),
        (
            [placed(6, 9)] * 3 + [placed(9, 6)] * 2,
            "Put 6 on the 9 spot three times and 9 on the 6 spot twice",
        ),
    ],
)
def test_a_mixup_is_told_as_what_the_child_did(tries, told):
    assert list(map(play.mixup, profile_from(tries).belief.mixups)) == [told]


def test_guessing_is_noted():
    assert summarise([placed(n, n % 9 + 2) for n in range(1, 11)]).guessing


def test_a_session_with_no_tries_claims_nothing():
    assert (did([]), play.rounds([])) == ("", "no round finished")


def test_finding_a_place_and_reading_a_numeral_are_counted_apart():
    named, unnamed = placed(7), placed(7, level=5)
    dots, heard = placed(7, named=False, face="dots"), placed(7, skill="find", strand="numerals")
    profile = profile_from([named, unnamed, dots, heard])
    assert profile.finds_place(7) == [named, unnamed, dots]
    assert profile.knows_numeral(7) == [unnamed, heard]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ([WON, WON, replace(WON, result="lost")], "3 rounds against Pip: 2 won and 1 lost"),
        ([replace(WON, against="child", champion=True)], "1 round: 1 won · won the countdown"),
        (
            [replace(WON, against="", result="solo", seconds=65)],
            "1 round played alone · best time: 1 min 5 sec",
        ),
    ],
)
def test_rounds_are_told_with_their_results(results, words):
    assert play.rounds(results) == words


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
    assert story(placed(6, *spots)) == f"Held 6 and tapped {ending}"


def test_a_miss_is_drawn_on_the_board_as_it_stood():
    (board,) = moment_of(placed(6, 9)).pictures
    assert [(n, c.wanted, c.wrong) for n, c in enumerate(board, 1) if c.wanted or c.wrong] == [
        (6, True, False),
        (9, False, True),
    ]


def test_a_missed_question_is_told_with_its_answer_even_when_left_unfinished():
    table = table_asking("how-many")
    told_as = story(answered(table, "answer:10"))
    assert told_as == (
        "“How many of your cards are showing?” Tapped 10. "
        f"The answer was {table.awaited.number}. Not finished in this session."
    )


def test_each_try_says_why_it_is_not_evidence():
    assert support(placed(6)).startswith("This try shows what the child knows")
    assert support(placed(6, level=2)) == (
        "This try doesn’t prove what the child knows: "
        "the spot showed its numeral and the card had ten-frame dots."
    )


def test_numbers_and_times_read_as_a_person_would_say_them():
    assert listed([6, 7, 9]) == "6, 7 and 9"
    assert [duration(s) for s in (59, 60, 660)] == ["under a minute", "1 minute", "11 minutes"]


def test_wrong_taps_on_a_spare_are_a_moment_and_leave_placing_as_it_was():
    table = staged_table(staged_round("1 ? 3 ? ?", BLANK, hand="3"))
    summary = summarise([placed(2), answered(table, "spot:4", "spot:5", "garbage")])
    assert [astuple(summary.tally.skills[skill])[:2] for skill in ("place", "spare")] == [
        (1, 1),
        (0, 1),
    ]
    assert story(summary.misses[0].tried).startswith(
        "Held 3, which had no free spot, and tapped spot 4."
    )


def test_no_to_a_tie_is_not_held_against_a_child():
    tie = answered(table_asking("tie"), "answer:no", "answer:yes")
    assert (summarise([tie]).misses, tie.strand) == ([], None)


def counted_card(*taps, touched="", face="things"):
    learner = replace(veteran(2), counted_right=(3,) * 10)
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), learner=learner, face=face)
    first = take(table, sent(taps[0], touched=tuple(touched)))
    return answered(first.state, *taps[1:]) if taps[1:] else recorded(first.tried)


@pytest.mark.parametrize(
    ("touched", "told"),
    [
        ("123456", "Touched 6 of the 7: stopped one short."),
        ("1233567", "Touched 6 of the 7: skipped one."),
        ("1234567", "Touched every one, but answered one too few."),
        ("123456712", "Touched 2 of the 7."),
        ("", "Touched none of them first."),
    ],
)
def test_a_miscount_is_told_with_what_was_touched(touched, told):
    told_as = story(counted_card("spot:6", "spot:7", touched=touched))
    assert told_as.startswith("Held a card with 7 ")
    assert f"in rows and tapped spot 6. {told} Got there" in told_as


@pytest.mark.parametrize(
    ("touched", "slip"), [("123456", "stops-short"), ("124567", "skips"), ("", "one-out")]
)
def test_the_usual_slip_is_named_from_the_second_time(touched, slip):
    missed = counted_card("spot:6", touched=touched)
    assert [usual_slip([missed] * times) for times in (1, 2)] == [None, slip]
    assert usual_slip([missed] * 2 + [counted_card("spot:3")] * 3) is None


def test_the_moments_are_two_misses_on_different_numbers_and_a_success_after_one():
    tries = [placed(3, 9), placed(7, 9), placed(8, 9), placed(8, 6), placed(10), placed(7)]
    assert [one.tried for one in summarise(tries).highlights] == [tries[1], tries[3], tries[5]]


def test_a_beginner_who_counts_gets_a_status_and_no_claim_about_places_or_numerals():
    tries = [counted_card("spot:7") for _ in range(3)] + [placed(3, level=2)]
    assert did(tries) == (
        "Placed 4 of 4 cards right the first time (3 to count or work out and "
        "1 with a label or dots to copy; numbers to 10)."
    )
    assert list(map(cards.way, summarise(tries).tally.placing)) == [
        "counting to 10",
        "matching numerals to 10",
    ]
    profile = profile_from(tries)
    assert [n for n, one in profile.numbers.items() if one.status == "consistent"] == [7]
    rows = (profile.finds_how_many(7), profile.finds_place(7), profile.knows_numeral(7))
    assert list(map(len, rows)) == [3, 0, 0]


def test_being_one_out_on_cards_to_count_is_no_mixup():
    assert profile_from([counted_card("spot:6")] * 6).belief.mixups == []
