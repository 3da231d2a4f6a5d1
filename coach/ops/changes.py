"""The athlete's own changes to the plan: one workout, one fixed day of another sport, or days away."""

import datetime as dt
from datetime import timedelta

from coach.athlete.changes import (
    breaches,
    change_as_seen,
    latest_changes,
    limits_broken_by,
    make_change,
    other_sport_change,
    refuse_forced_rest,
    words_as_seen,
    written_for,
)
from coach.athlete.context import Context
from coach.athlete.health import restriction_of
from coach.athlete.schedule import Schedule, as_advised, current_plan, schedule_of
from coach.athlete.weeks import about_the_day, other_sports_on
from coach.ops import operation
from coach.planning.adaptation.easing import one_step_easier
from coach.planning.adaptation.edits import (
    RACE_STAYS,
    away_change,
    field_edits,
    move_edits,
    replacing,
    skipping,
    why_edit_is_stale,
    with_edits,
    with_fields,
)
from coach.planning.adaptation.other_sports import day_advice
from coach.planning.adaptation.remedies import is_leg_heavy
from coach.planning.limits import BREAK_DAYS
from coach.planning.rules import violations_added
from coach.records.base import CoachError, Record
from coach.records.calendar import ONE_DAY, day_text, days_between
from coach.records.change import Cause, Change, Edit, Outcome
from coach.records.profile import DateRange
from coach.records.schedule import FixedDay, MoveTarget, MoveTargets, WorkoutLine
from coach.records.sports import sport_text
from coach.records.units import duration_text
from coach.records.wording import away_text, sentence
from coach.records.workout import Workout, revision_of

DAYS_EITHER_SIDE = dt.timedelta(days=4)
SHORTEST_WORTHWHILE_MIN = 10


class WhichWorkout(Record):
    id: str
    revision: str


class Move(Record):
    workout: WhichWorkout
    to: dt.date
    anyway: bool = False


class TimeLimit(Record):
    workout: WhichWorkout
    minutes: int


def make_own_change(context: Context, change: Change, reason: str, *, anyway: bool = False) -> Outcome:
    refuse_forced_rest(context, change)
    warnings = breaches(context, change)
    if warnings and not anyway:
        return Outcome(warnings=tuple(warnings))
    return Outcome(made=make_change(context, change, Cause(reason=reason), despite=warnings))


@operation("write")
def move_workout(context: Context, move: Move) -> Outcome:
    """Move a workout to another day"""
    schedule, reason = schedule_of(context), "That was your choice."
    workout = written_as_shown(schedule, move.workout)
    edits = move_edits(schedule.written, workout, move.to, schedule.situation, reason)
    return make_own_change(context, change_as_seen(context, "move", *edits), reason, anyway=move.anyway)


@operation("write")
def skip_workout(context: Context, which: WhichWorkout) -> Outcome:
    """Skip a workout"""
    schedule, reason = schedule_of(context), "You skipped it."
    workout = _still_to_do(written_as_shown(schedule, which))
    outcome = make_own_change(context, change_as_seen(context, "skip", skipping(workout, reason)), reason)
    return outcome.replace(note="No need to make it up: the rest of the plan stands.")


@operation("write")
def ease_workout(context: Context, which: WhichWorkout) -> Outcome:
    """Make a workout easier"""
    schedule, reason = schedule_of(context), "You asked for something easier."
    workout = _still_to_do(written_as_shown(schedule, which))
    easier = None if workout.kind == "race" else _visibly_easier(context, schedule, workout)
    if easier is None:
        return Outcome(note="Only rest is easier than that. Use /skip if you need it.")
    change = change_as_seen(context, "downgrade", replacing(workout, easier, reason))
    return make_own_change(context, change, reason, anyway=True)


@operation("write")
def ease_days(context: Context, days: DateRange) -> Outcome:
    """Make the hard workouts of some days easier or, if they have none, all of them"""
    schedule, reason = schedule_of(context), "You asked for easier days."
    ahead = [
        each
        for each in schedule.written.workouts
        if each.is_open and each.kind != "race" and max(days.first, context.today) <= each.date <= days.last
    ]
    edits = [
        replacing(each, easier, reason)
        for each in [each for each in ahead if each.hard] or ahead
        if (easier := _visibly_easier(context, schedule, each))
    ]
    if not edits:
        return Outcome(note="Only rest is easier than those days. Use /away if you need it.")
    return make_own_change(context, change_as_seen(context, "downgrade", *edits), reason, anyway=True)


