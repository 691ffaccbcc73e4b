"""Small, seeded runs of `python -m benchmark.simulated`."""

from functools import partial
from itertools import chain

import pytest

from benchmark.simulated.engine import check_engine
from benchmark.simulated.figures import Figure
from benchmark.simulated.lessons import check_a_strong_child, check_lessons, check_other_ways
from benchmark.simulated.levels import check_levels
from benchmark.simulated.questions import check_blind_tapping, check_pacing
from benchmark.simulated.reports import check_half_guessers, check_mixups, check_reports
from benchmark.simulated.strands import check_growth, check_the_check
from benchmark.simulated.talk import check_talk
from benchmark.simulated.teaching import KINDS
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.languages import LANGUAGES

MISSED = {"Learns after 4 rounds of 16: consistent"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "check",
    [
        pytest.param(lambda: check_engine(1000), id="engine"),
        pytest.param(lambda: check_pacing(1000), id="pacing"),
        pytest.param(lambda: check_blind_tapping(1700, Setup()), id="blind tapping"),
        pytest.param(lambda: check_levels(30), id="levels"),
        *(pytest.param(partial(check_talk, 25, code), id=f"talk {code}") for code in LANGUAGES),
        # Those with 200 are so near their target that fewer children would miss it by luck.
        pytest.param(
            lambda: chain(check_reports(50), check_half_guessers(200), check_mixups(200)),
            id="reports",
        ),
        pytest.param(
            lambda: chain(KINDS["three"](12), KINDS["miscounts"](20), KINDS["comparing"](6)),
            id="teaching",
        ),
        pytest.param(
            lambda: chain(check_lessons(40), check_other_ways(200), check_a_strong_child(12)),
            id="lessons",
        ),
        pytest.param(lambda: check_the_check(200), id="the check"),
        pytest.param(lambda: check_growth(30), id="growth"),
    ],
)
def test_every_figure_meets_its_target_but_those_that_the_docs_give_as_missed(check):
    figures = list(check())
    assert len(figures) >= 5
    assert [str(figure) for figure in figures if figure.met == (figure.what in MISSED)] == []


def test_a_figure_outside_its_range_is_marked():
    assert str(Figure("Wins", 74, 75, 81)) == "| Wins | 74.00% | ≥ 75, ≤ 81 MISSED |"
