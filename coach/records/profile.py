"""Who the athlete is, what they aim for and the limits of their week."""

import datetime as dt
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from coach.records.base import Record
from coach.records.calendar import WEEKDAYS, Weekday, ZoneName, is_weekend, weekday_of
from coach.records.conditions import Allowance, Condition, allowance_for
from coach.records.goal_spec import (
    GOAL_TYPES,
    LONGEST_ROAD_RACE_KM,
    LONGEST_TRAIL_KM,
    MOST_ASCENT_M,
    NO_EVENT,
    ROAD_RACE,
    SHORTEST_ROAD_RACE_KM,
    TRAIL,
    GoalSpec,
    road_race_spec,
    spec_of,
    trail_spec,
)
from coach.records.goal_spec import Experience as Experience
from coach.records.pools import METRE_POOL, YARD_POOL, Pool
from coach.records.sports import PLANNED_SPORTS, PlannedSport
from coach.records.units import Units, distance_text, height_text
from coach.records.zones import DatedValues

if TYPE_CHECKING:
    GoalType = str
else:
    GoalType = Literal[GOAL_TYPES]
ConflictPolicy = Literal["ask_each_time", "primary_sport_wins", "running_goal_wins"]
ClockTime = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]

# The distances that predictions list and that results are named after.
RACE_KM: dict[str, float] = {"5k": 5.0, "10k": 10.0, "half_marathon": 21.0975, "marathon": 42.195}
RACE_NAMES = {"5k": "5k", "10k": "10k", "half_marathon": "Half marathon", "marathon": "Marathon"}
# This much climb is as much work as a flat kilometre. The second is assumed until a race's climb is known.
CLIMB_PER_EFFORT_KM, USUAL_CLIMB_M_PER_KM = 100, 25
STEEPEST_RACE_M_PER_KM = 600
ADULT_AGE = 18
USUAL_HARD_SESSIONS = 2
LOWEST_MAX_HR, HIGHEST_MAX_HR = 100, 220
LOWEST_FTP, HIGHEST_FTP = 50, 600
LOWEST_VDOT, HIGHEST_VDOT = 15, 90
FASTEST_CSS, SLOWEST_CSS = 55, 270

Step = Literal["collecting_core", "collecting_optional", "reviewing"]
ESTIMABLE = ("ftp", "max_hr")


def race_name(distance_km: float, units: Units) -> str:
    """`10k`, `half marathon`, or the distance."""
    named = (RACE_NAMES[race].lower() for race, km in RACE_KM.items() if abs(distance_km / km - 1) < 0.005)
    return next(named, distance_text(distance_km, units))


# The topics that say more about a goal, and are shown in its line.
GOAL_DETAILS = ("goal_date", "target_time", "event_distance", "event_climb", "event_name")


class Goal(Record):
    type: GoalType = "general_fitness"
    date: dt.date | None = None
    target_time_s: int | None = Field(None, gt=0)
    name: str | None = None
    distance_km: float | None = Field(None, gt=0, description="Of a road race, trail race or cycling event.")
    ascent_m: float | None = Field(None, ge=0, le=MOST_ASCENT_M, description="A trail race's total climb.")

    @model_validator(mode="after")
    def _trail_race_has_a_length(self) -> Self:
        km = self.distance_km or 0
        if self.is_trail and not SHORTEST_ROAD_RACE_KM <= km <= LONGEST_TRAIL_KM:
            raise ValueError(f"a trail race needs a distance_km from 1 to {LONGEST_TRAIL_KM}")
        if self.is_trail and self.climb_m > STEEPEST_RACE_M_PER_KM * km:
            raise ValueError("that is more climb than a race of that distance can hold")
        return self

    @model_validator(mode="after")
    def _road_race_has_a_length(self) -> Self:
        is_in_range = SHORTEST_ROAD_RACE_KM <= (self.distance_km or 0) <= LONGEST_ROAD_RACE_KM
        if self.type == ROAD_RACE and not is_in_range:
            raise ValueError(
                f"a road race needs a distance_km from {SHORTEST_ROAD_RACE_KM} to {LONGEST_ROAD_RACE_KM}"
            )
        return self

    @property
    def is_trail(self) -> bool:
        return self.type == TRAIL

    @property
    def climb_m(self) -> float:
        """A trail race's ascent, given or assumed; 0 for any other goal."""
        assumed_m = USUAL_CLIMB_M_PER_KM * (self.distance_km or 0)
        return self.is_trail * (assumed_m if self.ascent_m is None else self.ascent_m)

    @property
    def climb_m_per_km(self) -> float:
        return self.climb_m / (self.distance_km or 1)

    @property
    def spec(self) -> GoalSpec:
        if self.is_trail:
            return trail_spec(self.distance_km)
        return road_race_spec(self.distance_km) if self.type == ROAD_RACE else spec_of(self.type)

    @property
    def is_event(self) -> bool:
        """Whether it ends in a race or a test, and so has a taper."""
        return self.type != NO_EVENT

    @property
    def is_race(self) -> bool:
        """Whether someone else sets its date."""
        return self.is_event and not self.spec.ends_in_test

    @property
    def race_km(self) -> float | None:
        """The length of a running race; None for any other goal."""
        return self.spec.distance_km

    @property
    def is_triathlon(self) -> bool:
        return bool(self.spec.legs)

    @property
    def is_for_riding(self) -> bool:
        return self.spec.sport == "cycling"


