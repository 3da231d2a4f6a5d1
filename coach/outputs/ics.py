"""A plan as a calendar, with one all-day event per workout."""

from collections.abc import Callable
from datetime import datetime, timedelta

from icalendar import Calendar, Event

from coach.records.units import duration_text
from coach.records.workout import Workout


def ics_calendar(workouts: list[Workout], describe: Callable[[Workout], str], now: datetime) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Coachline//Training plan//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Training plan")
    for workout in workouts:
        event = Event()
        # With a stable id, importing again moves an event instead of doubling it.
        event.add("uid", f"{workout.id}@coachline.invalid")
        event.add("dtstamp", now)
        event.add("dtstart", workout.date)
        event.add("dtend", workout.date + timedelta(days=1))
        event.add("summary", f"{workout.title}, {duration_text(workout.duration_min)}")
        event.add("description", describe(workout))
        event.add("transp", "TRANSPARENT")
        calendar.add_component(event)
    return bytes(calendar.to_ical())
