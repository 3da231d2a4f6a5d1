"""The plan as it is shown: a day, a week, and the outline."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.records.base import Reason, Record
from coach.records.calendar import EARLIEST_DAY, LATEST_DAY
from coach.records.change import Proposal
from coach.records.health import Restriction
from coach.records.metrics import Readiness
from coach.records.plan import Phase
from coach.records.profile import Commitment, Goal
from coach.records.race import Fuel, RacePlan
from coach.records.weather import WeatherAdvice
from coach.records.workout import Lapse, Status, Workout

Stage = Literal["no_plan", "not_started", "training", "finished"]


class WorkoutLine(Record):
    """A planned workout without its steps."""

    date: dt.date
    sport: str
    kind: str
    title: str
    hard: bool
    duration_min: float
    distance_km: float | None
    load: float
    status: Status
    lapsed: Lapse | None = None
    adapted_because: str | None = None
    by_distance: bool = Field(False, exclude=True)

    @classmethod
    def of(cls, workout: Workout) -> "WorkoutLine":
        fields = {name: getattr(workout, name) for name in cls.model_fields}
        return cls(
            **fields | {"duration_min": round(workout.duration_min, 1), "load": round(workout.load, 1)}
        )


class DoneLine(Record):
    """A recorded activity, and the planned workout that it completed."""

    sport: str
    duration_min: float
    distance_km: float | None
    swum_s: float | None = None
    load: float
    completes: WorkoutLine | None = None


class Totals(Record):
    """Runs, rides, and swims in a week that plans one. Strength comes on top."""

    duration_min: float = 0
    load: float = 0
    run_km: float | None = None
    run_km_is: Literal["whole", "estimated", "partial"] = "whole"
    """A run logged with no distance counts its workout's; `partial` if some run has neither."""
    ascent_m: int | None = None
    """Of what was done, only in a plan for a trail race."""
    besides: tuple[str, ...] = Field((), description="The week's other sports, which the figures leave out.")


class WeekLine(Record):
    number: int
    of: int
    start: dt.date
    phase: Phase
    recovery: bool
    planned: Totals
    strength_sessions: int = 0
    longest: WorkoutLine | None = None
    race: WorkoutLine | None = None


class Day(Record):
    date: dt.date
    workouts: tuple[WorkoutLine, ...] = Field((), description="Those not done: still open, or skipped.")
    done: tuple[DoneLine, ...] = ()
    commitments: tuple[Commitment, ...] = ()
    away: bool = False


class WeekView(Record):
    today: dt.date
    start: dt.date
    week: WeekLine | None = Field(description="None outside the plan.")
    days: tuple[Day, ...]
    done: Totals
    unlogged: tuple[WorkoutLine, ...] = Field((), description="Those taken as done without a record.")
    notes: tuple[Reason, ...] = ()


class Outline(Record):
    today: dt.date
    goal: Goal
    starts: dt.date
    warnings: tuple[str, ...]
    weeks: tuple[WeekLine, ...]


class DayCard(Record):
    today: dt.date
    day: Day
    stage: Stage
    week: WeekLine | None = None
    workouts: tuple[Workout, ...] = Field((), description="What to do; none under a forced rest.")
    restriction: Restriction
    held_back: tuple[str, ...] = Field(
        (), description="The workouts that the restriction eased or ruled out."
    )
    rest_reason: Reason | None = None
    readiness: Readiness | None = None
    notes: tuple[Reason, ...] = ()
    next_workout: WorkoutLine | None = None
    suggestion: Proposal | None = Field(None, description="The one that is about this day.")
    pending: tuple[Proposal, ...] = Field((), description="All that await a tap.")
    presumed_break_since: dt.date | None = None
    paces_estimated: bool = False
    needs_new_plan: bool = False
    weather: tuple[WeatherAdvice, ...] = ()
    fuel: dict[str, Fuel] = Field(default_factory=dict, description="For long workouts, by their ids.")
    countdown: tuple[str, ...] = Field((), description="What to see to in race week.")
    race: RacePlan | None = Field(None, description="On the day of a race.")


class MoveTarget(Record):
    date: dt.date
    swaps_with: WorkoutLine | None = None
    breaks_a_rule: bool = False


class MoveTargets(Record):
    workout: WorkoutLine
    days: tuple[MoveTarget, ...]


class FixedDay(Record):
    sport: str
    date: dt.date


class WhichDay(Record):
    date: dt.date | None = Field(None, ge=EARLIEST_DAY, le=LATEST_DAY, description="Today when left out.")
