"""The bots. They choose among the same moves as a child, from the same view."""

from random import Random
from typing import Literal

from .moves import Flip, Move, Take
from .view import View

Style = Literal["gentle", "fair"]


def choose(view: View, style: Style, random: Random) -> Move:
    """A gentle bot never takes from the garbage or flips a card. A fair one always does."""
    moves = view.legal_moves()
    sharp: list[Move] = [move for move in moves if isinstance(move, Take | Flip)]
    mild = [move for move in moves if not isinstance(move, Take | Flip)]
    return random.choice(sharp if sharp and style == "fair" else mild)
