"""Planned workouts as files for a watch, a trainer or a calendar."""

import datetime as dt
import re
from collections.abc import Callable
from typing import Literal

from coach.athlete.catch_up import catch_up
from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.race_day import as_raced
from coach.athlete.schedule import require_plan
from coach.ops import operation
from coach.outputs.fit_workout import fit_workout
from coach.outputs.zwo import zwo_workout
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text
from coach.records.plan import ExportedCalendar
from coach.records.workout import Workout
from coach.store.plans import EXPORTED_CALENDAR


class WantedFiles(Record):
    formats: tuple[Literal["fit", "zwo"], ...] = ("fit", "zwo")
    date: dt.date | None = None
    """One day's workouts; the whole plan's when left out."""


class WorkoutFiles(Record):
    contents: dict[str, bytes]
    """By file name."""


@operation("read")
def workout_files(context: Context, wanted: WantedFiles) -> WorkoutFiles:
    """Get today's workout as a file for your watch or trainer"""
    workouts = [as_raced(context, each) for each in _workouts(context) if wanted.date in (None, each.date)]
    if wanted.date and not workouts:
        raise CoachError(f"There is no workout on {day_text(wanted.date)}. Try /workout tomorrow")
    contents: dict[str, bytes] = {}
    for workout in workouts:
        stem = f"{workout.date}_{workout.sport}_{re.sub(r'[^a-z0-9]+', '-', workout.kind.lower())}"
        if f"{stem}.fit" in contents or f"{stem}.zwo" in contents:
            stem += f"_{len(contents)}"
        if "fit" in wanted.formats:
            # A second apart, so that no device takes two files of one export for the same.
            created = context.now - dt.timedelta(seconds=len(contents))
            contents[f"{stem}.fit"] = fit_workout(workout, context.profile.intensity_metric, created)
        if "zwo" in wanted.formats and workout.sport == "cycling":
            contents[f"{stem}.zwo"] = zwo_workout(workout, history_of(context).thresholds.ftp)
    if not contents:
        raise CoachError("ZWO files are for rides, and there are none here. Choose fit or ics for runs.")
    return WorkoutFiles(contents=contents)


def calendar_file(context: Context, describe: Callable[[Workout], str]) -> WorkoutFiles:
    """It also cancels what earlier files held and the plan no longer does, but for the days before it."""
    from coach.outputs.ics import events_of, ics_calendar, revised

    catch_up(context)
    planned = events_of(_workouts(context), context.athlete.id, describe)
    first = min(require_plan(context).starts, context.today, *(event.date for event in planned))
    earlier = context.files.read_or_new(EXPORTED_CALENDAR).events
    events = revised((event for event in earlier if event.date >= first), planned)
    context.files.write(EXPORTED_CALENDAR, ExportedCalendar(events=tuple(events)))
    return WorkoutFiles(contents={"plan.ics": ics_calendar(events, context.now)})


def _workouts(context: Context) -> list[Workout]:
    """What was dropped, or is ruled out by a health flag, must not reach a watch."""
    workouts = require_plan(context).workouts
    return [each for each in workouts if each.stays_planned]
