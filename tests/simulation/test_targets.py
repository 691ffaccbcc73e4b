"""Small, seeded runs of `python -m kidsgarbage.simulation`."""

from functools import partial

import pytest

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.simulation.engine_check import check_engine
from kidsgarbage.simulation.figures import Figure
from kidsgarbage.simulation.levels_check import check_levels
from kidsgarbage.simulation.reports_check import check_reports
from kidsgarbage.simulation.strands_check import check_growth, check_the_check
from kidsgarbage.simulation.talk_check import check_talk
from kidsgarbage.simulation.tutor_check import check_blind_tapping, check_pacing
from kidsgarbage.table.seating import Setup


@pytest.mark.slow
@pytest.mark.parametrize(
    "check",
    [
        pytest.param(lambda: check_engine(1000), id="engine"),
        pytest.param(lambda: check_pacing(1000), id="pacing"),
        pytest.param(lambda: check_blind_tapping(400, Setup()), id="blind tapping"),
        pytest.param(lambda: check_levels(30), id="levels"),
        *(pytest.param(partial(check_talk, 25, code), id=f"talk {code}") for code in LANGUAGES),
        pytest.param(lambda: check_reports(50), id="reports"),
        pytest.param(lambda: check_the_check(200), id="the check"),
        pytest.param(lambda: check_growth(30), id="growth"),
    ],
)
def test_every_figure_meets_its_target(check):
    figures = list(check())
    assert len(figures) >= 5
    assert [str(figure) for figure in figures if not figure.met] == []


def test_a_figure_outside_its_range_is_marked():
    assert str(Figure("Wins", 74, 75, 81)) == "| Wins | 74.00% | ≥ 75, ≤ 81 MISSED |"