class RaceResult(Record):
    distance_km: float = Field(gt=0)
    time_s: int = Field(gt=0)
    date: dt.date | None = None


Triathlon = Literal["triathlon_sprint", "triathlon_olympic", "triathlon_half", "triathlon_full"]


class TuneUpRace(Record):
    date: dt.date
    distance_km: float = Field(gt=0)
    priority: Literal["a", "b", "c"] = "b"
    name: str | None = None
    triathlon: Triathlon | None = Field(None, description="Its `distance_km` is then that of all the legs.")
    ascent_m: float | None = Field(None, ge=0, le=MOST_ASCENT_M, description="Makes it a trail race.")

    @model_validator(mode="after")
    def _is_a_possible_trail_race(self) -> Self:
        _ = self.trail
        return self

    @property
    def trail(self) -> Goal | None:
        """A trail race, as a goal of its length and climb."""
        if self.ascent_m is None:
            return None
        return Goal(type=TRAIL, date=self.date, distance_km=self.distance_km, ascent_m=self.ascent_m)

    @property
    def as_goal(self) -> Goal | None:
        """A triathlon, as the goal whose legs it has."""
        return Goal(type=self.triathlon, date=self.date, name=self.name) if self.triathlon else None

    def kind_text(self, units: Units) -> str:
        if self.ascent_m is not None:
            return f"{race_name(self.distance_km, units)} trail race, {height_text(self.ascent_m, units)} up"
        return self.as_goal.spec.name if self.as_goal else race_name(self.distance_km, units)


class Commitment(Record):
    """Fixed days of another sport, which the plan works around."""

    sport: str
    days: tuple[Weekday, ...] = ()
    duration_min: int = Field(60, gt=0)
    hard: bool = False
    not_on: tuple[dt.date, ...] = Field((), description="Single days that are called off.")
    also_on: tuple[dt.date, ...] = Field((), description="Single days that a session was moved to.")

    def falls_on(self, day: dt.date) -> bool:
        return day in self.also_on or (weekday_of(day) in self.days and day not in self.not_on)


class Regular(Record):
    """A club night, parkrun or group ride: a workout of every week of the plan."""

    name: str = Field(min_length=1, max_length=40)
    sport: PlannedSport = "running"
    day: Weekday
    duration_min: int = Field(60, ge=15, le=480)
    hard: bool = False

    @property
    def makes_a_hard_day(self) -> bool:
        """A hard swim spares the legs, so it may stand beside a hard run or ride."""
        return self.hard and self.sport != "swimming"


class DateRange(Record):
    first: dt.date
    last: dt.date

    def covers(self, day: dt.date) -> bool:
        return self.first <= day <= self.last


class Trip(DateRange):
    """Days away on which the athlete can still train."""

    easy_only: bool = False
    most_min: int | None = Field(None, ge=10, le=600, description="The longest session.")
    without: PlannedSport | None = Field(None, description="A sport that cannot be done there.")
    no_pool: bool = False

    def rules_out(self, sport: str) -> bool:
        return sport == self.without or (self.no_pool and sport == "swimming")


class SessionLimits(Record):
    weekday: int | None = Field(None, ge=10)
    weekend: int | None = Field(None, ge=10)

    def on(self, day: dt.date) -> int | None:
        return self.weekend if is_weekend(day) else self.weekday


