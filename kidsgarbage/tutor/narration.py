"""What Pip says about what just happened."""

from dataclasses import dataclass

from ..game.cards import NUMBERS, Card
from ..game.moves import Discarded, Drew, Event, Flipped, Placed, Reshuffled
from ..game.view import View
from .speech import Line, Speech


@dataclass(frozen=True)
class Cast:
    """Who sits where."""

    people: tuple[int, ...]
    pip: int | None
    seats: int

    def about(self, seat: int, you: str, me: str, them: str) -> Line:
        if seat == self.pip:
            return Line(me)
        return Line(you) if self.people == (seat,) else Line(them, seat=seat)

    def call(self, seat: int) -> Speech:
        """Among several people, say whom a question is for."""
        return (Line("name", seat=seat),) if len(self.people) > 1 else ()

    def turn_of(self, seat: int) -> Speech:
        return (Line("their-turn", seat=seat),) if len(self.people) > 1 else ()


def react(view: View, events: tuple[Event, ...], cast: Cast, counted: bool) -> Speech:
    lines: list[Line] = []
    for event in events:
        match event:
            case Reshuffled():
                lines.append(Line("shuffled"))
            case Flipped():
                lines.append(Line("flipped"))
            case Discarded(seat):
                lines.append(Line("tossed" if seat in cast.people else "bot-tossed"))
            case Placed(seat, card) if seat in cast.people and card in NUMBERS:
                lines.append(Line("counted" if counted else "found", card))
            case Placed(seat) if seat in cast.people:
                lines.append(Line("wild-placed"))
            case Placed(seat, uncovered=card, finished=False):
                lines.append(_bot_holds(view, card, "bot-next"))
            case Drew(seat, card, from_garbage) if seat not in cast.people:
                lines.append(Line("bot-took") if from_garbage else _bot_holds(view, card))
    return tuple(lines)


def announce_turn(view: View, cast: Cast) -> Speech:
    if cast.seats == 1:
        return ()
    whose = cast.about(view.turn, "your-turn", "my-turn", "their-turn")
    if cast.seats > 2 and view.turn != cast.pip:
        whose = Line("their-turn", seat=view.turn)
    return (whose, Line("last-turn")) if view.finished else (whose,)


def announce_full_board(seat: int, cast: Cast) -> Speech:
    return (cast.about(seat, "you-filled", "i-filled", "they-filled"),)


def announce_result(view: View, cast: Cast, champions: tuple[int, ...]) -> Speech:
    if champions:
        return tuple(Line("champion", seat=seat) for seat in champions)
    shrink = (Line("shrink"),) if view.rules.format == "countdown" else ()
    if cast.seats == 1:
        return (Line("solo-done"), *shrink)
    if len(view.finished) > 1:
        return (Line("tie"), *shrink)
    lines = [cast.about(view.finished[0], "you-win", "i-win", "they-win")]
    if len(cast.people) > 1:
        lines.append(Line("good-game"))
    elif cast.people != view.finished and not view.revealing and not shrink:
        showing = len(view.showing(cast.people[0]))
        lines += [Line("you-showed", showing)] if showing else []
    return (*lines, *shrink)


def _bot_holds(view: View, card: Card, number_line: str = "bot-drew") -> Line:
    if card in NUMBERS:
        return Line(number_line, card)
    if view.rules.flips(card):
        return Line("bot-king")
    return Line("bot-wild" if view.is_wild(card, view.turn) else "bot-junk")
