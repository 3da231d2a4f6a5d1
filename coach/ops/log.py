"""Sessions that the athlete tells the coach about, and their corrections to any activity."""

import datetime as dt
from math import inf
from typing import Any
from uuid import uuid4

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.intake import corrections
from coach.athlete.intake.corrections import stored_activity
from coach.athlete.intake.notes import read_activity_notes
from coach.athlete.intake.placing import take_in
from coach.athlete.metric_files import write_metric_files
from coach.athlete.schedule import require_plan
from coach.athlete.weeks import other_sports_on
from coach.language.sports import names_race, sport_named
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.activity import Activity, Arrival, Measures, Origin, PlannedEffort
from coach.records.base import CoachError, Record
from coach.records.calendar import MIDDAY, day_text
from coach.records.health import Flag
from coach.records.profile import CLIMB_PER_EFFORT_KM
from coach.records.schedule import FixedDay
from coach.records.sports import sport_slug
from coach.records.workout import Workout
from coach.training import log_limits


class UnconfirmedError(CoachError):
    """The entry is possible, but more often a slip."""


class LogEntry(Record):
    sport: str = Field(min_length=1, max_length=60, description="Such as run, trail run, ride or climbing.")
    duration_min: float
    distance_km: float | None = None
    date: dt.date | None = Field(None, description="Today when left out.")
    rpe: float | None = Field(None, description="1-10, only if the athlete gave it.")
    avg_hr: float | None = Field(None, ge=40, le=220)
    ascent_m: float | None = Field(None, ge=0, le=15_000)
    notes: str | None = Field(None, max_length=1000)
    race: bool = Field(False, description="It was a race, or an all-out effort for a time.")
    workout_id: str | None = Field(None, description="The planned workout, when it was done as written.")
    confirmed: bool = Field(False, description="The athlete has confirmed that it took over 24 hours.")


class Correction(Record):
    """What is left out stays as it is."""

    activity_id: str
    sport: str | None = Field(None, max_length=60)
    duration_min: float | None = None
    distance_km: float | None = None
    date: dt.date | None = None
    rpe: float | None = None
    avg_hr: float | None = Field(None, ge=40, le=220)
    notes: str | None = Field(None, max_length=1000)


class WhichActivity(Record):
    activity_id: str


class Logged(Record):
    activity_id: str
    date: dt.date
    sport: str
    duration_min: float
    distance_km: float | None
    rpe: float | None
    notes: str | None
    flags: tuple[Flag, ...] = Field((), description="Raised by its notes.")


@operation("write", EVERYWHERE)
def log_activity(context: Context, arguments: LogEntry) -> Logged:
    """Log a session by hand; also edit and delete

    Only for what the athlete says they have done, never for what they intend. As a tool it only adds.
    """
    return _log(context, arguments)


class Judgement(Record):
    doubt: log_limits.Doubt | None
    at_race_pace: bool


@operation("read")
def judge_entry(context: Context, entry: LogEntry) -> Judgement:
    """How a session compares with what this athlete can do; one that nobody could do is refused"""
    sport, history = sport_named(entry.sport).sport, history_of(context)
    log_limits.check_figures(sport, entry.duration_min, entry.distance_km, context.units)
    share = log_limits.share_of_vdot(sport, entry.duration_min, entry.distance_km, history.thresholds)
    known_min = [each.activity.duration_s / 60 for each in history.recent(365, sport)]
    if sport == "running":
        known_min.append(context.profile_or_default.current_longest_run_min or 0)
    if context.profile_or_default.goal.date == (entry.date or context.today):
        known_min.append(entry.duration_min)
    doubt = log_limits.doubt_about(
        sport, entry.duration_min, entry.distance_km, share, max(known_min, default=0)
    )
    if doubt == "slow" and entry.distance_km:
        effort_km = entry.distance_km + (entry.ascent_m or 0) / CLIMB_PER_EFFORT_KM
        with_climb = log_limits.share_of_vdot(sport, entry.duration_min, effort_km, history.thresholds) or 0
        is_off_road = sport_named(entry.sport).surface == "trail" or context.profile_or_default.goal.is_trail
        doubt = None if is_off_road or with_climb >= log_limits.DOUBTED_BELOW else doubt
    return Judgement(doubt=doubt, at_race_pace=(share or 0) >= log_limits.RACING_SHARE)


