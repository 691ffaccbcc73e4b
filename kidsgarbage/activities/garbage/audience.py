"""Whom a scene is said to, and so in which language."""

from .scenes import (
    AwaitAnswer,
    AwaitMove,
    BotStep,
    GrownUpsMove,
    InLesson,
    Praise,
    RoundOver,
    Watch,
)
from .state import Table


def languages_of(table: Table) -> tuple[str, ...]:
    """The scene is written in the first. What concerns everyone is said in each, in turn."""
    match table.scene:
        case AwaitMove(task) | AwaitAnswer(task) | InLesson(task=task) | Praise(task):
            return (table.players[task.seat].language,)
        case Watch(layout="compare", listener=listener):
            return table.languages if listener is None else _beginning_with(table, listener)
        case Watch(focus=focus, listener=listener):
            return (_nearest(table, focus if listener is None else listener),)
        case BotStep():
            return table.languages if table.view.revealing else (_nearest(table, table.view.turn),)
        case GrownUpsMove():
            return (_nearest(table, table.view.turn),)
        case RoundOver():  # The place on show is the last person's.
            return _beginning_with(table, table.cast.people[-1])


def _beginning_with(table: Table, seat: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys((_nearest(table, seat), *table.languages)))


def _nearest(table: Table, seat: int) -> str:
    """In a bot's turn, Pip goes on in the language of the person who played before."""
    return table.players[table.cast.before(seat)].language
