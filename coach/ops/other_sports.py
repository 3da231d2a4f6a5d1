"""The athlete's own changes to one fixed day of another sport."""

import datetime as dt

from coach.ops.changes import limits_broken_by, make_change
from coach.ops.context import Context
from coach.ops.history import history_of
from coach.ops.own_changes import DAYS_EITHER_SIDE
from coach.ops.plans import current_plan
from coach.ops.registry import operation
from coach.ops.weeks import about_the_day
from coach.records.base import Record
from coach.records.calendar import ONE_DAY, day_text, days_between
from coach.records.change import Cause, Outcome
from coach.records.sports import sport_text
from coach.training.adaptation.other_sports import one_day_change
from coach.training.adaptation.race_week import day_advice
from coach.training.adaptation.remedies import is_leg_heavy


class FixedDay(Record):
    sport: str
    date: dt.date


class FixedDayMove(Record):
    which: FixedDay
    to: dt.date
    anyway: bool = False


def fixed_days(context: Context, first: dt.date, last: dt.date) -> list[FixedDay]:
    """Those still to do, as the cards show them."""
    if not context.profile.other_sports:
        return []
    plan, history = current_plan(context), history_of(context)
    return [
        FixedDay(sport=commitment.sport, date=day)
        for day in days_between(max(first, context.today), last)
        for commitment in about_the_day(day, plan, history, context.profile).commitments
    ]


def days_open_to(context: Context, which: FixedDay) -> list[dt.date]:
    profile = context.profile
    days = days_between(max(context.today, which.date - DAYS_EITHER_SIDE), which.date + DAYS_EITHER_SIDE)
    return [
        day
        for day in days
        if not profile.constraints.is_away(day)
        and all(each.sport != which.sport for each in profile.commitments_on(day))
    ]


@operation("write")
def skip_other_sport(context: Context, which: FixedDay) -> Outcome:
    """Call off one day of another sport"""
    change = one_day_change(context.profile, which.sport, which.date, None, context.today)
    made = make_change(context, change, Cause(reason="You called it off."))
    return Outcome(made=made, note="Only that day. Your workouts stay; /move can put one there.")


@operation("write")
def move_other_sport(context: Context, move: FixedDayMove) -> Outcome:
    """Move one day of another sport"""
    change = one_day_change(context.profile, move.which.sport, move.which.date, move.to, context.today)
    warnings = [*limits_broken_by(context, change), *_tired_legs(context, move)]
    if warnings and not move.anyway:
        return Outcome(warnings=tuple(warnings))
    made = make_change(context, change, Cause(reason="That was your choice."), despite=warnings)
    plan = current_plan(context)
    advice = day_advice(plan, context.profile, move.to) if plan else None
    return Outcome(made=made, note=advice or "Only this once.")


def _tired_legs(context: Context, move: FixedDayMove) -> list[str]:
    plan, sport = current_plan(context), move.which.sport
    if plan is None or not is_leg_heavy(sport, context.profile):
        return []
    return [
        f"{sport_text(sport).capitalize()} would tire your legs for {run.title} on {day_text(run.date)}."
        for run in (*plan.workouts_on(move.to), *plan.workouts_on(move.to + ONE_DAY))
        if run.is_open and run.sport == "running" and run.is_key
    ]
