"""Setting a table, sitting down at it, and getting up from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..game import match
from ..game.cards import NUMBERS
from ..game.rules import MAX_SEATS, Auto, Rules, SettingsError
from ..tutor.faces import BOTS, GUESTS
from ..tutor.learner import GUEST, Learner
from ..tutor.levels import LEVELS
from ..tutor.pacing import Amount
from .director import direct
from .state import Kind, Passing, Player, Table


@dataclass(frozen=True)
class Setup:
    seats: tuple[Kind, ...] = ("child", "gentle")
    rules: Rules = field(default_factory=Rules)
    questions: Amount = "some"


def set_table(setup: Setup, children: Sequence[tuple[Player, Learner]], seed: int) -> Table:
    """`children` take the setup's child seats, in order."""
    _check_seats(setup.seats, [player.child_id for player, _ in children])
    waiting, guests, bots = iter(children), iter(GUESTS), iter(BOTS)
    players: list[Player] = []
    learners: dict[int, Learner] = {}
    for seat, kind in enumerate(setup.seats):
        if kind == "child":
            player, learners[seat] = next(waiting)
        elif kind == "guest":
            player, learners[seat] = Player(kind, next(guests)), GUEST
        else:
            player = Player(kind, next(bots))
        players.append(player)
    started = match.start(setup.rules, auto_settings(players, learners), seed)
    return direct(Table(tuple(players), learners, started, setup.questions))


def auto_settings(players: Sequence[Player], learners: dict[int, Learner]) -> Auto:
    levels = {seat: learners[seat].level for seat, p in enumerate(players) if p.kind == "child"}
    sizes = {seat: LEVELS[level].spots for seat, level in levels.items()}
    largest = max(sizes.values(), default=len(NUMBERS))
    return Auto(
        tuple(sizes.get(seat, largest) for seat in range(len(players))),
        short_deck=set(levels.values()) == {1},
    )


def sit_down(table: Table) -> Table:
    """Begin a new sitting where the last one stopped."""
    table = table.paced(replace(table.passing.pace, sitting=frozenset(), rounds=0))
    scene = table.scene
    untouched = scene.task is not None and not scene.task.taps
    # The move before is long forgotten, so Pip only asks again.
    return table.showing(replace(scene, say=scene.reminder)) if untouched else table


def hand_to_a_bot(table: Table, seat: int) -> Table:
    """The others play on when a child leaves for good."""
    bot = Player("gentle", next(face for face in BOTS if face not in table.faces))
    players = (*table.players[:seat], bot, *table.players[seat + 1 :])
    learners = {other: learner for other, learner in table.learners.items() if other != seat}
    table, task = replace(table, players=players, learners=learners), table.scene.task
    # Asked afresh, another player's half-made try would count twice.
    return table if task and task.seat != seat else start_afresh(table)


def start_afresh(table: Table) -> Table:
    """Go on from the match alone. The step moves too, so a tap at the old scene is stale."""
    return direct(replace(table, step=table.step + 1, passing=Passing(pace=table.passing.pace)))


def _check_seats(seats: Sequence[Kind], child_ids: list[int | None]) -> None:
    if len(seats) > MAX_SEATS:
        raise SettingsError(f"A table has at most {MAX_SEATS} seats.")
    if not {"child", "guest"} & set(seats):
        raise SettingsError("Seat at least one child or guest: the bots don’t play alone.")
    if len(set(child_ids)) < len(child_ids):
        raise SettingsError("The same child is seated twice. Give each child one seat.")