@operation("write")
def shorten_workout(context: Context, limit: TimeLimit) -> Outcome:
    """Fit a workout into the time you have"""
    schedule, reason = schedule_of(context), f"You cut it to {duration_text(limit.minutes)}."
    workout = _still_to_do(written_as_shown(schedule, limit.workout))
    shown = next(each for each in schedule.advised.workouts if each.id == workout.id)
    if shown.duration_min <= limit.minutes:
        return Outcome(note=f"That is enough: {shown.title} takes {duration_text(shown.duration_min)}.")
    if workout.kind == "race" or workout.is_test or limit.minutes < SHORTEST_WORTHWHILE_MIN:
        return Outcome(note=f"{shown.title} does not fit into that. You can /move it or /skip it.")
    shorter = written_for(context, schedule, workout, limit.minutes)
    change = change_as_seen(context, "downgrade", replacing(workout, shorter, reason))
    return make_own_change(context, change, reason, anyway=True)


def days_to_move_to(context: Context, which: WhichWorkout) -> MoveTargets:
    schedule = schedule_of(context)
    plan, workout = schedule.written, written_as_shown(schedule, which)
    if workout.kind == "race":
        raise CoachError(RACE_STAYS)
    first = max(context.today, workout.date - DAYS_EITHER_SIDE)
    targets = []
    for day in days_between(first, max(first, workout.date) + DAYS_EITHER_SIDE):
        try:
            edits = move_edits(plan, workout, day, schedule.situation, "")
        except CoachError:
            continue
        if restriction_of(context, day).level != "rest" and not schedule.rests_on(day):
            others = (edit.before for edit in edits[1:] if edit.before)
            swapped = [
                _line(context, schedule, each) for each in others if each.is_strength == workout.is_strength
            ]
            broken = violations_added(plan, with_edits(plan, edits), schedule.situation)
            targets.append(
                MoveTarget(date=day, swaps_with=next(iter(swapped), None), breaks_a_rule=bool(broken))
            )
    return MoveTargets(workout=_line(context, schedule, workout), days=tuple(targets))


def _line(context: Context, schedule: Schedule, workout: Workout) -> WorkoutLine:
    return WorkoutLine.of(as_advised(context, schedule, workout))


def _visibly_easier(context: Context, schedule: Schedule, workout: Workout) -> Workout | None:
    """Under the easing for a flag or a break, one step may change nothing that the athlete sees."""
    shown_load = as_advised(context, schedule, workout).load
    easier = one_step_easier(workout, schedule.situation)
    while easier and as_advised(context, schedule, easier).load >= shown_load:
        easier = one_step_easier(easier, schedule.situation)
    return easier


def written_as_shown(schedule: Schedule, which: WhichWorkout) -> Workout:
    """A button names the workout as it was shown, so a second tap or an old card changes nothing."""
    shown = next((each for each in schedule.advised.workouts if each.id == which.id), None)
    if shown is None or revision_of(shown) != which.revision:
        raise CoachError("That workout has changed since, so I left it alone. See /today or /week")
    if shown.status == "completed":
        raise CoachError(f"{shown.title} on {day_text(shown.date)} is already done.")
    return next(each for each in schedule.written.workouts if each.id == which.id)


def _still_to_do(workout: Workout) -> Workout:
    if not workout.is_open:
        raise CoachError(f"{workout.title} on {day_text(workout.date)} is already skipped.")
    return workout


class SeveralSessions(Record):
    workouts: tuple[WhichWorkout, ...] = ()
    fixed_days: tuple[FixedDay, ...] = ()


@operation("write")
def skip_several(context: Context, which: SeveralSessions) -> Outcome:
    """Skip several workouts or fixed days as one change"""
    schedule, reason, profile = schedule_of(context), "You skipped it.", context.profile
    edits = [skipping(_still_to_do(written_as_shown(schedule, each)), reason) for each in which.workouts]
    what = list(words_as_seen(context, edits))
    for each in which.fixed_days:
        called_off = other_sport_change(profile, each.sport, each.date, None, context.today)
        profile = with_fields(profile, called_off.fields)
        what += called_off.what
    change = Change(
        kind="skip", what=tuple(what), edits=tuple(edits), fields=field_edits(context.profile, profile)
    )
    outcome = make_own_change(context, change, reason, anyway=True)
    return outcome.replace(note="No need to make them up: the rest of the plan stands.")


