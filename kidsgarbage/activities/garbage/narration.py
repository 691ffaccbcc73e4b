"""What Pip says about what just happened."""

from dataclasses import dataclass, replace

from ...game.cards import NUMBERS, Card
from ...game.moves import Discarded, Drew, Event, Flipped, Placed, Reshuffled
from ...game.view import View
from ...learning.learner import Learner
from ...learning.tries import PLACE
from ...speech.lines.shape import GREETINGS, LONGEST_CHIME
from ...speech.sentences import Line, Speech
from ..cards import talk
from .tasks.task import Task

LONG_CHAIN = 5
THE_WAY_BACK = Line("other-places", lights=("other-place",))
_PLAYING = ("your-turn", "my-turn", "their-turn")
_HELPING = ("help-me", "i-help", "they-help")


@dataclass(frozen=True)
class Cast:
    """Who sits where."""

    people: tuple[int, ...]
    """Those whom Pip teaches: children and guests."""
    pip: int | None
    seats: int
    grown_ups: tuple[int, ...]

    @property
    def tapping(self) -> tuple[int, ...]:
        """Everyone but the bots."""
        return self.people + self.grown_ups

    @property
    def has_company(self) -> bool:
        return len(self.tapping) > 1

    def before(self, seat: int) -> int:
        """The person in this seat, or else the one who played last."""
        return max((one for one in self.people if one <= seat), default=self.people[-1])

    def about(self, seat: int, you: str, me: str, them: str) -> Line:
        if seat == self.pip:
            return Line(me)
        return Line(you) if self.people == (seat,) else Line(them, seat=seat)

    def call(self, seat: int) -> Speech:
        """Among several people, say whom a question is for."""
        return (Line("name", seat=seat),) if len(self.people) > 1 else ()

    def turn_of(self, seat: int) -> Speech:
        return (Line("their-turn", seat=seat),) if self.has_company else ()


def greet(learner: Learner) -> Line:
    place = learner.place
    return welcome_back(learner) if place.flocks else Line(f"new-{place.name}")


def welcome_back(learner: Learner) -> Line:
    return Line(f"back-{learner.place.name}-{learner.sessions % GREETINGS}")


def react(view: View, events: tuple[Event, ...], cast: Cast, chain: int) -> Speech:
    """A child's move gets a sound, and a bot's card its name. `chain` is the cards in this turn."""
    lines: list[Line] = []
    for event in events:
        match event:
            case Reshuffled():
                lines.append(Line("shuffled"))
            case Flipped():
                lines.append(Line("flipped"))
            case Discarded():
                lines.append(Line("plop"))
            case Placed(seat) if seat in cast.people:
                lines.append(Line(f"chime-{min(chain, LONGEST_CHIME)}"))
            case Drew(seat) if seat in cast.people:
                lines.append(Line("swish"))
            case Placed(uncovered=card, finished=False) | Drew(card=card):
                lines.append(_bot_holds(view, card))
    return tuple(lines)


def about_card(task: Task, was_hard: bool, chain: int) -> Speech:
    """Words for the card that a child has just played. A known move of a numeral needs none."""
    lines: list[Line] = []
    if task.drawing.is_counted and not task.seen_full:
        lines.append(talk.total(task.drawing))
    elif task.skill == PLACE and task.outcome == "counted":
        lines.append(Line("counted", task.number))
    elif task.skill == PLACE and not task.support.brief:
        lines.append(Line("found", task.number))
    elif task.skill == PLACE and not task.support.named:
        lines.append(Line("number", task.number))
    if was_hard and task.skill == PLACE and task.outcome == "right":
        lines.append(Line("was-hard"))
    elif chain == LONG_CHAIN:
        lines.append(Line("long-chain"))
    return tuple(lines)


def announce_turn(view: View, cast: Cast, brief: bool) -> Speech:
    """Among several people a name is always said."""
    if cast.seats == 1:
        return ()
    helps = view.helps(view.turn)
    is_called = cast.has_company and view.turn in cast.tapping
    you, me, them = _HELPING if helps else _PLAYING
    whose = cast.about(view.turn, you, me, them)
    if (cast.seats > 2 or cast.has_company) and view.turn != cast.pip:
        whose = Line(them, seat=view.turn)
    if brief and not helps and not is_called:
        whose = replace(whose, quiet=True)
    if view.finished and not view.together:
        return (whose, Line("last-turn"))
    is_junk = view.garbage not in (None, *NUMBERS) and not view.spots_for(view.garbage)
    return (whose, Line("rummage")) if is_junk and view.turn == cast.pip else (whose,)


def announce_full_board(seat: int, cast: Cast) -> Speech:
    return (cast.about(seat, "you-filled", "i-filled", "they-filled"),)


def announce_result(view: View, cast: Cast, champions: tuple[int, ...]) -> Speech:
    if champions:
        return tuple(Line("champion", seat=seat) for seat in champions)
    shrink = (Line("shrink"),) if view.rules.format == "countdown" else ()
    if cast.seats == 1:
        return (Line("solo-done"), *shrink)
    if view.together:
        return (Line("all-win"),)
    if len(view.finished) > 1:
        return (Line("tie"), *shrink)
    lines = [cast.about(view.finished[0], "you-win", "i-win", "they-win")]
    if cast.has_company:
        lines.append(Line("good-game"))
    elif cast.people != view.finished and not view.revealing and not shrink:
        showing = len(view.showing(cast.people[0]))
        lines += [Line("you-showed", showing)] if showing else []
    return (*lines, *shrink)


def _bot_holds(view: View, card: Card) -> Line:
    if card in NUMBERS:
        return Line("number", card)
    if view.rules.flips(card):
        return Line("bot-king")
    return Line("bot-wild" if view.is_wild(card, view.filling) else "pong")