def _log(context: Context, arguments: LogEntry, planned_effort: PlannedEffort | None = None) -> Logged:
    kind, day = sport_named(arguments.sport), arguments.date or context.today
    check_day_and_effort(context, day, arguments.rpe)
    log_limits.check_figures(kind.sport, arguments.duration_min, arguments.distance_km, context.units)
    if arguments.duration_min > log_limits.DAY_MIN and not arguments.confirmed:
        raise UnconfirmedError("That is over 24 hours. It is logged once the athlete confirms the time.")
    midday = dt.datetime.combine(day, MIDDAY, context.profile_or_default.zone)
    measures = Measures(
        **kind.fields,
        **arguments.model_dump(include={"rpe", "avg_hr", "ascent_m", "notes", "race"}),
        start=context.local_now.replace(microsecond=0) if day == context.today else midday,
        own_offset=True,
        planned_effort=planned_effort,
        duration_s=round(arguments.duration_min * 60),
        distance_m=arguments.distance_km and round(arguments.distance_km * 1000, 1),
    )
    workout_id = arguments.workout_id
    # A later plan may reuse a workout's id, but one workout on one day is one session.
    origin_id = f"{workout_id}@{day}" if workout_id else uuid4().hex
    origin = Origin(source="card" if workout_id else "manual", id=origin_id)
    intake = take_in(
        context, [Arrival(origin=origin, measures=measures, has_start_time=False, workout_id=workout_id)]
    )
    activity_id = intake.ids[0] or ""
    if arguments.confirmed and arguments.duration_min > log_limits.DAY_MIN:
        corrections.correct_activity(context, activity_id, verdict="as_recorded")
    return described(context, stored_activity(context, activity_id), intake.flags)


@operation("write")
def correct_activity(context: Context, arguments: Correction) -> Logged:
    """Correct an activity; no later import undoes it"""
    activity = stored_activity(context, arguments.activity_id)
    changes = _changes(context, activity, arguments)
    if not changes:
        raise CoachError("Say what to change, such as: rpe 7, 50 min, 9k, yesterday, or notes: windy.")
    corrected = corrections.correct_activity(context, activity.id, **changes)
    return described(context, corrected, read_activity_notes(context, corrected) if arguments.notes else ())


@operation("destructive")
def delete_activity(context: Context, arguments: WhichActivity) -> Logged:
    """Delete an activity; no later import brings it back"""
    deleted = described(context, stored_activity(context, arguments.activity_id))
    corrections.delete_activity(context, arguments.activity_id)
    return deleted


def described(context: Context, activity: Activity, flags: tuple[Flag, ...] = ()) -> Logged:
    """As it counts, where that differs from what is stored."""
    session = history_of(context).get(activity.id)
    activity = session.activity if session else activity
    return Logged(
        activity_id=activity.id,
        date=activity.local_date(context.profile_or_default.zone),
        sport=activity.sport,
        duration_min=activity.duration_s / 60,
        distance_km=activity.distance_m / 1000 if activity.distance_m else None,
        rpe=activity.rpe,
        notes=activity.notes,
        flags=flags,
    )