class FixedDayMove(Record):
    which: FixedDay
    to: dt.date
    anyway: bool = False


def fixed_days(context: Context, first: dt.date, last: dt.date) -> list[FixedDay]:
    """Those still to do, as the cards show them."""
    if not context.profile.other_sports:
        return []
    return [
        FixedDay(sport=commitment.sport, date=day)
        for day in days_between(max(first, context.today), last)
        for commitment in about_the_day(context, day).commitments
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
    change = other_sport_change(context.profile, which.sport, which.date, None, context.today)
    made = make_change(context, change, Cause(reason="You called it off."))
    return Outcome(made=made, note="Only that day. Your workouts stay; /move can put one there.")


@operation("write")
def move_other_sport(context: Context, move: FixedDayMove) -> Outcome:
    """Move one day of another sport"""
    change = other_sport_change(context.profile, move.which.sport, move.which.date, move.to, context.today)
    warnings = [*limits_broken_by(context, change), *_tired_legs(context, move)]
    if warnings and not move.anyway:
        return Outcome(warnings=tuple(warnings))
    made = make_change(context, change, Cause(reason="That was your choice."), despite=warnings)
    advice = day_advice(other_sports_on(context, move.to))
    return Outcome(made=made, note=sentence(advice) or "Only this once.")


def _tired_legs(context: Context, move: FixedDayMove) -> list[str]:
    plan, sport = current_plan(context), move.which.sport
    if plan is None or not is_leg_heavy(sport, context.profile):
        return []
    return [
        f"{sport_text(sport).capitalize()} would tire your legs for {run.title} on {day_text(run.date)}."
        for run in (*plan.workouts_on(move.to), *plan.workouts_on(move.to + ONE_DAY))
        if run.is_open and run.sport == "running" and run.is_key
    ]


class EarlyReturn(Record):
    anyway: bool = False


def trips_ahead(context: Context) -> list[DateRange]:
    """With or without training, and with the one that is under way."""
    limits = context.profile.constraints
    ahead = (span for span in (*limits.away, *limits.trips) if span.last >= context.today)
    return sorted(ahead, key=lambda span: span.first)


@operation("write")
def go_away(context: Context, days: DateRange) -> Outcome:
    """Mark days on which you cannot train"""
    plan = schedule_of(context).written if context.has_plan else None
    change = away_change(plan, context.profile, days, context.today)
    within = [each for each in (plan.workouts if plan else []) if each.is_open and days.covers(each.date)]
    races = [f"{each.title} on {day_text(each.date)} stays" for each in within if each.kind == "race"]
    change = change.replace(what=(away_text(days), *words_as_seen(context, change.edits), *races))
    outcome = make_own_change(context, change, "You are away.", anyway=True)
    is_long = (days.last - days.first).days + 1 >= BREAK_DAYS
    return outcome.replace(note="Your first days back will be easy and shorter." if is_long else None)


@operation("write")
def come_back(context: Context, arguments: EarlyReturn) -> Outcome:
    """Cancel your days away from today on, and bring their workouts back"""
    profile, yesterday = context.profile, context.today - timedelta(days=1)
    spans = profile.constraints.away
    past = [span.replace(last=min(span.last, yesterday)) for span in spans if span.first <= yesterday]
    trips = [
        each.replace(last=min(each.last, yesterday))
        for each in profile.constraints.trips
        if each.first <= yesterday
    ]
    fields = field_edits(
        profile, profile.replace(constraints=profile.constraints.replace(away=past, trips=trips))
    )
    if not fields:
        return Outcome(note="You have no days away coming up.")
    edits = _workouts_to_restore(context)
    change = Change(
        kind="away", what=("No more days away", *words_as_seen(context, edits)), edits=edits, fields=fields
    )
    return make_own_change(context, change, "You are back.", anyway=arguments.anyway)


def _workouts_to_restore(context: Context) -> tuple[Edit, ...]:
    if not context.has_plan:
        return ()
    plan = schedule_of(context).written
    aways = [
        each for each in latest_changes(context) if each.change.kind == "away" and each.plan_id == plan.id
    ]
    removed = {
        edit.before.id: edit.reverse
        for each in reversed(aways)
        for edit in each.change.edits
        if edit.before and edit.after is None
    }
    return tuple(edit for edit in removed.values() if not why_edit_is_stale(edit, plan, context.today))
