"""Bringing a waiting game up to date, when its child has changed away from the table."""

from dataclasses import replace

from ..store import games
from ..store.database import Connection
from ..store.games import Game
from ..table.seating import start_afresh
from ..tutor.tries import GIVE


def show_new_level(db: Connection, child_id: int) -> None:
    """Redraw a waiting move with the child's new support, unless they have begun on it."""
    for game in awaiting(db, child_id):
        task = game.table.awaited
        # A question about the card is part of placing it.
        if task and not task.taps and not game.table.last_move.about_hand and task.skill != GIVE:
            redraw(db, game)


def drop_waiting_prize(db: Connection, child_id: int) -> None:
    """Only a child's latest prize can be counted out."""
    for game in games.of_child(db, child_id):
        if game.table.prizes:
            redraw(db, replace(game, table=game.table.without_prize(game.table.seat_of(child_id))))


def awaiting(db: Connection, child_id: int) -> list[Game]:
    """The games that wait for this child's tap."""
    return [
        game
        for game in games.of_child(db, child_id)
        if game.table.awaited and game.table.awaited.seat == game.table.seat_of(child_id)
    ]


def redraw(db: Connection, game: Game) -> None:
    games.save(db, replace(game, table=start_afresh(game.table)))
