"""Print the simulated figures: `python -m benchmark.simulated --help` lists them."""

from collections.abc import Iterable
from itertools import chain

import click

from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.languages import ENGLISH, LANGUAGES
from kidsgarbage.simulation.children import SLIP

from .engine import check_engine
from .figures import Figure
from .lessons import (
    check_a_strong_child,
    check_guessers,
    check_lengths,
    check_lessons,
    check_other_ways,
)
from .levels import check_levels
from .questions import check_blind_tapping, check_pacing
from .reports import check_half_guessers, check_mixups, check_reports
from .strands import check_growth, check_the_check
from .talk import check_talk
from .teaching import KINDS


@click.group()
def simulate() -> None:
    """Measure the game on simulated players. Fails if a figure misses its target."""


@simulate.command()
@click.option("--rounds", default=20_000, show_default=True)
def engine(rounds: int) -> None:
    """Turns and results for each kind of game."""
    _print(check_engine(rounds))


@simulate.command()
@click.option("--sessions", default=2_000, show_default=True)
def questions(sessions: int) -> None:
    """The pacing of questions, and what blind tapping would score."""
    _print([*check_pacing(sessions), *check_blind_tapping(sessions * 17 // 20, Setup())])


@simulate.command()
@click.option("--children", default=200, show_default=True)
def reports(children: int) -> None:
    """What the reports say about each kind of simulated child."""
    _print(chain(check_reports(children), check_half_guessers(children), check_mixups(children)))


@simulate.command()
@click.option("--children", default=200, show_default=True)
def levels(children: int) -> None:
    """Which level each kind of simulated child comes to."""
    _print(check_levels(children))


@simulate.command()
@click.option("--children", default=200, show_default=True)
@click.argument("kinds", nargs=-1, type=click.Choice(list(KINDS)))
def teaching(children: int, kinds: tuple[str, ...]) -> None:
    """The focus, and how a term goes, for these kinds of simulated child or for all."""
    _print(figure for kind in kinds or KINDS for figure in KINDS[kind](children))


@simulate.command()
@click.option("--children", default=200, show_default=True)
def lessons(children: int) -> None:
    """Who gets which lesson, and what is still new to a child who knows it all."""
    checks = (check_lessons, check_other_ways, check_guessers, check_a_strong_child)
    _print(chain(check_lengths(), *(check(children) for check in checks)))


@simulate.command()
@click.option("--children", default=200, show_default=True)
@click.option("--language", default=ENGLISH, show_default=True, type=click.Choice(list(LANGUAGES)))
def talk(children: int, language: str) -> None:
    """How much a child counts, and how much Pip says."""
    _print(check_talk(children, language))


@simulate.command()
@click.option("--children", default=200, show_default=True)
@click.option("--slip", default=SLIP, show_default=True, help="The share of taps that slip.")
def strands(children: int, slip: float) -> None:
    """How often Pip's check is right, and how often growth is claimed."""
    _print(chain(check_the_check(children, slip), check_growth(children, slip)))


def _print(figures: Iterable[Figure]) -> None:
    click.echo("| Figure | Measured | Target |\n|---|---|---|")
    missed = 0
    for figure in figures:
        click.echo(figure)
        missed += not figure.met
    if missed:
        raise click.ClickException(f"{missed} of the figures missed their target.")


simulate()
