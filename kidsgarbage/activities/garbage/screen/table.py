"""A table as the page draws it. Everything here comes from the view, so no hidden card does."""

from typing import NamedTuple

from ....game.cards import label
from ....game.moves import Discarded, Drew, Event, Flipped, Placed, Reshuffled, Revealed
from ....learning.learner import Learner
from ....learning.strands import Strand
from ....pieces.drawing import CardFace
from ....pieces.taps import Button, Tap, number_of
from ....speech.sentences import Line, Speech, spot_light
from ...activity import Limit, Player, Viewing
from ...prizes import Arrow, BasketView, PlaceView
from ...topic import Sign
from .. import prompts
from ..audience import languages_of
from ..director import offered_taps
from ..questions import QUESTIONS
from ..questions.question import Question
from ..scenes import Awaiting, AwaitMove, Celebration, GrownUpsMove, RoundOver, Watch
from ..skills import SKILLS
from ..state import Table
from ..suggestions import Suggestion
from ..tasks.plays import plain_task
from ..tasks.task import Task
from .boards import SeatView, card_art, seat_view
from .easel import EaselView, easel_view
from .hand import HandView, hand_view
from .look import Look, look_of
from .scenery import backdrop, basket_view, place_view, visited, way_on_arrival


class Screen(NamedTuple):
    step: int
    look: Look
    say: Speech
    reminder: Speech
    after_counting: Speech
    languages: tuple[str, ...]
    turn: int
    seats: list[SeatView]
    main: list[SeatView]
    """The boards in the middle of the table. The others stand aside."""
    aside: list[SeatView]
    hand: HandView
    garbage: str
    garbage_art: str
    pointer: Tap | None
    """The tap that a tip's hand points at from the start."""
    question: Question | None
    sign: Sign
    whose: Player | None
    """Who is to tap, where the big board doesn't make that plain."""
    is_grown_ups_move: bool
    suggestion: Suggestion | None
    choice_face: CardFace
    progress: str
    """How the awaited tap stands: fresh, counting, missed or begun."""
    taps: tuple[Tap, ...]
    right: tuple[Tap, ...]
    lit: tuple[Tap, ...]
    """The answers that glow and stay so. Only a right one ever does."""
    found: tuple[Tap, ...]
    missed: Tap | None
    """The tap that has just been wrong."""
    beckoning: tuple[Tap, ...]
    """The right taps that Pip's prompt names."""
    unhurried: bool
    is_brief: bool
    """Some of the prompt's words were left out, so they come sooner to a child who waits."""
    level: int
    focus: Strand | None
    """Both are of the person who is to tap."""
    things: tuple[str, ...]
    counts_along: bool
    task_key: str
    """The same for as long as the marks on the things should stay."""
    winners: tuple[int, ...]
    champions: tuple[int, ...]
    may_play_again: bool
    flights: list[str]
    backdrop: str
    place: PlaceView | None
    is_browsing: bool
    """The child is looking at their places, and goes on when they choose."""
    way_on_arrival: Arrow | None
    basket: BasketView | None
    easel: EaselView | None
    celebrates: Celebration
    rummages: bool
    is_calm: bool
    play_left: float | None


