"""The plan: a week of it, its outline, and making a new one."""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from pydantic import Field

from coach.athlete.changes import breaches, make_change
from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.readiness import restriction_of
from coach.athlete.schedule import (
    current_plan,
    has_plan,
    install_plan,
    require_plan,
    schedule_of,
    situation_of,
)
from coach.ops.registry import EVERYWHERE, NoArguments, operation
from coach.planning.adaptation.easing import recovery_reason
from coach.planning.adaptation.edits import differences, field_in_words
from coach.planning.adaptation.other_sports import advice_for_days, fixed_sessions_in
from coach.planning.generator import generate_plan
from coach.planning.season.turns import with_this_week_of
from coach.records.activity import Session
from coach.records.base import CoachError, Record
from coach.records.calendar import EARLIEST_DAY, LATEST_DAY, day_text, days_between, monday_of, sunday_of
from coach.records.change import Cause, Change
from coach.records.plan import Plan, Week
from coach.records.profile import Profile
from coach.records.schedule import Day, DoneLine, Outline, Totals, WeekLine, WeekView, WorkoutLine
from coach.records.sports import PLANNED_SPORTS
from coach.records.units import count_text, duration_text
from coach.records.workout import Workout
from coach.store.plans import ARCHIVED_PLAN, PROPOSED_PLAN
from coach.training.history import History


class WhichDay(Record):
    date: dt.date | None = Field(None, ge=EARLIEST_DAY, le=LATEST_DAY, description="Today when left out.")


@operation("read", EVERYWHERE)
def show_week(context: Context, which: WhichDay) -> WeekView:
    """See this week, planned against done

    Give any date in the week that is wanted, past or future.
    """
    plan, history, today = current_plan(context), history_of(context), context.today
    start = monday_of(which.date or today)
    dates = days_between(start, sunday_of(start))
    week = plan.week_of(start) if plan else None
    trained = [each for each in history.between(start, dates[-1]) if each.sport in PLANNED_SPORTS]
    ahead = [day for day in dates if day >= today]
    reasons = [restriction_of(context, day).reason for day in ahead]
    recoveries = [schedule_of(context).recovery_on(day) for day in ahead] if plan else []
    reasons += [recovery_reason(each, ahead[0]) for each in recoveries if each]
    advice = advice_for_days(plan, context.profile, ahead) if plan else []
    return WeekView(
        today=today,
        start=start,
        week=week_line(plan, week, today) if plan and week else None,
        days=tuple(about_the_day(day, plan, history, context.profile) for day in dates),
        done=_totals(trained),
        notes=(*dict.fromkeys(filter(None, reasons)), *advice),
    )


@operation("read", EVERYWHERE)
def show_plan(context: Context, arguments: NoArguments) -> Outline:
    """See your whole plan, week by week"""
    plan, today = schedule_of(context).written, context.today
    weeks = tuple(week_line(plan, week, today) for week in plan.weeks)
    ahead = days_between(max(today, plan.starts), sunday_of(plan.weeks[-1].start))
    warnings = (*plan.warnings, *advice_for_days(plan, context.profile, ahead))
    return Outline(today=today, goal=plan.goal, starts=plan.starts, warnings=warnings, weeks=weeks)


def about_the_day(day: dt.date, plan: Plan | None, history: History, profile: Profile) -> Day:
    sessions = history.on(day)
    completed = {each.activity_id: each for each in (plan.workouts if plan and sessions else [])}
    planned = plan.workouts_on(day) if plan else []
    commitments = [each.commitment for each in fixed_sessions_in(plan, profile, day) if each.care != "skip"]
    logged = {session.sport for session in sessions}
    return Day(
        date=day,
        workouts=tuple(WorkoutLine.of(each) for each in planned if each.status != "completed"),
        done=tuple(_done_line(session, completed.get(session.activity.id)) for session in sessions),
        commitments=tuple(each for each in commitments if each.sport not in logged),
        away=profile.constraints.is_away(day),
    )


