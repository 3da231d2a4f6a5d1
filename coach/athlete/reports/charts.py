"""The PNG charts that go with chat cards. Each is None when there is too little to draw.

Matplotlib takes half a second to import, so each function imports its own chart.
"""

from datetime import date, timedelta
from typing import TYPE_CHECKING

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan, schedule_of
from coach.records.calendar import days_between, short_day_text, sunday_of
from coach.records.review import Review
from coach.records.sports import PLANNED_SPORTS, sport_text
from coach.records.units import Units

if TYPE_CHECKING:
    from coach.records.recording import Streams

FITNESS_SHOWN = timedelta(weeks=12)
LEAST_DAYS_SHOWN = 3


def fitness_chart(context: Context) -> bytes | None:
    history = history_of(context)
    if history.days_of_history < LEAST_DAYS_SHOWN:
        return None
    from coach.outputs.charts import fitness_picture

    return fitness_picture(history.metrics_between(history.today - FITNESS_SHOWN, history.today))


def plan_chart(context: Context) -> bytes:
    from coach.outputs.charts import plan_picture

    plan, history = schedule_of(context).written, history_of(context)
    done_hours = {
        week.start: sum(
            session.duration_min / 60
            for session in history.between(max(week.start, plan.starts), sunday_of(week.start))
            if session.sport in PLANNED_SPORTS
        )
        for week in plan.weeks
    }
    return plan_picture(plan, done_hours)


def week_chart(context: Context, monday: date) -> bytes | None:
    days, plan = days_between(monday, sunday_of(monday)), current_plan(context)
    done = history_of(context).between(days[0], days[-1])
    workouts = [workout for day in days for workout in (plan.workouts_on(day) if plan else [])]
    planned = [each for each in workouts if each.stays_planned(context.today)]
    if not planned and not any(session.duration_min for session in done):
        return None
    from coach.outputs.charts import week_picture

    return week_picture(days, planned, done)


def session_chart(review: Review, streams: "Streams", units: Units) -> bytes | None:
    from coach.outputs.charts import session_picture

    activity = review.activity
    name = review.workout.title if review.workout else sport_text(activity.sport).capitalize()
    judged_against = None if activity.surface == "treadmill" else review.workout
    title = f"{name[:26]}, {short_day_text(review.date)}"
    return session_picture(title, activity.sport, streams, judged_against, units)
