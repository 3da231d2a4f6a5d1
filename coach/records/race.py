"""A race: its course, the plan for pacing and fuelling it, and how it went."""

import datetime as dt
from typing import Annotated, Literal, Self

from pydantic import Field

from coach.records.base import Reason, Record
from coach.records.calendar import day_text
from coach.records.splits import Split
from coach.records.weather import SessionHeat, WeatherAdvice
from coach.records.workout import PlannedSport
from coach.records.zones import Range

SHORTEST_COURSE_M, LONGEST_COURSE_M = 200, 2_000_000
LOWEST_GROUND_M, HIGHEST_GROUND_M = -450, 9000


class Gap(Record):
    at_m: float
    length_m: float


class Course(Record):
    """A route's profile. Where it lies is not kept."""

    name: str = Field(max_length=80)
    length_m: float = Field(ge=SHORTEST_COURSE_M, le=LONGEST_COURSE_M)
    heights_m: tuple[Annotated[float, Field(ge=LOWEST_GROUND_M, le=HIGHEST_GROUND_M)], ...] = Field(
        (), description="Evenly spaced from the start to the finish; none if the file had none."
    )
    is_loop: bool = False
    gaps: tuple[Gap, ...] = Field((), description="Stretches with no points, taken as straight lines.")
    without_heights_m: float = 0
    point_spacing_m: float = 0
    cut_short: bool = False


class CourseNote(Record):
    """Something to know about a course's file, or how it fits the race."""

    code: Literal[
        "none", "stretched", "laps", "too_short", "too_long", "cut_short", "gap", "gaps",
        "no_heights", "some_heights", "coarse", "no_distance", "trail",
    ]  # fmt: skip
    km: float = 0
    at_km: float = 0
    count: int = 0


class Race(Record):
    name: str
    date: dt.date | None = None
    sport: PlannedSport
    distance_km: float | None = Field(description="None for an event whose length was not given.")
    ascent_m: float | None = Field(None, description="Set for a trail race, and only for one.")
    own_target_s: int | None = None
    kind: Literal["goal", "tune_up", "supposed", "route"]
    is_triathlon: bool = Field(False, description="Its `sport` and `distance_km` are then the bike leg's.")

    @property
    def day_suffix(self) -> str:
        return f" · {day_text(self.date)}" if self.date else ""

    @property
    def key(self) -> str:
        """Names its course's file."""
        return str(self.date or self.kind)


class RaceSplit(Record):
    end_km: float
    pace_s_per_km: float
    power_w: int | None
    ascent_m: float | None
    elapsed_s: int


class Climb(Record):
    start_km: float
    end_km: float
    ascent_m: int
    pace_s_per_km: float
    power_w: int | None
    hike: bool = Field(description="Part of it is quicker to walk.")

    @property
    def grade_pct(self) -> float:
        return self.ascent_m / (self.end_km - self.start_km) / 10


class Pacing(Record):
    """One sport over one course, in a given time."""

    splits: tuple[RaceSplit, ...] = ()
    climbs: tuple[Climb, ...] = ()
    flat_pace_s_per_km: float | None = None
    start_pace_s_per_km: float | None = None
    flat_power_w: int | None = None
    start_km: float = Field(0, description="The length of the careful start.")
    ascent_m: int | None = None
    heights_m: tuple[float, ...] = Field((), description="Evenly spaced, for a chart.")

    def without_power(self) -> Self:
        return self.replace(
            flat_power_w=None,
            splits=[each.replace(power_w=None) for each in self.splits],
            climbs=[each.replace(power_w=None) for each in self.climbs],
        )


class Fuel(Record):
    duration_min: float
    carbs_g_per_h: int
    fluid_ml_per_h: int
    gels: int = 0
    first_gel_min: int | None = None
    gel_every_min: int | None = None
    aim_g_per_h: int = Field(0, description="What a rehearsal builds toward.")


class Preparation(Record):
    """What to eat before a race. Amounts are left out where the weight is unknown or must not be used."""

    loads: bool
    loading_g: Range | None
    breakfast_g: Range | None


class Prediction(Record):
    time_s: int
    range_s: Range
    estimated: bool = Field(description="The VDOT, the FTP or the weight behind it is an estimate.")


TargetBasis = Literal["own", "slower", "too_fast", "asked", "predicted", "to_finish", "by_feel"]


class Leg(Record):
    sport: PlannedSport
    distance_km: float
    time_s: int


class LegPlan(Leg):
    by_feel: bool = Field(description="The sport's threshold is unknown, so the time is a guess.")
    power_w: int | None
    fuel: Fuel | None


class LegResult(Leg):
    predicted_s: int | None


class RacePlan(Record):
    race: Race
    distance_km: float
    prediction: Prediction | None = Field(description="Over this course, on a cool day.")
    target_s: int = Field(description="With the heat that is known. A rough guess for a race by feel.")
    cool_target_s: int
    basis: TargetBasis
    course_name: str | None
    pacing: Pacing
    fuel: Fuel
    legs: tuple[LegPlan, ...] = Field((), description="A triathlon's. `pacing` is then the bike leg's.")
    transitions_s: int = 0
    pool_length_m: float | None = Field(None, description="Says whether a swim's pace is by metres or yards.")
    aero_bars: bool = False
    notes: tuple[CourseNote, ...] = ()
    health: Reason | None = None
    weather: WeatherAdvice | None = None


class Debrief(Record):
    race: Race
    activity_id: str
    time_s: int | None = Field(description="None for a race that was only marked done.")
    distance_km: float | None
    whole: bool = Field(description="Whether what was recorded is the race's distance.")
    predicted_s: int | None = Field(None, description="As of the day before.")
    legs: tuple[LegResult, ...] = ()
    lacks_transitions: bool = Field(False, description="`time_s` is only the sum of the legs.")
    halves: tuple[Split, ...] = ()
    even_ratio: float = Field(
        1, description="The second half over the first, at an even effort on its course."
    )
    heat: SessionHeat | None = None
    better_vdot: float | None = Field(None, description="Set while paces come from a lower one.")
    recovery: Reason | None = None
    next_race: Race | None = None
    garmin_credit: str | None = None