def week_line(plan: Plan, week: Week, today: dt.date) -> WeekLine:
    workouts = [each for each in week.workouts if each.stays_planned(today)]
    longest = max(workouts, key=lambda workout: workout.duration_min, default=None)
    race = next((workout for workout in workouts if workout.kind == "race"), None)
    return WeekLine(
        number=plan.weeks.index(week) + 1,
        of=len(plan.weeks),
        start=week.start,
        phase=week.phase,
        recovery=week.recovery,
        planned=_totals(workouts),
        longest=WorkoutLine.of(longest) if longest else None,
        race=WorkoutLine.of(race) if race else None,
    )


def _done_line(session: Session, workout: Workout | None) -> DoneLine:
    return DoneLine(
        sport=session.sport,
        duration_min=round(session.duration_min, 1),
        distance_km=round(session.distance_km, 4) if session.distance_km else None,
        load=round(session.load, 1),
        completes=WorkoutLine.of(workout) if workout else None,
    )


def _totals(training: Sequence[Workout | Session]) -> Totals:
    """A distance is given only when every run has one."""
    run_km = [each.distance_km for each in training if each.sport == "running"]
    return Totals(
        duration_min=round(sum(each.duration_min for each in training), 1),
        load=round(sum(each.load for each in training), 1),
        run_km=round(sum(km or 0 for km in run_km), 1) if run_km and all(run_km) else None,
    )


@operation("write")
def new_plan(context: Context, arguments: NoArguments) -> Plan:
    """Make a new plan from your goal and recent training

    The old plan is archived, and what was done this week is kept.
    """
    if has_plan(context):
        make_change(context, new_plan_change(context), Cause(reason="You asked for a new plan."))
    else:
        install_plan(context, generate_plan(situation_of(context)))
    return require_plan(context)


def new_plan_change(
    context: Context, profile: Profile | None = None, first_day: date | None = None
) -> Change:
    """A new plan, with any change of profile that it assumes, ready to be proposed or made."""
    previous = schedule_of(context).written if has_plan(context) else None
    situation = situation_of(context, profile)
    plan = generate_plan(situation, first_day=first_day, previous=previous)
    while previous and _is_taken(context, plan.id):
        # An id follows from the plan before it, so one that was undone or is still on offer would recur.
        plan = generate_plan(situation, first_day=first_day, previous=previous.replace(id=plan.id))
    context.files.write(PROPOSED_PLAN.named(plan.id), plan)
    fields = differences(context.profile, profile) if profile else ()
    shown = with_this_week_of(previous, plan, context.today) if previous else plan
    what = (*map(field_in_words, fields), _in_words(plan, shown), *plan.warnings)
    return Change(kind="new_plan", what=what, fields=fields, plan_id=plan.id)


def workable_plan_change(
    context: Context, profile: Profile | None = None, first_day: date | None = None
) -> Change | None:
    """For an offer that nobody asked for, which is simply not made when no sound plan can be."""
    savepoint = context.files.savepoint()
    with suppress(CoachError):
        change = new_plan_change(context, profile, first_day)
        if not breaches(context, change):
            return change
    context.files.roll_back_to(savepoint)
    return None


def _is_taken(context: Context, plan_id: str) -> bool:
    paths = [document.named(plan_id).path for document in (ARCHIVED_PLAN, PROPOSED_PLAN)]
    return any(context.files.read_bytes(path) is not None for path in paths)


def _in_words(plan: Plan, shown: Plan) -> str:
    """`shown` is the plan as its cards will count it, which may begin with this week of the old one."""
    weekly = [sum(each.duration_min for each in week.workouts if each.kind != "race") for week in plan.weeks]
    course = f"from {day_text(plan.starts)}, building to {duration_text(max(weekly))} a week"
    if len(shown.weeks) > len(plan.weeks):
        return f"A new plan {course}. This week stays, as week 1 of {len(shown.weeks)}"
    return f"A new plan of {count_text(len(plan.weeks), 'week')} {course}"