def screen_of(table: Table, viewing: Viewing = Viewing()) -> Screen:  # noqa: B008
    limit, returning, visit, _ = viewing
    if not limit.may_play_again:  # A turn's limit holds in the place too.
        visit = None
    if visit is not None and not table.view.over:  # The round waits behind the visit.
        table = table.showing(Watch((), "place", table.cast.people[-1], unhurried=True))
    elif not isinstance(table.scene, RoundOver):
        visit = None
    view, scene, awaited, look = table.view, table.scene, table.awaited, look_of(table)
    taps, task = offered_taps(table), look.task
    found = tuple(answer for answer in task.answers if answer in task.taps) if task else ()
    is_grown_ups = isinstance(scene, GrownUpsMove)
    move = plain_task(view) if is_grown_ups else awaited
    right = move.remaining if move else taps[:1]
    told = right if awaited and SKILLS[awaited.skill].lights_answer(awaited) else ()
    place = _place(table, look, visit)
    visiting = place if visit is not None else None
    say = _say(table, limit, returning, visiting)
    things = SKILLS[awaited.skill].things(awaited, view) if awaited else ()
    reminder = prompts.reminder(table, limit.may_play_again)
    if visiting and not view.over:
        reminder = (Line("check-play", lights=(Button.NEXT,)),)
    moved = table.last_move.events if table.last_move.step == table.step else ()
    seats = [seat_view(table, look, seat, taps, things) for seat in range(len(table.players))]
    main, question = _main_seats(table, look), QUESTIONS.get(task.skill) if task else None
    learner, easel = _learner(table, task), easel_view(table, look)
    is_browsing = limit.may_play_again if isinstance(scene, RoundOver) else bool(visiting)
    unclear = look.layout == "flip" or table.suggestion or (question and table.cast.has_company)
    tapping = task or move
    return Screen(
        step=table.step,
        look=look,
        say=say,
        reminder=reminder,
        after_counting=prompts.after_counting(table) if things else (),
        languages=(visiting.owner.language,) if visiting else languages_of(table),
        turn=view.turn,
        seats=seats,
        main=[seat for seat in seats if seat.number in main],
        aside=[seat for seat in seats if seat.number not in main],
        hand=hand_view(table, look),
        garbage=label(view.garbage),
        garbage_art=card_art(view.rules, view.garbage, view.size(view.filling), "numeral"),
        pointer=scene.tip.pointer if isinstance(scene, AwaitMove) and scene.tip else None,
        question=question,
        sign=question.sign(task) if task and question else (),
        whose=table.players[tapping.seat] if tapping and unclear else None,
        is_grown_ups_move=is_grown_ups,
        suggestion=table.suggestion,
        choice_face="frame" if _has_dots(question, task, learner) else "numeral",
        progress=_task_progress(awaited) if awaited else "",
        taps=taps,
        right=right,
        lit=told,
        found=found,
        missed=_just_missed(table),
        beckoning=tuple(tap for tap in right if any(str(tap) in line.lights for line in reminder)),
        unhurried=scene.unhurried if isinstance(scene, Watch) else bool(easel and easel.unhurried),
        is_brief=any(line.quiet for line in say),
        level=learner.level,
        focus=learner.aim.focus.strand if learner.aim.focus and not is_grown_ups else None,
        things=things,
        counts_along=bool(things and awaited.counts_along) if awaited else is_browsing,
        task_key=f"{awaited.step}-{awaited.misses}" if awaited else f"{table.step}:{visit}",
        winners=view.finished,
        champions=table.match.round.champions,
        may_play_again=limit.may_play_again,
        flights=[flight for event in moved for flight in _flights(event)],
        backdrop=place.own.name if place else backdrop(table, look),
        place=place,
        is_browsing=is_browsing,
        way_on_arrival=None if place else way_on_arrival(table),
        basket=basket_view(task) if task and look.layout == "basket" else None,
        easel=easel,
        celebrates=scene.celebrates if isinstance(scene, Watch) and not table.is_calm else "",
        rummages=look.wait == "watch" and any(line.key == "rummage" for line in say),
        is_calm=table.is_calm,
        play_left=limit.play_left,
    )


def _place(table: Table, look: Look, visit: int | None) -> PlaceView | None:
    if look.layout != "place":
        return None
    prize_arrives = table.view.over and not isinstance(table.scene, RoundOver)
    return place_view(table, look.focus) if prize_arrives else visited(table, look.focus, visit)


def _say(table: Table, limit: Limit, returning: bool, visiting: PlaceView | None) -> Speech:
    if visiting:
        return (*table.cast.call(visiting.seat), Line(f"visit-{visiting.own.name}"))
    sand = prompts.about_the_sand(table) if limit.play_left and limit.may_play_again else ()
    return (*sand, *prompts.opening(table, limit.may_play_again, returning))


def _main_seats(table: Table, look: Look) -> set[int]:
    if look.task and look.task.skill in QUESTIONS:
        return set(QUESTIONS[look.task.skill].boards(look.task, table.view))
    if look.layout == "compare":
        return set(range(len(table.players)))
    if look.layout in ("place", "show"):
        return set()
    if look.layout == "flip":
        return {flip.seat for flip in table.view.flips()}
    return {look.focus}


def _just_missed(table: Table) -> Tap | None:
    scene = table.scene
    if not isinstance(scene, Awaiting) or not scene.reply or not scene.task.mistake:
        return None
    task, tap = scene.task, scene.task.taps[-1]
    is_its_own_spot = task.seen_full and number_of(tap) == task.full_spot
    return None if task.run or is_its_own_spot or tap in (*task.answers, *task.harmless) else tap


def _task_progress(task: Task) -> str:
    if task.run:
        return "counting"
    return "missed" if task.misses else "begun" if task.taps else "fresh"


def _has_dots(question: Question | None, task: Task | None, learner: Learner) -> bool:
    if question is None or task is None:
        return False
    is_a_count = question.strand == "counting"
    return learner.needs_dots if is_a_count else question.frames_choices and task.misses > 1


def _learner(table: Table, task: Task | None) -> Learner:
    """While a bot plays, the first person's."""
    seat = task.seat if task else table.view.turn
    return table.learners.get(seat, table.learners[table.cast.people[0]])


def _flights(event: Event) -> list[str]:
    """Each as "from>to", or as one word for something that happens in place."""
    match event:
        case Drew(from_garbage=from_garbage):
            return ["garbage>hand" if from_garbage else "deck>hand"]
        case Placed(board=seat, spot=spot, finished=finished):
            place = spot_light(seat, spot)
            return [f"hand>{place}", f"{place}>{'garbage' if finished else 'hand'}"]
        case Discarded():
            return ["hand>garbage"]
        case Flipped(target=seat, spot=spot):
            place = spot_light(seat, spot)
            return [f"{place}>garbage", f"deck>{place}", "hand>garbage"]
        case Reshuffled():
            return ["garbage>deck"]
        case Revealed():
            return ["reveal"]
    return []
