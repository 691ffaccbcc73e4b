"""Setting a table, sitting down at it, and getting up from it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from ...game import match
from ...game.moves import Drew, TurnBegan
from ...game.rules import MAX_SEATS, Rules, SettingsError
from ...languages import N_
from ...learning.learner import GUEST, Learner
from ...learning.remembering import after_time_away
from ...pieces.animals import BOTS, GUESTS
from ..activity import Player, PlayerKind, Present, another_bot, told_apart
from . import grown_up
from .director import next_scene
from .lessons import back_to_play
from .moves import auto_settings, deal_again, with_a_face
from .pacing import Amount, Pace
from .scenes import AwaitAnswer, Awaiting, BotStep, GrownUpsMove
from .state import LastMove, Table


@dataclass(frozen=True)
class Setup:
    seats: tuple[PlayerKind, ...] = ("child", "gentle")
    rules: Rules = field(default_factory=Rules)
    questions: Amount = "some"

    @property
    def is_against_bots(self) -> bool:
        return len(self.seats) > 1 and not {"guest", "grown-up"} & set(self.seats)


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
        elif kind == "grown-up":
            player = grown_up.PLAYER
        else:
            player = Player(kind, next(bots))
        players.append(player)
    started = match.start(setup.rules, auto_settings(players, learners), seed)
    dealt = LastMove((TurnBegan(started.round.turn),))
    table = Table(told_apart(players), learners, started, setup.questions, BotStep(()), dealt)
    return next_scene(replace(table, pace=pace or Pace()))


def sit_down(table: Table, long_away: Collection[int] = ()) -> Table:
    """Begin a new sitting where the last one stopped. The seats `long_away` get the words back."""
    was_played = table.step and table.pace.begun
    table = replace(table, pace=replace(table.pace, heard=frozenset(), rounds=0, begun=False))
    for seat in long_away:
        table = table.with_learner(seat, after_time_away(table.learners[seat]))
    if table.cast.grown_ups and was_played:  # The child may have come back alone.
        table = grown_up.leave(table)
        table = start_afresh(table) if isinstance(table.scene, GrownUpsMove) else table
    if not isinstance(table.scene, Awaiting):
        return table
    # The move before and any count are long forgotten, so Pip only asks again.
    task = replace(table.scene.task, run=0, counts=0)
    if task.seat in long_away:
        task = replace(task, support=replace(task.support, brief=False))
    scene = replace(table.scene, task=task, lead=(), reply=())
    table = replace(table, pace=replace(table.pace, missed_before=(task.step, task.misses)))
    return table.showing(replace(scene, says_how=True) if isinstance(scene, AwaitAnswer) else scene)


def with_only(table: Table, present: Present) -> Table:
    """A bot minds the seat of a child who is away, and gives it back when they return."""
    away = table.children.keys() - present.keys()
    back = present.keys() - table.children.keys()
    if not away and not back:
        return table
    players, learners = list(table.players), dict(table.learners)
    for seat in back:
        players[seat], learners[seat] = present[seat]
    for seat in away:
        players[seat] = another_bot(players)
        del learners[seat]
        table = table.without_prize(seat)
    table = back_to_play(replace(table, players=told_apart(players), learners=learners))
    task = table.awaited
    # Asked afresh, another player's half-made try would count twice.
    goes_on = task and task.seat not in away and table.view.turn not in back
    return table if goes_on else start_afresh(table)


def follow(table: Table, seat: int, was: Learner, afresh: bool) -> Table:
    """A waiting move gets the child's new support, unless they have begun on it."""
    learner, task = table.learners[seat], table.awaited
    if learner.prizes != was.prizes and any(prize.seat == seat for prize in table.prizes):
        return start_afresh(table.without_prize(seat))  # Only the latest can be counted out.
    if learner.level == was.level or table.view.over:
        return table
    dealt = _dealt_again(table)
    size, due = table.view.size(seat), dealt.view.size(seat)
    is_too_big = afresh and due < size and len(table.learners) == 1
    if is_too_big or (table.is_just_dealt and due != size):
        return dealt
    # A question about the card is part of placing it.
    is_untouched = task and task.seat == seat and not task.taps and not table.last_move.about_hand
    return start_afresh(table) if is_untouched else table


def after_a_stranger(table: Table, seat: int, children_seated: int) -> Table:
    """Somebody else has played in this seat. Friends' boards are theirs, so those rounds go on."""
    if children_seated == 1:
        return _dealt_again(table)
    return start_afresh(table) if table.awaited and table.awaited.seat == seat else table


def _dealt_again(table: Table) -> Table:
    """A round that is cut short has no winner, so a countdown stays where it was."""
    played = table.match.round
    cut_short = replace(table.match, round=played if played.over else replace(played, finished=()))
    return next_scene(deal_again(replace(table, match=cut_short, step=table.step + 1, prizes=())))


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
        if "grown-up" in seats:
            raise SettingsError(N_("A grown-up plays beside a child. Seat a child or a guest too."))
        raise SettingsError(N_("Seat at least one child or guest: the bots don’t play alone."))
    if len(set(child_ids)) < len(child_ids):
        raise SettingsError(N_("The same child is seated twice. Give each child one seat."))
