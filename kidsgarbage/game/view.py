"""The table as a player sees it, and the moves that it allows. It has no face-down card."""

from dataclasses import dataclass

from .cards import Card
from .moves import Discard, Draw, Flip, Move, Place, Reveal, Take
from .rules import Rules

Board = tuple[Card | None, ...]


@dataclass(frozen=True)
class View:
    rules: Rules
    boards: tuple[Board, ...]
    turn: int
    hand: Card | None
    garbage: Card | None
    finished: tuple[int, ...]
    over: bool

    def size(self, seat: int) -> int:
        return len(self.boards[seat])

    def face_down(self, seat: int) -> list[int]:
        return [spot for spot, card in enumerate(self.boards[seat], 1) if card is None]

    def showing(self, seat: int) -> list[int]:
        return [spot for spot, card in enumerate(self.boards[seat], 1) if card is not None]

    def held_by_wilds(self, seat: int) -> list[int]:
        return [spot for spot in self.showing(seat) if self.boards[seat][spot - 1] != spot]

    def is_wild(self, card: Card | None, seat: int) -> bool:
        return self.rules.is_wild(card, self.size(seat))

    def spots_for(self, card: Card | None) -> list[int]:
        """Where the player whose turn it is could put this card."""
        board = self.boards[self.filling]
        if self.is_wild(card, self.filling):
            return self.face_down(self.filling)
        return [card] if card and card <= len(board) and board[card - 1] != card else []

    @property
    def together(self) -> bool:
        return self.rules.ending == "together"

    def helps(self, seat: int) -> bool:
        return self.together and seat in self.finished and not self.over

    @property
    def filling(self) -> int:
        """The board that this turn is played on. A helper's is the next that isn't full."""
        if not self.helps(self.turn):
            return self.turn
        seats = len(self.boards)
        following = ((self.turn + ahead) % seats for ahead in range(seats))
        return next(seat for seat in following if seat not in self.finished)

    @property
    def revealing(self) -> bool:
        return bool(self.finished) and self.rules.ending == "reveal"

    def legal_moves(self) -> list[Move]:
        if self.over:
            return []
        if self.revealing:
            return [Reveal()]
        if self.hand is None:
            return [Draw(), Take()] if self.spots_for(self.garbage) else [Draw()]
        if spots := self.spots_for(self.hand):
            return [Place(spot) for spot in spots]
        return [*self.flips(), Discard()]

    def flips(self) -> list[Flip]:
        if not self.rules.flips(self.hand):
            return []
        return [
            Flip(seat, spot)
            for seat in range(len(self.boards))
            if seat != self.turn and seat not in self.finished
            for spot in self.showing(seat)
        ]
