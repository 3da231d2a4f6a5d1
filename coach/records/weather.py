"""An athlete's place, its weather, and what that weather means for a workout."""

import datetime as dt
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, Field

from coach.records.base import Record
from coach.records.workout import Effort
from coach.records.zones import Range

Limit = Literal["none", "easy_only", "indoors"]
Cause = Literal["heat", "cold", "ice", "thunder", "air"]
Hazard = Literal["ice", "thunder"]

CREDIT = "Weather data: Open-Meteo.com"
COLDEST_C, HOTTEST_C = -60, 55


class Cell(NamedTuple):
    """A tenth of a degree each way, about 11 km: all that a forecast is asked with."""

    latitude: float
    longitude: float


class Place(Record):
    name: str = Field(min_length=1, max_length=120)
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)

    @property
    def cell(self) -> Cell:
        # Adding zero turns -0.0 into 0.0.
        return Cell(round(self.latitude, 1) + 0.0, round(self.longitude, 1) + 0.0)


class Hour(NamedTuple):
    """The weather from `unix_s` on. A tuple, because a forecast holds hundreds."""

    unix_s: int
    temperature_c: float | None
    dew_point_c: float | None = None
    hazard: Hazard | None = None
    air_quality: float | None = None


class Forecast(Record):
    fetched_at: AwareDatetime
    hours: Sequence[Hour]


class ToldWeather(Record):
    """What the athlete says the weather is."""

    temperature_c: float | None = Field(None, ge=COLDEST_C, le=HOTTEST_C, description="In Celsius.")
    humidity_pct: float | None = Field(None, ge=1, le=100)
    dew_point_c: float | None = Field(None, ge=COLDEST_C, le=HOTTEST_C)
    hazard: Hazard | None = None
    air_quality: float | None = Field(None, ge=0, le=2000, description="The US air quality index.")
    date: dt.date | None = Field(None, description="Today when left out.")


class Conditions(Record):
    """The worst of the weather during a session, and what it allows."""

    start: dt.time | None = Field(description="None for what the athlete told.")
    temperature_c: float | None
    dew_point_c: float | None
    air_quality: float | None
    slower_pct: float
    limit: Limit
    cause: Cause | None


class Target(Record):
    """A step's target, eased for the heat."""

    effort: Effort
    pace_s_per_km: Range | None = None
    power_w: Range | None = None


class WeatherAdvice(Record):
    """For one workout. `expected` is at the athlete's usual hour or, where that is unknown, at the worst."""

    workout_id: str
    expected: Conditions | None = Field(description="None when only other hours matter.")
    targets: tuple[Target, ...] = ()
    best: Conditions | None = Field(None, description="A start that is clearly better.")
    avoid: tuple[Conditions, Conditions] | None = Field(None, description="The first and last bad start.")
    move_to: dt.date | None = None
    from_forecast: bool


class SessionHeat(Record):
    temperature_c: float
    slower_pct: float
    from_forecast: bool
