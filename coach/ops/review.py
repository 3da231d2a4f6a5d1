"""The review of an activity against what was planned, and marking a workout done."""

import datetime as dt
from typing import TYPE_CHECKING

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.recordings import streams_of
from coach.athlete.reports.charts import session_chart
from coach.athlete.schedule import current_plan, require_plan
from coach.ops import EVERYWHERE, operation
from coach.ops.log import LogEntry, Logged, log_activity
from coach.records.activity import Session
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text
from coach.records.review import Review
from coach.records.workout import Workout

if TYPE_CHECKING:
    from coach.records.recording import Streams


class WhichSession(Record):
    date: dt.date | None = Field(None, description="The latest activity when left out.")
    activity_id: str | None = None


class WhichWorkout(Record):
    workout_id: str


@operation("read", EVERYWHERE)
def review_activity(context: Context, which: WhichSession) -> Review:
    """Review your latest activity against the plan

    Judges length, pace, power and heart rate, and intervals repeat by repeat.
    """
    return _reviewed(context, which, needs_streams=False)[0]


def review_with_chart(context: Context, which: WhichSession) -> tuple[Review, bytes | None]:
    review, streams = _reviewed(context, which, needs_streams=True)
    return review, session_chart(
        review, streams, context.profile_or_default.units
    ) if streams is not None else None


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
    entry = LogEntry(
        sport=workout.sport,
        duration_min=workout.duration_min,
        date=workout.date,
        # These words set its effort until it is rated. The planned distance is a guess, so it is left out.
        notes="Hard, as planned" if workout.hard else "Easy, as planned",
        workout_id=workout.id,
    )
    return log_activity(context, entry)


def planned_workout(context: Context, workout_id: str) -> Workout:
    workout = next((each for each in require_plan(context).workouts if each.id == workout_id), None)
    if workout is None:
        raise CoachError("That workout is no longer in your plan. Send /today for the current one.")
    return workout


def _reviewed(
    context: Context, which: WhichSession, *, needs_streams: bool
) -> tuple[Review, "Streams | None"]:
    """The original file is decoded at most once, and only if something needs it."""
    from coach.training.review import review

    session = _session(context, which)
    plan = current_plan(context)
    planned = plan.workouts if plan else []
    workout = next((each for each in planned if each.activity_id == session.activity.id), None)
    is_hard = workout is not None and workout.hard
    streams = streams_of(context, session.activity) if is_hard or needs_streams else None
    return review(session, workout, streams if is_hard else None), streams


def _session(context: Context, which: WhichSession) -> Session:
    history = history_of(context)
    if which.activity_id:
        session = history.get(which.activity_id)
    elif which.date:
        session = max(history.on(which.date), key=lambda each: each.load, default=None)
    else:
        session = history.latest
    if session is None:
        when = f" on {day_text(which.date)}" if which.date else ""
        raise CoachError(f"I have no activity{when} to review. Send me its file, or /log it.")
    return session
