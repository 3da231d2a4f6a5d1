"""The review of an activity against what was planned."""

import datetime as dt
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.athlete.weather import heat_of
from coach.ops import EVERYWHERE, operation
from coach.planning.adaptation.run_walk import outrun_min
from coach.records.activity import Session
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text, short_day_text
from coach.records.review import Review
from coach.records.sports import sport_text
from coach.records.units import Units
from coach.training.weather import with_allowance

if TYPE_CHECKING:
    from coach.athlete.splits import Recorded
    from coach.records.recording import Streams


# More than this at once is history, which gets a summary in place of reviews.
MOST_REVIEWED = 3
REVIEWED_FOR = timedelta(days=7)


class WhichSession(Record):
    date: dt.date | None = Field(None, description="The latest activity when left out.")
    activity_id: str | None = None
    sport: str | None = Field(None, description="Such as running, cycling or swimming.")


@operation("read", EVERYWHERE)
def review_activity(context: Context, which: WhichSession) -> Review:
    """Review your latest activity against the plan

    Judges length, pace, power and heart rate, and intervals repeat by repeat. Names an unplanned workout,
    and compares it with the last one like it.
    """
    return _reviewed(context, which)[0]


def review_with_chart(context: Context, which: WhichSession) -> tuple[Review, bytes | None]:
    review, recorded = _reviewed(context, which)
    return review, session_chart(review, recorded.streams, context.units) if recorded.streams else None


def _reviewed(context: Context, which: WhichSession) -> tuple[Review, "Recorded"]:
    from coach.athlete.splits import Recorded
    from coach.training.review import review

    session = session_meant(context, which)
    recorded, plan = Recorded(context, session), current_plan(context)
    planned = plan.workouts if plan else []
    workout = next((each for each in planned if each.activity_id == session.activity.id), None)
    is_hard = workout is not None and workout.hard
    heat = heat_of(context, session)
    if workout and heat:
        workout = with_allowance(workout, heat.slower_pct)
    found = review(
        session, workout, *((recorded.streams, recorded.device_laps) if is_hard else (None, None))
    ).replace(heat=heat)
    if plan and workout is None:
        found = found.replace(run_walk_min=outrun_min(plan, session))
    if not is_hard and (structure := recorded.structure()):
        found = found.replace(structure=structure, last_like_it=recorded.last_like(structure))
    return found, recorded


def session_meant(context: Context, which: WhichSession) -> Session:
    """Of several on one day, it is the one with the most load."""
    history = history_of(context)
    if which.activity_id:
        session = history.get(which.activity_id)
    elif which.date:
        that_day = history.between(which.date, which.date, which.sport)
        session = max(that_day, key=lambda each: each.load, default=None)
    else:
        session = next(
            (each for each in reversed(history.sessions) if which.sport in (None, each.sport)), None
        )
    if session is None:
        what = f"{sport_text(which.sport)[:30]} activity" if which.sport else "activity"
        when = f" on {day_text(which.date)}" if which.date else ""
        raise CoachError(f"I have no {what}{when} to review. Send me its file, or /log it.")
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
