"""Open-Meteo's forecast, air quality and place search. It needs no key."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from coach.records.services import RateLimitedError, ServiceError
from coach.records.text import one_line
from coach.records.weather import COLDEST_C, HOTTEST_C, Cell, Forecast, Hazard, Hour, Place
from coach.sources.services.errors import UnreadableReplyError
from coach.sources.services.web import Web

NAME = "Open-Meteo"
ROOTS = {
    "forecast": "https://api.open-meteo.com",
    "air-quality": "https://air-quality-api.open-meteo.com",
    "search": "https://geocoding-api.open-meteo.com",
}
TIMEOUT_S = 8.0
# Over two weeks in all would count as more than one call.
PAST_DAYS, FORECAST_DAYS, AIR_DAYS = 7, 7, 5
MOST_HOURS = 24 * (PAST_DAYS + FORECAST_DAYS + 1)
MOST_PLACES = 50
LONGEST_NAME = 38
# WMO weather codes.
FREEZING_RAIN = (56, 57, 66, 67)
RAIN = (51, 53, 55, 61, 63, 65, 80, 81, 82)
THUNDER = (95, 96, 99)
STAYS_WET_HOURS = 6


class _Reply(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class _Hourly(_Reply):
    """Parallel arrays, with null for an hour that no model covers."""

    time: list[datetime]
    temperature_2m: list[float | None] = []
    dew_point_2m: list[float | None] = []
    weather_code: list[float | None] = []
    us_aqi: list[float | None] = []


class _Series(_Reply):
    utc_offset_seconds: int = 0
    hourly: _Hourly

    def by_time(self, values: list[float | None]) -> dict[int, float]:
        """Its times carry no offset of their own."""
        pairs = zip(self.hourly.time[:MOST_HOURS], values, strict=False)
        return {
            int(time.replace(tzinfo=UTC).timestamp()) - self.utc_offset_seconds: value
            for time, value in pairs
            if value is not None
        }


class Town(_Reply):
    name: str
    latitude: float
    longitude: float
    admin1: str = ""
    country: str = ""
    country_code: str = ""

    @property
    def place(self) -> Place:
        parts = dict.fromkeys((self.name, self.admin1, self.country or self.country_code))
        name = ", ".join(one_line(part)[:LONGEST_NAME] for part in parts if part)
        exact = Place(name=name, latitude=self.latitude, longitude=self.longitude)
        return exact.replace(**exact.cell._asdict())


@dataclass(frozen=True)
class OpenMeteo:
    """`root` stands in for the roots of all three services."""

    root: str | None
    now: Callable[[], datetime]

    def forecast(self, cell: Cell) -> Forecast:
        """Without air quality if only that fails."""
        variables = "temperature_2m,dew_point_2m,weather_code"
        reply = self._series(
            "forecast", cell, hourly=variables, past_days=PAST_DAYS, forecast_days=FORECAST_DAYS
        )
        temperatures = reply.by_time(reply.hourly.temperature_2m)
        temperatures = {at: each for at, each in temperatures.items() if COLDEST_C <= each <= HOTTEST_C}
        if not temperatures:
            raise UnreadableReplyError(NAME)
        dew_points, codes = reply.by_time(reply.hourly.dew_point_2m), reply.by_time(reply.hourly.weather_code)
        air_quality = {}
        with suppress(ServiceError, RateLimitedError):
            air = self._series("air-quality", cell, hourly="us_aqi", forecast_days=AIR_DAYS)
            air_quality = air.by_time(air.hourly.us_aqi)
        hours = [
            Hour(at, celsius, dew_points.get(at), _hazard(at, celsius, codes), air_quality.get(at))
            for at, celsius in sorted(temperatures.items())
        ]
        return Forecast(fetched_at=self.now(), hours=hours)

    def towns(self, name: str) -> list[Town]:
        """The likeliest first. With no match the reply has no `results`."""
        reply = self._get("search", name=name, count=MOST_PLACES)
        results = reply.get("results", []) if isinstance(reply, dict) else None
        if not isinstance(results, list):
            raise UnreadableReplyError(NAME)
        found = []
        for result in results[:MOST_PLACES]:
            with suppress(ValidationError):
                town = Town.model_validate(result)
                found += [town] if town.place else []
        return found

    def _series(self, service: str, cell: Cell, **query: object) -> _Series:
        try:
            return _Series.model_validate(self._get(service, **cell._asdict(), timezone="auto", **query))
        except ValidationError:
            raise UnreadableReplyError(NAME) from None

    def _get(self, service: str, **query: object) -> Any:
        with closing(Web(NAME, self.root or ROOTS[service], self.now, TIMEOUT_S)) as web:
            return web.json_once("GET", f"/v1/{service}", params=query)


def _hazard(at: int, celsius: float, codes: dict[int, float]) -> Hazard | None:
    if codes.get(at) in THUNDER:
        return "thunder"
    lately = [codes.get(at - 3600 * hours) for hours in range(STAYS_WET_HOURS + 1)]
    is_wet = any(code in RAIN or code in FREEZING_RAIN for code in lately)
    return "ice" if lately[0] in FREEZING_RAIN or (celsius <= 0 and is_wet) else None
