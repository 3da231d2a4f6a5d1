"""The weather on a day, what the athlete says of it, and the place that forecasts are for."""

import datetime as dt
import re

from pydantic import Field

from coach.athlete import forecasts
from coach.athlete.context import Athlete, Clock, Context
from coach.athlete.history import history_of
from coach.athlete.schedule import schedule_of
from coach.athlete.weather import (
    advice_on,
    conditions_of,
    heat_of,
    outlook_of,
    place_of,
    start_times,
    told_on,
)
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.base import CoachError, Record
from coach.records.schedule import WhichDay
from coach.records.services import RateLimitedError, ServiceError
from coach.records.text import folded
from coach.records.weather import Cell, Conditions, Place, ToldWeather, WeatherAdvice
from coach.records.workout import Workout
from coach.store.documents import PLACE, TOLD_WEATHER
from coach.store.folder import DataFolder

TOLD_WITHIN = dt.timedelta(days=7)
MOST_OFFERED = 5
MOST_QUALIFYING_WORDS = 2
COORDINATES = re.compile(r"(-?\d{1,2}\.\d+)[, ] *(-?\d{1,3}\.\d+)")
STREET_ADDRESS = re.compile(r"\d,? +[^\W\d]{3}|[^\W\d]{3},? +\d")
COUNTRY_CODES = {"uk": "gb", "usa": "us"}


class DayWeather(Record):
    date: dt.date
    place: Place | None
    told: ToldWeather | None
    hours: tuple[Conditions, ...] = Field(description="The forecast for the hours still to come.")
    workouts: tuple[Workout, ...]
    advice: tuple[WeatherAdvice, ...]
    eases_a_review: bool = Field(description="A session of that day is reviewed with an allowance for heat.")


class ChosenPlace(Record):
    place: Place | None


class PlacesFound(Record):
    places: tuple[Place, ...]
    is_certain: bool


@operation("read", EVERYWHERE)
def weather(context: Context, which: WhichDay) -> DayWeather:
    """See the weather, and what it means for your workout

    The forecast for the athlete's place, if they gave one, with eased targets and the best hour.
    """
    day = which.date or context.today
    outlook = outlook_of(context, context.now)
    starts = start_times(context, day) if outlook else {}
    ratings = {hour: outlook.at(unix_s) for hour, unix_s in starts.items() if outlook}
    planned = schedule_of(context).advised.workouts_on(day) if context.has_plan else []
    workouts = [each for each in planned if each.is_open]
    return DayWeather(
        date=day,
        place=place_of(context),
        told=told_on(context, day),
        hours=tuple(conditions_of(rating, hour) for hour, rating in ratings.items() if rating),
        workouts=tuple(workouts),
        advice=advice_on(context, day, workouts),
        eases_a_review=any(heat_of(context, session) for session in history_of(context).on(day)),
    )


@operation("write", EVERYWHERE)
def report_weather(context: Context, told: ToldWeather) -> DayWeather:
    """Say what the weather is, so that targets and reviews allow for it

    For the weather outdoors, never for a body temperature. With no values, it forgets what was said.
    """
    day = told.date or context.today
    if abs(day - context.today) > TOLD_WITHIN:
        raise CoachError("I take the weather for a day within a week of today. Try /weather 32C tomorrow")
    document, said = TOLD_WEATHER.named(str(day)), told.model_dump(exclude_none=True, exclude={"date"})
    if said:
        earlier = told_on(context, day) or ToldWeather()
        replaced = {"dew_point_c": None} if told.humidity_pct else {}
        context.files.write(document, earlier.replace(**replaced | said, date=day))
    elif context.files.read_bytes(document.path) is not None:
        context.files.delete(document.path)
    return weather(context, WhichDay(date=day))


@operation("read")
def show_place(context: Context, arguments: NoArguments) -> ChosenPlace:
    """See the place that your forecasts are for"""
    return ChosenPlace(place=place_of(context))


@operation("write")
def set_place(context: Context, chosen: ChosenPlace) -> ChosenPlace:
    """Choose the place that your forecasts are for, or none"""
    place = chosen.place and chosen.place.replace(**chosen.place.cell._asdict())
    if place:
        context.files.write(PLACE, place)
    elif context.files.read_bytes(PLACE.path) is not None:
        context.files.delete(PLACE.path)
    return ChosenPlace(place=place)


def forecast_is_due(context: Context) -> bool:
    place = place_of(context)
    return place is not None and forecasts.is_due(context.athlete.data, place.cell, context.now)


def fetch_forecast(athlete: Athlete, url: str | None) -> None:
    """Fetch the forecast for the athlete's place, if one is due. A failure leaves the cache as it was."""
    if place := place_of(athlete.read_only()):
        forecasts.refresh(athlete.data, place.cell, url, athlete.clock)


def fetch_for_cell(data: DataFolder, cell: Cell, url: str | None, clock: Clock) -> str | None:
    """The same for a server, which tells its log of a failure."""
    return forecasts.refresh(data, cell, url, clock)


def keep_forecasts_for(data: DataFolder, cells: set[Cell], now: dt.datetime) -> list[Cell]:
    """Drop the other cells' forecasts. Returns those of these that are due."""
    forecasts.drop_all_but(data, cells)
    return [cell for cell in sorted(cells) if forecasts.is_due(data, cell, now)]


def find_places(words: str, url: str | None, clock: Clock) -> PlacesFound:
    """The places that a town's name may mean. Words after the name choose a region or a country."""
    from coach.sources.services.open_meteo import OpenMeteo

    if pair := COORDINATES.fullmatch(words):
        latitude, longitude = (round(float(each), 1) for each in pair.groups())
        if abs(latitude) > 90 or abs(longitude) > 180:
            raise CoachError("Those are not coordinates on Earth. Give the latitude first: 38.7, -9.1")
        place = Place(name=f"{latitude}, {longitude}", latitude=latitude, longitude=longitude)
        return PlacesFound(places=(place,), is_certain=True)
    if STREET_ADDRESS.search(words):
        raise CoachError("Give only the town, and no street: /settings place Lisbon. I sent nothing.")
    for name, region in _readings(words):
        try:
            towns = OpenMeteo(url, clock.now).towns(name)
        except (ServiceError, RateLimitedError):
            raise CoachError(
                "Open-Meteo did not answer my search, so nothing was changed. Try again later, or give "
                "coordinates: /settings place 38.7, -9.1"
            ) from None
        within = [each for each in towns if _is_in(region, each.admin1, each.country, each.country_code)]
        # A region that matches none, such as a state's initials, leaves the choice to the athlete.
        named = [each for each in within if folded(each.name) == folded(name)]
        if places := {each.place.name: each.place for each in reversed(named or within or towns)}:
            ordered = dict.fromkeys(each.place.name for each in named or within or towns)
            offered = tuple(places[each] for each in ordered)[:MOST_OFFERED]
            return PlacesFound(places=offered, is_certain=len(named) == 1)
    raise CoachError(f'I found no town called "{words}". Try the nearest larger one.')


def _readings(words: str) -> list[tuple[str, str]]:
    """The ways to divide words into a name and a region."""
    name, comma, region = words.partition(",")
    if comma:
        return [(name.strip(), region)]
    parts = words.split()
    ends = range(len(parts), max(len(parts) - MOST_QUALIFYING_WORDS - 1, 0), -1)
    return [(" ".join(parts[:end]), " ".join(parts[end:])) for end in ends]


def _is_in(region: str, *names: str) -> bool:
    parts = [folded(part).strip() for part in region.split(",") if part.strip()]
    return all(COUNTRY_CODES.get(part, part) in map(folded, names) for part in parts)
