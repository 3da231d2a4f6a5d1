"""The calendar at intervals.icu, from which the coming workouts reach the athlete's watch."""

from datetime import datetime

from coach.athlete.context import Athlete, Context
from coach.athlete.sync.connections import connected
from coach.athlete.sync.watch_calendar import calendar_of, change_calendar, send_workouts, wanted_workouts
from coach.ops import NoArguments, operation
from coach.records.base import Record
from coach.records.connections import Calendar
from coach.records.services import Sent, Setup
from coach.records.workout import Workout


class WatchCalendar(Record):
    state: Calendar | None
    """None without a connection to intervals.icu."""


class SendingWorkouts(Record):
    on: bool


@operation("read")
def watch_calendar(context: Context, arguments: NoArguments) -> WatchCalendar:
    """Where the sending of workouts stands"""
    return WatchCalendar(state=calendar_of(context))


@operation("write")
def switch_calendar(context: Context, sending: SendingWorkouts) -> SendingWorkouts:
    """Choose whether the coming week's workouts are kept on the calendar"""
    change_calendar(context, on=sending.on)
    return sending


def calendar_workouts(context: Context) -> list[Workout]:
    """Those that the calendar should hold."""
    return list(wanted_workouts(context).workouts.values())


def take_calendar_update(context: Context) -> bool:
    """Whether the workouts differ from those last queued for sending. These are then noted as queued."""
    connection = connected(context).get("intervals")
    if not connection or not connection.calendar or (connection.failure and connection.failure.kind == "key"):
        return False
    digest = wanted_workouts(context).digest
    if digest == connection.calendar.queued:
        return False
    change_calendar(context, queued=digest)
    return True


def recheck_calendar(context: Context) -> None:
    """Have the next update read the events back, even if the plan is unchanged."""
    if calendar_of(context):
        change_calendar(context, queued=None)


def update_calendar(athlete: Athlete, setup: Setup) -> Sent | None:
    """Make the calendar match the plan; None if there is none. Raises ServiceError or RateLimitedError."""
    return send_workouts(athlete, setup) if athlete.transact(calendar_of) else None


def postpone_calendar_update(context: Context, until: datetime) -> None:
    change_calendar(context, resumes_at=until)


def note_errors_told(context: Context, sent: Sent) -> None:
    """The service's errors in passing workouts on are told once while they stand."""
    change_calendar(context, told_errors=tuple(sent.not_pushed))
