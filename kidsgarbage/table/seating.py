"""Setting a table, sitting down at it, and getting up from it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from ..game import match
from ..game.moves import Drew, TurnBegan
from ..game.rules import MAX_SEATS, Rules, SettingsError
from ..languages import N_
from ..tutor.faces import BOTS, COLOURS, GUESTS
from ..tutor.learner import GUEST, Learner
from ..tutor.learning import after_time_away
from ..tutor.pacing import Amount, Pace
from .director import next_scene
from .moves import auto_settings, with_a_face
from .scenes import AwaitAnswer, Awaiting, BotStep
from .state import LastMove, Player, PlayerKind, Table


@dataclass(frozen=True)
class Setup:
    seats: tuple[PlayerKind, ...] = ("child", "gentle")
    rules: Rules = field(default_factory=Rules)
    questions: Amount = "some"

    @property
    def is_against_bots(self) -> bool:
        return len(self.seats) > 1 and "guest" not in self.seats


def set_table(
    setup: Setup, children: Sequence[tuple[Player, Learner]], seed: int, pace: Pace | None = None
) -> Table:
    """`children` take the setup's child seats, in order. With a `pace`, a sitting goes on."""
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
    dealt = LastMove((TurnBegan(started.round.turn),))
    table = Table(told_apart(players), learners, started, setup.questions, BotStep(()), dealt)
    return next_scene(replace(table, pace=pace or Pace()))


def sit_down(table: Table, long_away: Collection[int] = ()) -> Table:
    """Begin a new sitting where the last one stopped. The seats `long_away` get the words back."""
    table = replace(table, pace=replace(table.pace, heard=frozenset(), rounds=0, begun=False))
    for seat in long_away:
        table = table.with_learner(seat, after_time_away(table.learners[seat]))
    if not isinstance(table.scene, Awaiting):
        return table
    # The move before and any count are long forgotten, so Pip only asks again.
    task = replace(table.scene.task, run=0, counts=0)
    if task.seat in long_away:
        task = replace(task, support=replace(task.support, brief=False))
    scene = replace(table.scene, task=task, lead=(), reply=())
    table = replace(table, pace=replace(table.pace, missed_before=(task.step, task.misses)))
    return table.showing(replace(scene, says_how=True) if isinstance(scene, AwaitAnswer) else scene)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Children of two classes can have one picture. At this table the later gets a new colour."""
    seated: list[Player] = []
    for player in players:
        taken = {other.colour for other in seated if other.face == player.face}
        colour = next(colour for colour in (player.colour, *COLOURS) if colour not in taken)
        seated.append(replace(player, colour=colour))
    return tuple(seated)


def hand_to_a_bot(table: Table, seat: int) -> Table:
    """The others play on when a child leaves for good."""
    bot = Player("gentle", next(face for face in BOTS if face not in table.faces))
    players = (*table.players[:seat], bot, *table.players[seat + 1 :])
    learners = {other: learner for other, learner in table.learners.items() if other != seat}
    table = replace(table, players=players, learners=learners).without_prize(seat)
    task = table.awaited
    # Asked afresh, another player's half-made try would count twice.
    return table if task and task.seat != seat else start_afresh(table)


def hand_to_a_child(table: Table, seat: int, player: Player, learner: Learner) -> Table:
    players = (*table.players[:seat], player, *table.players[seat + 1 :])
    return replace(table, players=players).with_learner(seat, learner)


def start_afresh(table: Table) -> Table:
    """Go on from the cards alone. The step moves too, so a tap at the old scene is stale."""
    turn, hand = table.view.turn, table.view.hand
    event = TurnBegan(turn) if hand is None else Drew(turn, hand, from_garbage=False)
    return next_scene(
        with_a_face(replace(table, step=table.step + 1, last_move=LastMove((event,))))
    )


def _check_seats(seats: Sequence[PlayerKind], child_ids: list[int | None]) -> None:
    if len(seats) > MAX_SEATS:
        raise SettingsError(N_("A table has at most %(most)s seats.", most=MAX_SEATS))
    if not {"child", "guest"} & set(seats):
        raise SettingsError(N_("Seat at least one child or guest: the bots don’t play alone."))
    if len(set(child_ids)) < len(child_ids):
        raise SettingsError(N_("The same child is seated twice. Give each child one seat."))