def _changes(context: Context, activity: Activity, correction: Correction) -> dict[str, Any]:
    log_limits.check_effort(correction.rpe)
    changes = correction.model_dump(include={"rpe", "avg_hr", "notes"}, exclude_none=True)
    if correction.sport:
        changes |= sport_named(correction.sport).fields
    if correction.duration_min is not None:
        changes["duration_s"] = round(correction.duration_min * 60)
    if correction.distance_km is not None:
        changes["distance_m"] = correction.distance_km * 1000
    if changes.keys() & {"sport", "duration_s", "distance_m"}:
        # A shorter time trims a recording, and its distance with it.
        is_trimmed = (
            activity.original and activity.streams and changes.get("duration_s", inf) < activity.duration_s
        )
        distance_m = changes.get("distance_m", None if is_trimmed else activity.distance_m or None)
        log_limits.check_figures(
            changes.get("sport", activity.sport),
            changes.get("duration_s", activity.duration_s) / 60,
            distance_m and distance_m / 1000,
            context.profile_or_default.units,
        )
    if correction.notes is not None and (race := _is_race(activity, correction.notes)) != activity.race:
        changes["race"] = race
    if correction.date:
        log_limits.check_day(correction.date, context.today)
        start = activity.local_start(context.profile_or_default.zone)
        changes["start"] = dt.datetime.combine(correction.date, start.timetz())
    return changes


class WhichWorkout(Record):
    workout_id: str


@operation("write")
def mark_done(context: Context, which: WhichWorkout) -> Logged:
    """Log a planned workout as done"""
    workout = planned_workout(context, which.workout_id)
    if workout.status == "completed":
        raise CoachError(f"{workout.title} is already logged. Send /last to see it.")
    if workout.date > context.today:
        raise CoachError(
            f"That workout is for {day_text(workout.date)}. If you did it early, /move it to today first."
        )
    # The planned distance is a guess, so it is left out.
    entry = LogEntry(
        sport=workout.sport, duration_min=workout.duration_min, date=workout.date, workout_id=workout.id
    )
    is_lifting = workout.is_strength and workout.kind != "easy"
    return _log(context, entry, None if is_lifting else "hard" if workout.hard else "easy")


@operation("write")
def mark_other_sport_done(context: Context, which: FixedDay) -> Logged:
    """Log a fixed day of another sport, at its usual length"""
    # One that the coach advised against may have been done all the same.
    unlogged = (each.commitment for each in other_sports_on(context, which.date))
    fixed = next((each for each in unlogged if sport_slug(each.sport) == sport_slug(which.sport)), None)
    if fixed is None:
        raise CoachError("That session is already logged, or no longer in your week. /log shows the latest.")
    entry = LogEntry(sport=fixed.sport, duration_min=fixed.duration_min, date=which.date)
    return _log(context, entry, "hard" if fixed.hard else None)


def planned_workout(context: Context, workout_id: str) -> Workout:
    workout = next((each for each in require_plan(context).workouts if each.id == workout_id), None)
    if workout is None:
        raise CoachError("That workout is no longer in your plan. Send /today for the current one.")
    return workout


def _is_race(activity: Activity, new_notes: str) -> bool:
    """One that was a race only by its old notes is none without them."""
    by_notes, by_name, by_old_notes = (
        names_race(words, activity.distance_m) for words in (new_notes, activity.name, activity.notes)
    )
    was_noted = by_old_notes and (activity.source == "manual" or "race" in activity.corrected)
    return by_notes or (activity.race and (by_name or not was_noted))


@operation("read")
def show_activity(context: Context, arguments: WhichActivity) -> Logged:
    """One activity, as its receipt shows it"""
    return described(context, stored_activity(context, arguments.activity_id))


@operation("write")
def refresh_metric_files(context: Context, arguments: NoArguments) -> NoArguments:
    """Rewrite the athlete's tables of metrics, once their activities have changed"""
    write_metric_files(context)
    return arguments


def check_day_and_effort(context: Context, day: dt.date, rpe: float | None) -> None:
    """Refuse these at once, before the athlete is asked for what their entry still lacks."""
    log_limits.check_day(day, context.today)
    log_limits.check_effort(rpe)