class Constraints(Record):
    rest_days: tuple[Weekday, ...] = ()
    unavailable_run_days: tuple[Weekday, ...] = ()
    swim_days: tuple[Weekday, ...] = Field((), description="The days with a pool; any, when empty.")
    min_run_days_per_week: int | None = Field(None, ge=0, le=7)
    max_run_days_per_week: int | None = Field(None, ge=0, le=7)
    min_ride_days_per_week: int | None = Field(None, ge=0, le=7)
    max_ride_days_per_week: int | None = Field(None, ge=0, le=7)
    long_run_day: Weekday | None = None
    long_ride_day: Weekday | None = None
    peak_weekly_run_km: float | None = Field(None, ge=5, le=250, description="When unset, the goal decides.")
    peak_weekly_ride_hours: float | None = Field(None, ge=1, le=40)
    max_session_min: SessionLimits = Field(default_factory=SessionLimits)
    max_hard_sessions: int = Field(USUAL_HARD_SESSIONS, ge=0, le=3)
    max_long_run_min: int | None = Field(None, ge=30, le=330, description="When unset, the goal decides.")
    doubles: bool = False
    away: tuple[DateRange, ...] = ()
    trips: tuple[Trip, ...] = ()

    def fewest(self, sport: PlannedSport) -> int:
        """The sessions a week that the athlete asked for at least."""
        return {"running": self.min_run_days_per_week, "cycling": self.min_ride_days_per_week}.get(sport) or 0

    def most(self, sport: PlannedSport) -> int | None:
        return {"running": self.max_run_days_per_week, "cycling": self.max_ride_days_per_week}.get(sport)

    def long_day(self, sport: PlannedSport) -> Weekday | None:
        return {"running": self.long_run_day, "cycling": self.long_ride_day}.get(sport)

    def is_away(self, day: dt.date) -> bool:
        return any(trip.covers(day) for trip in self.away)

    def is_away_in(self, monday: dt.date) -> bool:
        """On any day of that week."""
        return any(monday <= trip.last and (trip.first - monday).days < len(WEEKDAYS) for trip in self.away)


class Multipliers(Record):
    systemic: float | None = Field(None, ge=0, le=2)
    legs: float | None = Field(None, ge=0, le=2)


class OwnZones(Record):
    """The athlete's own upper bounds of each zone but the last, which win over the defaults."""

    power_w: tuple[int, ...] = ()
    run_hr: tuple[int, ...] = ()
    ride_hr: tuple[int, ...] = ()
    seven_power_zones: bool = False


