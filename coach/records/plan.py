"""The master plan: every week from its first day to the goal."""

import datetime as dt
from typing import Literal

from coach.records.base import Record
from coach.records.profile import Goal
from coach.records.workout import Workout

Phase = Literal["base", "build", "peak", "taper"]
# Raise this when plans become so much better that an athlete on a stored one should be offered a new one.
EDITION = 2


class Week(Record):
    start: dt.date
    phase: Phase
    recovery: bool = False
    workouts: tuple[Workout, ...] = ()

    @property
    def training_min(self) -> float:
        """What counts toward the week's hours: no race and no strength work."""
        return sum(
            each.duration_min for each in self.workouts if each.kind != "race" and not each.is_strength
        )


class Plan(Record):
    id: str
    goal: Goal
    starts: dt.date
    began: dt.date | None = None
    """Where its course is reckoned from: before `starts` if it carries on from an earlier plan."""
    cold_start: bool = False
    edition: int = EDITION
    warnings: tuple[str, ...] = ()
    weeks: tuple[Week, ...]

    @property
    def workouts(self) -> list[Workout]:
        return [workout for week in self.weeks for workout in week.workouts]

    @property
    def peak_run_km(self) -> float | None:
        """The running of the biggest week, without races; None when the runs have no distances."""
        training = ([each for each in week.workouts if each.kind != "race"] for week in self.weeks)
        weekly = (sum(each.distance_km or 0 for each in week if each.sport == "running") for week in training)
        return round(max(weekly, default=0), 1) or None

    def week_of(self, day: dt.date) -> Week | None:
        return next((week for week in self.weeks if 0 <= (day - week.start).days < 7), None)

    def workouts_on(self, day: dt.date) -> list[Workout]:
        week = self.week_of(day)
        return [workout for workout in week.workouts if workout.date == day] if week else []


class CalendarEvent(Record):
    uid: str
    date: dt.date
    summary: str
    description: str
    cancelled: bool = False
    sequence: int = 0


class ExportedCalendar(Record):
    events: tuple[CalendarEvent, ...] = ()
