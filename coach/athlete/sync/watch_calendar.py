"""Keeps the coming week's workouts on the intervals.icu calendar, from where they reach a watch."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from coach.athlete.context import Athlete, Context
from coach.athlete.race_day import as_raced
from coach.athlete.schedule import current_plan
from coach.athlete.sync.connections import change_connection, connected, connection_to
from coach.athlete.sync.connectors import check_limit, keyring_of
from coach.outputs.intervals_text import Wording, intervals_text, target_kind
from coach.records.connections import Calendar
from coach.records.services import Sent, Setup
from coach.records.workout import Workout

if TYPE_CHECKING:
    from coach.sources.services.intervals_calendar import Event, IntervalsCalendar

# intervals.icu passes no more than this on to devices.
DAYS_SENT = 7
# Wide enough to find an event that the athlete dragged elsewhere.
LOOKED_BACK, LOOKED_AHEAD = timedelta(days=14), timedelta(days=90)
TYPES = {"running": "Run", "cycling": "Ride", "swimming": "Swim", "strength": "WeightTraining"}
# The service estimates the time of a distance in its own way, so only a gross difference is a misreading.
LENGTH_TOLERANCE = 0.35


@dataclass(frozen=True)
class Wanted:
    """Workouts by external id. The events of those that are `done` are left as they are."""

    today: date
    prefix: str
    wording: Wording
    workouts: dict[str, Workout]
    done: frozenset[str]

    @property
    def digest(self) -> str:
        shown = [
            each.model_dump_json(include={"id", "date", "title", "steps"}) for each in self.workouts.values()
        ]
        return hashlib.sha256(repr((self.wording, shown)).encode()).hexdigest()[:12]


def calendar_of(context: Context) -> Calendar | None:
    connection = connected(context).get("intervals")
    return connection.calendar if connection else None


def change_calendar(context: Context, **changes: Any) -> None:
    calendar = connection_to(context, "intervals").calendar or Calendar()
    change_connection(context, "intervals", calendar=calendar.replace(**changes))


def wanted_workouts(context: Context) -> Wanted:
    """The workouts that the calendar should hold.

    From the plan as advised, so what a health flag rules out is taken off the watch.
    """
    calendar, profile, today = calendar_of(context), context.profile_or_default, context.today
    plan = current_plan(context) if calendar and calendar.on else None
    prefix = f"coachline:{context.athlete.id}:"
    week = [each for each in plan.workouts if 0 <= (each.date - today).days < DAYS_SENT] if plan else []
    return Wanted(
        today,
        prefix,
        Wording(profile.intensity_metric, profile.units),
        workouts={prefix + each.id: as_raced(context, each) for each in week if each.is_open},
        done=frozenset(prefix + each.id for each in week if each.status == "completed"),
    )


def send_workouts(athlete: Athlete, setup: Setup) -> Sent:
    """Make the calendar match the plan."""
    check_limit(athlete, "intervals")
    wanted, stored = athlete.transact(lambda c: (wanted_workouts(c), calendar_of(c) or Calendar()))
    sent, event_ids, wrote = Sent(), {}, False
    with _calendar(athlete, setup) as calendar:
        kept = _prune(calendar, wanted, stored.event_ids)
        heart_rates = calendar.heart_rates(*TYPES.values()) if wanted.workouts else {}
        for key, workout in wanted.workouts.items():
            lthr, max_hr = heart_rates[TYPES[workout.sport]]
            body = _body(key, workout, replace(wanted.wording, their_lthr=lthr, their_max_hr=max_hr))
            event = kept.get(key)
            if event is None or any(event.fields.get(name) != body[name] for name in body):
                event = calendar.update(event, body) if event else calendar.create(body)
                wrote = True
                if _is_misread(event, workout):
                    sent.misread.append(workout)
            for error in event.push_errors:
                sent.not_pushed.setdefault(error, []).append(workout)
            event_ids[key] = event.id
    done = {"event_ids": event_ids, "queued": wanted.digest, "resumes_at": None, "unconfirmed": wrote}
    athlete.transact(lambda context: change_calendar(context, **done))
    return sent


def clear_workouts(athlete: Athlete, setup: Setup) -> None:
    """Take our workouts off the calendar, since after a disconnection nobody would update them."""
    with _calendar(athlete, setup, leaving=True) as calendar:
        _prune(calendar, athlete.transact(wanted_workouts), {})


@contextmanager
def _calendar(athlete: Athlete, setup: Setup, *, leaving: bool = False) -> Iterator["IntervalsCalendar"]:
    from coach.sources.services.intervals import Intervals

    with closing(
        Intervals(setup.intervals_url, keyring_of(athlete, "intervals", leaving=leaving))
    ) as service:
        yield service.calendar()


def _prune(calendar: "IntervalsCalendar", wanted: Wanted, event_ids: dict[str, str]) -> dict[str, "Event"]:
    """Delete our events that are not wanted, and return those that are. The past is left alone."""
    keys = {event_id: key for key, event_id in event_ids.items()}
    kept: dict[str, Event] = {}
    for event in calendar.events(wanted.today - LOOKED_BACK, wanted.today + LOOKED_AHEAD):
        key = keys.get(event.id) or event.external_id or ""
        if not key.startswith(wanted.prefix) or key in wanted.done:
            continue
        if key in wanted.workouts and key not in kept:
            kept[key] = event
        elif event.day and event.day >= wanted.today:
            calendar.delete(event)
    return kept


def _is_misread(event: "Event", workout: Workout) -> bool:
    """The service times a swim's lengths by its own idea of the swimmer, so any reading of one will do."""
    if workout.pool:
        return not event.understood_s
    return abs(event.understood_s / 60 / workout.duration_min - 1) > LENGTH_TOLERANCE


def _body(key: str, workout: Workout, wording: Wording) -> dict[str, str]:
    return {
        "category": "WORKOUT",
        "start_date_local": f"{workout.date}T00:00:00",
        "type": TYPES[workout.sport],
        "name": workout.title,
        "description": intervals_text(workout, wording),
        "target": (target_kind(workout, wording) or "auto").upper(),
        "external_id": key,
    }
