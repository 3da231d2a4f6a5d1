"""A plan as a calendar (RFC 5545), with one all-day event per workout."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta

from icalendar import Calendar, Event

from coach.records.plan import CalendarEvent
from coach.records.workout import Workout, summary_of


def events_of(
    workouts: Iterable[Workout], athlete_id: str, describe: Callable[[Workout], str]
) -> list[CalendarEvent]:
    """A calendar event for each workout.

    A UID names a day and a place in it, since a rebuilt plan gives its workouts new ids.
    """
    slots: Counter[date] = Counter()
    events = []
    for workout in workouts:
        slots[workout.date] += 1
        event = CalendarEvent(
            uid=f"{athlete_id}-{workout.date:%Y%m%d}-{slots[workout.date]}@coachline.invalid",
            date=workout.date,
            summary=summary_of(workout),
            description=describe(workout),
        )
        events.append(event)
    return events


def revised(earlier: Iterable[CalendarEvent], planned: Iterable[CalendarEvent]) -> list[CalendarEvent]:
    """The planned events, and a cancellation of each other one. Whatever changed gets a higher sequence."""
    before = {event.uid: event for event in earlier}
    events = {uid: event.replace(cancelled=True, description="") for uid, event in before.items()}
    for event in planned:
        events[event.uid] = event.replace(sequence=before.get(event.uid, event).sequence)
    return [
        event if event == before.get(uid, event) else event.replace(sequence=event.sequence + 1)
        for uid, event in sorted(events.items())
    ]


def ics_calendar(events: Iterable[CalendarEvent], now: datetime) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Coachline//Training plan//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Training plan")
    for each in events:
        event = Event()
        event.add("uid", each.uid)
        event.add("sequence", each.sequence)
        event.add("status", "CANCELLED" if each.cancelled else "CONFIRMED")
        event.add("dtstamp", now)
        event.add("dtstart", each.date)
        event.add("dtend", each.date + timedelta(days=1))
        # Some calendars show a cancelled event like any other.
        event.add("summary", f"Cancelled: {each.summary}" if each.cancelled else each.summary)
        event.add("description", each.description)
        event.add("transp", "TRANSPARENT")
        calendar.add_component(event)
    return bytes(calendar.to_ical())
