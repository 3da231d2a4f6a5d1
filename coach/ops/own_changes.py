"""The athlete's own changes to one workout. They are made at once, or after a warning."""

import datetime as dt

from coach.ops.changes import breaches, make_change, refuse_forced_rest
from coach.ops.context import Context
from coach.ops.eased import as_advised, written_for
from coach.ops.plans import Schedule, schedule_of
from coach.ops.receipts import change_as_seen
from coach.ops.registry import operation
from coach.ops.restrictions import restriction_of
from coach.records.base import Record
from coach.records.calendar import day_text, days_between
from coach.records.change import Cause, Change, Outcome
from coach.records.errors import CoachError
from coach.records.schedule import MoveTarget, MoveTargets, WorkoutLine
from coach.records.units import duration_text
from coach.records.workout import Workout
from coach.training.adaptation.easing import one_step_easier
from coach.training.adaptation.edits import replacing, revision_of, skipping, with_edits
from coach.training.adaptation.requests import RACE_STAYS, move_edits
from coach.training.plans.rules import violations_added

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
    workout = _written(schedule, move.workout)
    edits = move_edits(schedule.written, workout, move.to, schedule.situation, reason)
    return make_own_change(context, change_as_seen(context, "move", *edits), reason, anyway=move.anyway)


@operation("write")
def skip_workout(context: Context, which: WhichWorkout) -> Outcome:
    """Skip a workout"""
    schedule, reason = schedule_of(context), "You skipped it."
    workout = _still_to_do(_written(schedule, which))
    outcome = make_own_change(context, change_as_seen(context, "skip", skipping(workout, reason)), reason)
    return outcome.replace(note="No need to make it up: the rest of the plan stands.")


@operation("write")
def ease_workout(context: Context, which: WhichWorkout) -> Outcome:
    """Make a workout easier"""
    schedule, reason = schedule_of(context), "You asked for something easier."
    workout = _still_to_do(_written(schedule, which))
    easier = None if workout.kind == "race" else _visibly_easier(context, schedule, workout)
    if easier is None:
        return Outcome(note="Only rest is easier than that. Use /skip if you need it.")
    change = change_as_seen(context, "downgrade", replacing(workout, easier, reason))
    return make_own_change(context, change, reason, anyway=True)


@operation("write")
def shorten_workout(context: Context, limit: TimeLimit) -> Outcome:
    """Fit a workout into the time you have"""
    schedule, reason = schedule_of(context), f"You had only {duration_text(limit.minutes)}."
    workout = _still_to_do(_written(schedule, limit.workout))
    shown = next(each for each in schedule.advised.workouts if each.id == workout.id)
    if shown.duration_min <= limit.minutes:
        return Outcome(note=f"That is enough: {shown.title} takes {duration_text(shown.duration_min)}.")
    if workout.kind in ("race", "ftp_test") or limit.minutes < SHORTEST_WORTHWHILE_MIN:
        return Outcome(note=f"{shown.title} does not fit into that. You can /move it or /skip it.")
    shorter = written_for(context, schedule, workout, limit.minutes)
    change = change_as_seen(context, "downgrade", replacing(workout, shorter, reason))
    return make_own_change(context, change, reason, anyway=True)


def days_to_move_to(context: Context, which: WhichWorkout) -> MoveTargets:
    schedule = schedule_of(context)
    plan, workout = schedule.written, _written(schedule, which)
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
            swapped = [_line(context, schedule, edit.before) for edit in edits[1:] if edit.before]
            broken = violations_added(plan, with_edits(plan, edits), schedule.situation, moving=True)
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


def _written(schedule: Schedule, which: WhichWorkout) -> Workout:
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
