"""What a player can do, and the events that tell what came of it."""

from dataclasses import dataclass

from .cards import Card


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class Take:
    """Take the top of the garbage."""


@dataclass(frozen=True)
class Place:
    spot: int


@dataclass(frozen=True)
class Discard:
    pass


@dataclass(frozen=True)
class Flip:
    seat: int
    spot: int


@dataclass(frozen=True)
class Reveal:
    """Everyone who hasn't finished turns their cards over, all at once."""


Move = Draw | Take | Place | Discard | Flip | Reveal


@dataclass(frozen=True)
class Drew:
    seat: int
    card: Card
    from_garbage: bool


@dataclass(frozen=True)
class Placed:
    seat: int
    card: Card
    spot: int
    uncovered: Card
    moved_wild: bool
    finished: bool
    board: int
    """The player's own, unless they are helping."""


@dataclass(frozen=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True)
class Flipped:
    seat: int
    target: int
    spot: int
    card: Card


@dataclass(frozen=True)
class Revealed:
    pass


@dataclass(frozen=True)
class Reshuffled:
    pass


@dataclass(frozen=True)
class TurnBegan:
    seat: int


Event = Drew | Placed | Discarded | Flipped | Revealed | Reshuffled | TurnBegan
