"""Rounds and tables set up by hand: in "1 2 ? K (7)", "?" hides a queen and "(7)" hides a 7."""

from dataclasses import replace
from random import Random

from kidsgarbage.activities.activity import Player, TapInput
from kidsgarbage.activities.cards.choosing import draw, numeral_for
from kidsgarbage.activities.garbage import prompts
from kidsgarbage.activities.garbage.audience import languages_of
from kidsgarbage.activities.garbage.director import next_scene, take
from kidsgarbage.activities.garbage.scenes import AwaitAnswer, InLesson
from kidsgarbage.activities.garbage.screen.look import look_of
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, set_table, with_only
from kidsgarbage.activities.garbage.state import LastMove
from kidsgarbage.activities.garbage.suggestions import Suggestion
from kidsgarbage.activities.shows.counting_aloud import slip_in
from kidsgarbage.game.cards import NUMBERS, QUEEN, read_cards
from kidsgarbage.game.moves import Drew, TurnBegan
from kidsgarbage.game.round import Round
from kidsgarbage.game.rules import Rules
from kidsgarbage.learning.learner import Aim, Learner
from kidsgarbage.learning.lessons import Lesson
from kidsgarbage.learning.strands import RANGES_OF, Range
from kidsgarbage.pieces.animals import ANIMALS
from kidsgarbage.pieces.taps import TAPS
from kidsgarbage.simulation.children import SimulatedChild, knows_all
from kidsgarbage.speech.sentences import put_into_words

BLANK = "? ? ? ? ? ? ? ? ? ?"
BESIDE = ("child", "grown-up")
EVERY_TIP = frozenset(
    {"goal", "draw", "place", "chain", "junk", "spare", "too-big", "wild-K", "wild-J", "take"}
    | {"wild-joker", "moved-wild", "flip", "ace", "friends", "solo", "timer", "countdown"}
    | {"few-labels", "no-labels", "dots", "things", "look", "groups", "sum", "together", "helping"}
    | {"story", "part"}
)


def card(text):
    return read_cards(text)[0]


def board(text):
    def spot(word):
        if word == "?":
            return QUEEN, False
        return card(word.strip("()")), not word.startswith("(")

    return tuple(map(spot, text.split()))


def staged_round(*boards, hand=None, deck="Q Q Q Q Q Q", garbage="", turn=0, **rules):
    """The deck is written in the order it is drawn, and the garbage with its top card last."""
    return Round(
        Rules(**rules),
        tuple(map(board, boards)),
        read_cards(deck)[::-1],
        turn,
        shuffle_seed=0,
        garbage=read_cards(garbage),
        hand=hand and card(hand),
    )


def veteran(level=2):
    """A child who has heard every tip, and stays at their level."""
    return Learner(level, level_fixed=True, rounds=1, taught=EVERY_TIP)


def aimed_at(strand, level=2, shown=(), missed=()):
    aim = Aim(Range(strand, 10), frozenset({Range("counting", 5), *shown}), frozenset(missed))
    return replace(veteran(level), aim=aim)


def new_table(setup, seed=0, learner=None):
    learner = learner or veteran()
    children = [
        (Player("child", ANIMALS[n], child_id=n + 1), learner)
        for n in range(setup.seats.count("child"))
    ]
    return set_table(setup, children, seed)


def speaking(table, language):
    return replace(table, players=tuple(replace(one, language=language) for one in table.players))


def staged_table(staged, seats=("child", "gentle"), learner=None, questions="off", face=None):
    """A number in a person's hand is a numeral, unless a `face` is given."""
    table = new_table(Setup(seats, staged.rules, "off"), learner=learner)
    seat, hand, learner = staged.turn, staged.hand, table.learners.get(staged.turn)
    last = LastMove((Drew(seat, hand, from_garbage=False) if hand else TurnBegan(seat),))
    if learner and hand in NUMBERS:
        drawing = draw(face, hand, learner, Random(0)) if face else numeral_for(learner, hand)
        last = replace(last, drawing=drawing)
    match = replace(table.match, round=staged)
    return next_scene(replace(table, match=match, questions=questions, last_move=last, step=1))


def drawing_for(learner, number, seats=("child", "gentle"), step=1):
    """The child has just drawn this number, and Pip has made of it what he will."""
    staged = staged_round(*[BLANK] * len(seats), deck=f"{number} Q Q Q")
    drawing = play_until(staged_table(staged, seats, learner), lambda table: wait(table) == "draw")
    return tap(replace(drawing, step=step), "deck")