class Profile(Record):
    name: str | None = None
    age: int | None = Field(None, ge=ADULT_AGE, le=100)
    gender: Literal["female", "male", "other"] | None = None
    weight_kg: float | None = Field(None, ge=40, le=200)
    timezone: ZoneName = "UTC"
    units: Units = "metric"
    experience: Experience = "intermediate"
    hours_per_week: float = Field(5, ge=1, le=40, description="Runs and rides, and a triathlon's swims.")
    primary_sport: str = "running"
    sports: tuple[str, ...] = ()
    running_priority: Literal["primary", "equal", "secondary"] = "primary"
    conflict_policy: ConflictPolicy = "ask_each_time"

    max_hr: int | None = Field(None, ge=LOWEST_MAX_HR, le=HIGHEST_MAX_HR)
    resting_hr: int | None = Field(None, ge=25, le=110)
    lthr: int | None = Field(None, ge=80, le=215)
    ftp: int | None = Field(None, ge=LOWEST_FTP, le=HIGHEST_FTP)
    vdot: float | None = Field(
        None, ge=LOWEST_VDOT, le=HIGHEST_VDOT, description="When unset, it comes from `recent_race`."
    )
    css: float | None = Field(
        None, ge=FASTEST_CSS, le=SLOWEST_CSS, description="Critical swim speed, in seconds per 100 m."
    )
    pool_length_m: float | None = Field(None, ge=10, le=100, description="22.86 is a pool of 25 yards.")
    estimated: tuple[str, ...] = Field((), description="The fields that hold estimates.")
    zones: OwnZones = Field(default_factory=OwnZones)
    multipliers: dict[str, Multipliers] = Field(default_factory=dict)

    current_weekly_run_km: float | None = Field(None, ge=0, le=300)
    current_longest_run_min: float | None = Field(None, ge=0, le=600)
    current_weekly_ride_hours: float | None = Field(None, ge=0, le=40)
    current_weekly_swim_min: float | None = Field(None, ge=0, le=1500)
    recent_race: RaceResult | None = None
    personal_records: tuple[RaceResult, ...] = ()

    goal: Goal = Field(default_factory=Goal)
    goals: tuple[str, ...] = Field((), description="Goals in the athlete's own words.")
    constraints: Constraints = Field(default_factory=Constraints)
    strength_per_week: int = Field(0, ge=0, le=2, description="Sessions on top of `hours_per_week`.")
    strength_equipment: Literal["none", "gym"] = "none"
    climbs_on: Literal["hills", "treadmill", "stairs"] = Field("hills", description="For a trail goal.")
    other_sports: tuple[Commitment, ...] = ()
    regulars: tuple[Regular, ...] = Field((), max_length=7)
    races: tuple[TuneUpRace, ...] = ()
    background: str | None = None
    injury_history: str | None = None
    conditions: tuple[Condition, ...] = ()
    doctor_cleared: tuple[Condition, ...] = Field((), description="Conditions cleared for harder training.")
    past_conditions: tuple[Condition, ...] = Field((), description="Over, though the notes still name them.")

    intensity_metric: Literal["pace", "hr", "rpe"] = "pace"
    prescribe_by: Literal["time", "distance"] = "time"
    detail: Literal["brief", "normal", "full"] = "normal"
    push_time: ClockTime = "07:00"
    push_days: tuple[Weekday, ...] = WEEKDAYS
    pushes_paused: bool = False
    evening_nudge: bool = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def allowance(self) -> Allowance:
        return allowance_for(self.conditions, self.doctor_cleared)

    @property
    def _named_sports(self) -> tuple[str, ...]:
        return self.primary_sport, *self.sports, *self.goal.spec.legs

    @property
    def planned_sports(self) -> tuple[PlannedSport, ...]:
        """The sports that count toward `hours_per_week`."""
        return tuple(self.goal.spec.legs) or PLANNED_SPORTS

    @property
    def trains_twice(self) -> bool:
        """Whether a day may hold two workouts."""
        return self.constraints.doubles or self.goal.is_triathlon

    @property
    def most_hard_sessions(self) -> int:
        """A triathlete who has not asked for fewer may add a third to the plan's two."""
        most = self.constraints.max_hard_sessions
        return most + 1 if self.goal.is_triathlon and most == USUAL_HARD_SESSIONS else most

    @property
    def runs(self) -> bool:
        """Whether running is planned for this athlete."""
        named = "running" in self._named_sports or bool(self.regulars_in("running"))
        return named or bool(self.goal.race_km) or bool(self.current_weekly_run_km) or not self.rides

    @property
    def rides(self) -> bool:
        """Whether riding is planned for this athlete."""
        named = "cycling" in self._named_sports or bool(self.regulars_in("cycling"))
        return named or self.goal.is_for_riding or bool(self.current_weekly_ride_hours)

    def racing_on(self, day: dt.date | None) -> "Profile":
        """With that day's tune-up triathlon as the goal, if there is one."""
        goals = (each.as_goal for each in self.races if each.date == day != self.goal.date)
        return self.replace(goal=goal) if (goal := next(goals, None)) else self

    def trail_race_on(self, day: dt.date) -> Goal | None:
        races = (self.goal, *(race.trail for race in self.races))
        return next((each for each in races if each and each.is_trail and each.date == day), None)

    def has_triathlon_on(self, day: dt.date) -> bool:
        if day == self.goal.date:
            return self.goal.is_triathlon
        return any(each.triathlon for each in self.races if each.date == day)

    def regulars_in(self, sport: PlannedSport) -> list[Regular]:
        return [regular for regular in self.regulars if regular.sport == sport]

    @property
    def swims(self) -> bool:
        """Whether they swim at all. It takes a goal with a swim for swims to be planned."""
        named = "swimming" in self._named_sports
        return named or bool(self.css or self.current_weekly_swim_min or self.constraints.swim_days)

    @property
    def pool(self) -> Pool:
        """Until they say, 25 m; or 25 yd for those who think in miles, outside Europe."""
        if self.pool_length_m:
            return Pool(self.pool_length_m)
        return YARD_POOL if self.units == "imperial" and "Europe" not in self.timezone else METRE_POOL

    def commitments_on(self, day: dt.date) -> list[Commitment]:
        return [commitment for commitment in self.other_sports if commitment.falls_on(day)]


class Doubt(Record):
    """An answer that was read only in part. A yes stands for `offer`; `details` complete the next answer."""

    topic: str
    offer: str | None = None
    details: str = ""


class Draft(Record):
    """The answers so far. The rest of onboarding happens in one transaction, so it has no stored step."""

    profile: Profile
    step: Step = "collecting_core"
    settled: tuple[str, ...] = ()
    """The topics answered or skipped, oldest first."""
    to_estimate: tuple[str, ...] = ()
    reopened: str | None = None
    """A topic being asked out of turn, after `back` or a correction."""
    underage: bool = False
    doubt: Doubt | None = None


class ProfileChange(Record):
    """The fields that one change touched, as they were and as they became."""

    id: int
    before: dict[str, Any]
    after: dict[str, Any]
    undone: bool = False

    dated_before: DatedValues = Field(default_factory=dict)
    dated_after: DatedValues = Field(default_factory=dict)
    """The history of each threshold that was given for a past period."""

    @property
    def revision(self) -> str:
        """Tells it from a change that had the same id before a reset or a restore."""
        return self.model_dump_json(exclude={"undone"})


class ProfileChanges(Record):
    changes: tuple[ProfileChange, ...] = ()


class ProfileSource(Record):
    """The content of the profile file that was loaded last."""

    sha256: str


@dataclass(frozen=True)
class Estimate:
    value: int
    basis: str
