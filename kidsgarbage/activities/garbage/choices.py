"""The other games, and the other player, that a child may choose after a round."""

from contextlib import suppress
from dataclasses import replace

from ...game.cards import ROW
from ...game.rules import Rules, SettingsError, check
from ...learning.learner import A_FEW
from ...pieces.taps import Button, Tap
from .grown_up import seats_to_take
from .moves import auto_settings
from .state import Table

SHORTEST_COUNTDOWN = 3


def on_offer(table: Table) -> tuple[Tap, ...]:
    return (*other_games(table), *_other_player(table))


def other_games(table: Table) -> dict[Tap, Rules]:
    """At most two. Each keeps what it can of the rules that a grown-up set."""
    if not _may_choose(table) or len(table.players) == 1:
        return {}
    games: dict[Tap, Rules] = {}
    for tap, rules in _suitable(table).items():
        if tap != _kind(table.match.rules):
            with suppress(SettingsError):
                check(rules, auto_settings(table.players, table.learners))
                games[tap] = rules
    return games


def _other_player(table: Table) -> tuple[Tap, ...]:
    """A grown-up who has had a seat at this table may always have it back."""
    if table.cast.grown_ups:
        return (Button.PIP,)
    is_welcome = _may_choose(table) or table.set_seats
    return (Button.GROWN_UP,) if is_welcome and seats_to_take(table) else ()


def _may_choose(table: Table) -> bool:
    allowed = table.offers_choice and all(one.may_choose for one in table.learners.values())
    return allowed and not table.match.is_counting_down


def _suitable(table: Table) -> dict[Button, Rules]:
    house, learners = table.house_rules, table.learners.values()
    ending = "last-turn" if house.ending == "together" else house.ending
    race = replace(house, format="round", ending=ending)
    kings = "wild" if house.kings == "flip" else house.kings
    games = {Button.TOGETHER: replace(race, ending="together", kings=kings), Button.RACE: race}
    if house.format == "countdown":
        games[Button.COUNTDOWN] = house
    elif not table.is_calm and all(learner.rounds >= A_FEW for learner in learners):
        spots = ROW if all(learner.at.spots > ROW for learner in learners) else SHORTEST_COUNTDOWN
        short = replace(race, spots=spots, deck="short", last_card="ace-or-wild")
        games[Button.COUNTDOWN] = replace(short, format="countdown")
    return games


def _kind(rules: Rules) -> Button:
    if rules.format == "countdown":
        return Button.COUNTDOWN
    return Button.TOGETHER if rules.ending == "together" else Button.RACE
