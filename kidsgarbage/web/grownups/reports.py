"""One child's reports: their page, and a session's summary."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...learning.belief import believe
from ...reports.advice import Advice, advice_for
from ...reports.lessons import followed
from ...reports.period import ALL_TIME, PeriodError
from ...reports.profile import Profile
from ...reports.session import summarise
from ...reports.slips import Slip, usual_slip
from ...reports.standings import LATEST, skill_standings
from ...reports.tally import tally
from ...school import checks
from ...school.wrong_name import move_session
from ...store import children, comments, evidence, lessons, notes, sessions, tries, turns
from ...store.children import Child
from ...store.database import Connection
from ...store.tries import NEWEST
from ..responses import whole_number
from ..services import services
from . import allowed
from .families import link_of
from .focus_form import FocusForm
from .forms import Form, child_choices, number_choice
from .groups import GroupForm
from .note_form import NoteForm
from .reading import MOST_COUNTED, chosen_period, class_at_a_glance, profile_of, record_of

pages = Blueprint("reports", __name__)

SESSIONS_A_PAGE = 40


class MoveSessionForm(Form):
    to = number_choice(
        N_("Who really played"),
        N_("That child is no longer here. Choose another."),
    )


@pages.get("/children/<id:child_id>")
def child(child_id: int, problem: object = "", period_problem: str = "") -> str:
    """The period narrows its counts and its sessions, and never its judgement."""
    with services.folder.play.read() as db:
        whose = allowed.child(db, child_id)
        period = ALL_TIME if period_problem else chosen_period("all")
        profile, span = profile_of(db, whose), (child_id, period.since, period.until)
        counted = tries.latest_of_child(db, *span, MOST_COUNTED)
        before = whole_number(request.args.get("before")) or NEWEST
        listed = sessions.of_child(db, *span, SESSIONS_A_PAGE + 1, before)
        glance = class_at_a_glance(db, whose.class_id)
        return render_template(
            "grownups/child.html",
            record=record_of(db, child_id, profile.belief),
            notes=notes.of_child(db, child_id),
            noting=NoteForm(formdata=None),
            table=next((one for one in glance.tables if child_id in one.members), None),
            grouping=GroupForm.of(glance.tables, glance.moved.get(child_id), formdata=None),
            period_problem=period_problem,
            child=whose,
            profile=profile,
            plan=_plan(db, child_id, profile),
            slip=_slip_at_focus(db, child_id, profile),
            focusing=FocusForm.of([whose], formdata=None),
            last_played=sessions.last_played(db, child_id),
            from_home=turns.from_home(db, child_id),
            taken=tries.checks_of(db, child_id),
            is_put_away=child_id in children.put_away(db),
            link=link_of(whose),
            is_due=checks.is_due(db, whose),
            has_begun_a_check=checks.unfinished(db, whose) is not None,
            comment=comments.get(db, child_id),
            period=period,
            tally=tally(counted),
            counts_only=len(counted) == MOST_COUNTED and MOST_COUNTED,
            skills=skill_standings(evidence.by_skill(db, child_id, LATEST)),
            sessions=listed[:SESSIONS_A_PAGE],
            has_earlier=len(listed) > SESSIONS_A_PAGE,
            problem=problem,
        )


@pages.errorhandler(PeriodError)
def refuse_period(error: PeriodError) -> tuple[str, int]:
    """On the child's page, where the dates are typed."""
    return child((request.view_args or {})["child_id"], period_problem=str(error)), 400


@pages.get("/sessions/<id:session_id>")
def summary(session_id: int, problem: object = "") -> str:
    with services.folder.play.read() as db:
        session, whose = allowed.session(db, session_id)
        until = tries.last_by_end_of(db, session)
        whose = replace(whose, learner=sessions.learner_after(db, session) or whose.learner)
        profile, taken = profile_of(db, whose, until), tries.checks_of(db, whose.id, until)
        made = tries.of_session(db, session_id)
        return render_template(
            "grownups/summary.html",
            child=whose,
            played=session,
            profile=profile,
            plan=_plan(db, whose.id, profile, until),
            slip=_slip_at_focus(db, whose.id, profile),
            summary=summarise(made),
            lessons=[followed(*given, made) for given in lessons.of_session(db, session_id)],
            rounds=sessions.rounds(db, session_id),
            check=next((one for one in taken if one.session_id == session_id), None),
            moving=_moving(db, whose, formdata=None, to=session.child_id),
            problem=problem,
        )


@pages.post("/sessions/<id:session_id>/move")
def move(session_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        session, whose = allowed.session(db, session_id)
        if not (form := _moving(db, whose)).validate():
            return summary(session_id, form.problem), 400
        if form.to.data != session.child_id:
            move_session(db, session, allowed.child(db, form.to.data), services.clock())
    return redirect(url_for(".summary", session_id=session_id, done="moved"), 303)


def _plan(db: Connection, child_id: int, profile: Profile, until: int = NEWEST) -> Advice:
    """What Pip will do, which follows play from home too."""
    if not profile.plays_from_home:
        return profile.advice
    return advice_for(profile.learner, believe(evidence.steering(db, child_id, until)))


def _slip_at_focus(db: Connection, child_id: int, profile: Profile) -> Slip | None:
    found = profile.belief.of[profile.advice.focus]
    missed = [one.id for one in found.tries if found.is_missed and not one.flawless]
    return usual_slip(tries.with_ids(db, child_id, missed))


def _moving(db: Connection, whose: Child, **options: object) -> MoveSessionForm:
    form = MoveSessionForm(**options)
    form.to.choices = child_choices(db, whose.class_id)
    return form
