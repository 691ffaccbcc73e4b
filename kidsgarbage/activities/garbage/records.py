"""What a tap leaves behind for the reports."""

from dataclasses import replace

from ...game.cards import label, write_cards
from ...learning.sessions import Result, RoundResult
from ...learning.tries import GIVE, SPARE, Try
from ...pieces.taps import number_of
from ...speech.sentences import caption_of
from .skills import SKILLS
from .state import Table
from .tasks.task import Task
from .timer import game_key


def as_try(table: Table, task: Task, asked_in: str | None = None) -> Try:
    language = asked_in or table.players[task.seat].language
    view, support, learner = table.view, task.support, table.learners[task.seat]
    # A spare's own spot shows its numeral.
    labelled = task.full_spot is not None or any(
        number_of(answer) in support.labels for answer in task.answers
    )
    company = table.cast.has_company
    # For a child who sweeps along the board from its start, 1 is right whatever they know.
    swept = task.countable and task.number == 1 and learner.counts_by_touch
    helped = support.helped or swept
    copyable = support.face == "frame" or (labelled and not task.drawing.is_counted)
    # Late in a round the can is usually right, so going straight there shows little.
    straight_to_can = task.skill == SPARE and not task.seen_full and not task.mistake
    chance = 1.0 if straight_to_can else task.chance
    # Touching a spare's own spot again is a muddle about the can, not about the number.
    muddled = task.skill == SPARE and number_of(task.mistake) == task.number
    aided = copyable or helped or company or muddled or view.helps(task.seat)
    prompt = SKILLS[task.skill].ask(replace(task, taps=(), misses=0, seen_full=False), view)
    strand, amount = SKILLS[task.skill].tests(task)
    touched = set(task.touches[0] if task.touches else ())
    skipped = 0 < len(touched) < amount
    is_plain = task.skill == GIVE or learner.needs_dots or skipped
    return Try(
        step=task.step,
        round=table.match.number,
        skill=task.skill,
        number=task.number,
        prompt=caption_of(prompt, language, table.names, task.step),
        language=language,
        strand=strand,
        amount=amount,
        by_numeral=strand == "counting" and not is_plain,
        focus=learner.aim.focus.strand if learner.aim.focus else None,
        seat=task.seat,
        subject=task.subject,
        boards="|".join(map(write_cards, view.boards)),
        hand=label(view.hand),
        garbage=label(view.garbage),
        drawing=task.drawing if task.drawing.is_counted else None,
        level=learner.level,
        labels=" ".join(map(str, support.labels)),
        labelled=labelled,
        face=support.face,
        named=support.named,
        helped=helped,
        company=company,
        unaided=not aided and chance < 1,
        chance=chance,
        row_chance=max(task.row_chance or 0, chance),
        choices=task.choices,
        answers=task.answers,
        taps=task.taps,
        touches=task.touches,
        outcome=task.outcome,
        mistake=task.mistake,
        hints=task.misses,
        solved=task.solved,
    )


def round_results(table: Table) -> tuple[RoundResult, ...]:
    return tuple(_result(table, seat) for seat in table.children)


def _result(table: Table, seat: int) -> RoundResult:
    view = table.view
    others = [player.kind for other, player in enumerate(table.players) if other != seat]
    return RoundResult(
        seat,
        table.match.number,
        _how_it_ended(table, seat) if others else "solo",
        champion=seat in table.match.round.champions,
        spots=view.size(seat),
        against=" ".join(others),
        seconds=table.seconds if table.timed else None,
        prize=table.learners[seat].prizes[-1],
        timed_game=game_key(table) if table.timed else None,
    )


def _how_it_ended(table: Table, seat: int) -> Result:
    if table.view.together:
        return "together"
    if seat not in table.winners:
        return "lost"
    return "won" if len(table.winners) == 1 else "tied"
