"""A check as the page draws it."""

from typing import Literal, NamedTuple

from ...learning.learner import Learner
from ...learning.strands import STRANDS, range_of
from ...pieces.taps import Button, Tap
from ...speech.sentences import Line, Speech, total_of, without_effects
from ..activity import Player, Viewing
from ..prizes import BasketView, PlaceView
from .flow import Check, things_of
from .puzzles import PUZZLES, Item, Puzzle

COUNTER = "dot"


class CheckScreen(NamedTuple):
    part: Literal["welcome", "item", "end", "unheard"]
    step: int
    player: Player
    level: int
    is_calm: bool
    backdrop: str
    say: Speech
    reminder: Speech = ()
    after_counting: Speech = ()
    right: Tap = Button.NEXT
    left: float | None = None
    """The share of the strands that is still to come."""
    item: Item | None = None
    puzzle: Puzzle | None = None
    upto: int = 0
    things: tuple[tuple[str, ...], ...] = ()
    basket: BasketView | None = None
    place: PlaceView | None = None

    @property
    def languages(self) -> tuple[str, ...]:
        return (self.player.language,)


def check_screen(check: Check, viewing: Viewing) -> CheckScreen:
    player, learner = check.players[0], check.learners[0]
    backdrop, hello = learner.place.name, (Line("check-hello"),)
    screen = CheckScreen(
        "welcome", check.step, player, learner.level, learner.calm, backdrop, hello
    )
    if check.is_done:
        return _at_the_end(screen, learner, viewing.limit.may_play_again)
    if not viewing.sound:
        return screen._replace(part="unheard", say=(Line("check-sound"),))
    return _at_item(screen, check, check.item, viewing.returning) if check.item else screen


def _at_item(screen: CheckScreen, check: Check, item: Item, returning: bool) -> CheckScreen:
    puzzle = PUZZLES[item.puzzle]
    reminder = (*item.say, *([Line(puzzle.how)] if puzzle.how else []))
    is_new = returning or all(answer.skill != puzzle.id for answer in check.answers)
    thanks = (Line("check-thanks"),) if puzzle.scored and not returning else ()
    # Without Pip's word for it, a child who can't read the numeral needs its dots.
    sign = f"{'frame' if check.is_by_sight or not puzzle.scored else 'numeral'}-{item.amount}"
    basket = BasketView(COUNTER, len(item.choices), 0, 0 if puzzle.scored else item.amount, sign)
    return screen._replace(
        part="item",
        say=(*thanks, *(reminder if is_new else item.say)),
        reminder=reminder,
        after_counting=(Line(puzzle.after_counting),) if puzzle.after_counting else (),
        right=item.answer,
        left=1 - STRANDS.index(check.strand) / len(STRANDS),
        item=item,
        puzzle=puzzle,
        upto=range_of(puzzle.strand, item.amount).upto if puzzle.strand else 0,
        things=tuple(things_of(item)),
        basket=basket if puzzle.sketch == "amount" else None,
    )


def _at_the_end(screen: CheckScreen, learner: Learner, may_play: bool) -> CheckScreen:
    own = learner.last_place
    again = Line("check-play" if may_play else "tap-done", lights=(Button.NEXT,))
    present = (total_of(prize.number, prize.thing) for prize in own.flocks[-1:])
    full = (Line("fanfare"), Line(f"full-{own.name}")) if own.is_full else ()
    say = (Line("check-done"), Line(f"for-{own.name}"), *present, *full, again)
    return screen._replace(
        part="end",
        backdrop=own.name,
        say=without_effects(say) if learner.calm else say,
        reminder=(again,),
        place=PlaceView(own, 0, screen.player, is_champion=False),
    )
