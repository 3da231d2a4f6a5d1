"""The review of an activity against what was planned."""

import datetime as dt
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.recordings import streams_of
from coach.athlete.schedule import current_plan
from coach.ops import EVERYWHERE, operation
from coach.records.activity import Session
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text, short_day_text
from coach.records.review import Review
from coach.records.sports import sport_text
from coach.records.units import Units

if TYPE_CHECKING:
    from coach.records.recording import Streams


# More than this at once is history, which gets a summary in place of reviews.
MOST_REVIEWED = 3
REVIEWED_FOR = timedelta(days=7)


class WhichSession(Record):
    date: dt.date | None = Field(None, description="The latest activity when left out.")
    activity_id: str | None = None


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


def worth_reviewing(context: Context, activity_ids: Sequence[str]) -> Sequence[str]:
    """Of activities that have just arrived, those that get a review."""
    if len(activity_ids) > MOST_REVIEWED:
        return []
    history = history_of(context)
    sessions = [session for activity_id in activity_ids if (session := history.get(activity_id))]
    if len(sessions) > 1:
        sessions = [session for session in sessions if history.today - session.date <= REVIEWED_FOR]
    return [session.activity.id for session in sessions]


def session_chart(review: Review, streams: "Streams", units: Units) -> bytes | None:
    from coach.outputs.charts import session_picture

    activity = review.activity
    name = review.workout.title if review.workout else sport_text(activity.sport).capitalize()
    judged_against = None if activity.surface == "treadmill" else review.workout
    title = f"{name[:26]}, {short_day_text(review.date)}"
    return session_picture(title, activity.sport, streams, judged_against, units)