def sent(value, **options):
    """A tap may be written as it is in a form."""
    return TapInput(TAPS[str(value)], **options)


def tap(table, *values):
    for value in values:
        table = take(table, sent(value)).state
    return table


def written(taps):
    return tuple(map(str, taps))


def wait(table):
    return look_of(table).wait


def asks(table):
    """The question that is waiting for an answer, if any."""
    return table.scene.task.skill if isinstance(table.scene, AwaitAnswer) else None


def caption(table):
    return " ".join(filter(None, (sentence.caption for sentence in sentences(table))))


def spoken(table):
    return " ".join(clip.spoken for one in sentences(table) for clip in one.clips if clip.spoken)


def sentences(table):
    opening, language = prompts.opening(table), languages_of(table)[0]
    return [put_into_words(line, language, table.names, table.step) for line in opening]


def play_until(table, arrived, most=3000):
    """Play well until `arrived(table)`."""
    child = SimulatedChild(knows_all, slip=0)
    child.random.seed(0)
    for _ in range(most):
        if arrived(table):
            return table
        table = tap(table, child.tap(screen_of(table)))
    raise AssertionError("the table never got there")


def about_to_win(learner=None, seats=("child", "gentle"), questions="some", **rules):
    """The child holds the last card, and the others' last turns will change nothing."""
    others = [BLANK] * (len(seats) - 1)
    staged = staged_round("1 2 3 4 5 6 ? 8 9 10", *others, hand="7", deck="Q " * 9, **rules)
    return staged_table(staged, seats, learner, questions)


def giving(number, learner=None):
    """A table at which the child has just been asked to count out this number."""
    table = play_until(about_to_win(learner), lambda table: asks(table) == "prize")
    owner, (prize,) = table.learners[0], table.prizes
    table = table.with_learner(0, replace(owner, prizes=(*owner.prizes[:-1], number)))
    return tap(replace(table, prizes=(replace(prize, number=number, most=10),)), "answer:1")


def at_round_over(table):
    return play_until(table, lambda t: wait(t) == "round-over")


def table_asking(question, level=4, seats=("child", "gentle"), **rules):
    learner = replace(veteran(level), missed_hear=question == "hear")
    if question in ("pips-count", "count-for-pip"):
        learner = replace(learner, aim=Aim(shown=frozenset(RANGES_OF["counting"])))
    table = new_table(Setup(seats, Rules(**rules), "lots"), learner=learner)
    return play_until(table, lambda t: asks(t) == question)


def in_lesson(kind, number, other=0, step=0, learner=None, **more):
    """As if the child had just missed the card in hand."""
    table = staged_table(staged_round(BLANK, BLANK, hand=str(number)), learner=learner)
    lesson = Lesson(kind, number, other, **{"thing": "duck", "spots": 10} | more)
    return table.showing(InLesson(lesson, table.awaited, step))


def lesson_at(table):
    return table.scene.lesson.kind if isinstance(table.scene, InLesson) else None


def past_the_lesson(table):
    return play_until(table, lambda now: not lesson_at(now))


def pip_counting(number, slip=None, seats=("child", "gentle")):
    """Pip has just counted this card aloud, with this slip or with none."""
    learner = replace(aimed_at("order", 4, shown=RANGES_OF["counting"]), rounds=2)
    staged = staged_round(*[BLANK] * len(seats), hand=str(number), turn=seats.index("gentle"))
    table = replace(staged_table(staged, seats, learner), questions="lots")
    for step in range(1, 500):
        asked = next_scene(replace(table, step=step))
        task = asked.awaited
        if asks(asked) == "pips-count" and slip_in(number, task.pip_touched, task.given) == slip:
            return asked
    raise AssertionError("he never made that slip")


def suggesting(kind, answer, *given, seats=BESIDE):
    """The grown-up is about to draw, and is told to ask this."""
    staged = staged_round(*["1 K ? 4 ? 6 ? 8 ? 10"] * len(seats), garbage="4", turn=1)
    table = staged_table(staged, seats)
    asked = Suggestion(kind, 0, answer if isinstance(answer, tuple) else (answer,), given)
    return table.showing(replace(table.scene, suggestion=asked))


def without(table, seat):
    """A child has got up, and the others play on."""
    others = table.children.keys() - {seat}
    return with_only(table, {one: (table.players[one], table.learners[one]) for one in others})
