"""One value of a profile file, from the way people write it to the way it is stored."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, get_args, get_origin

from coach.language import vocabulary
from coach.language.answers import strength, swimming, week
from coach.language.answers.answer import typed_line
from coach.language.answers.topics import TOPICS
from coach.language.conditions import conditions_in
from coach.language.sports import sport_named
from coach.language.time_zones import iana_name, zone_named
from coach.language.vocabulary.climbs import find_climb
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.numbers import number_of
from coach.records.base import CoachError
from coach.records.conditions import CONDITIONS
from coach.records.pools import M_PER_YARD
from coach.records.text import key_of
from coach.records.units import KG_PER_POUND, KM_PER_MILE, Units

# A bare `time: 47` is minutes, and `time: 2820` seconds.
FEWEST_BARE_SECONDS = 600
EMPTY = ("", "none", "null", "na", "nil", "unknown")
_WITH_UNIT = pattern(r"~?\s*(\d+(?:[.,]\d+)?)\s*(?:w|watts?|bpm|years?(?: old)?|yrs?|x|days?)?")
_CHOICES: dict[str, dict[Any, tuple[str, ...]]] = {
    **{topic.fields[0]: topic.choices for topic in TOPICS.values()},
    "type": {
        "half_marathon": ("half", "hm", "21k", "21km", "21.1k", "21.1km"),
        "5k": ("5km",),
        "10k": ("10km",),
        "general_fitness": ("general", "fitness"),
    },
}


@dataclass(frozen=True)
class Written:
    """A value with what is needed to read it. `units` applies when the key names no unit of its own."""

    value: Any
    key: str
    units: Units
    today: date | None
    run_km: float | None = None

    @property
    def text(self) -> str:
        return typed_line(str(self.value))

    @property
    def number(self) -> float | None:
        match = _WITH_UNIT.fullmatch(self.text)
        return number_of(match[1]) if match else None

    def unreadable(self, example: str) -> CoachError:
        return CoachError(f"{self.text[:40]!r} is not {example}")


def stored_value(field: str, annotation: Any, written: Written) -> Any:
    """What cannot be improved is passed on as it is, for validation to judge."""
    kinds = (annotation, *get_args(annotation))
    if field == "injury_history" and isinstance(written.value, dict):
        return "; ".join(typed_line(f"{key}: {value}") for key, value in written.value.items())
    if field in _LISTS:
        items = written.value if isinstance(written.value, list | tuple) else [written.value]
        return _LISTS[field]([str(item) for item in items if item is not None])
    if isinstance(written.value, dict | list):
        return written.value
    if field in _READERS:
        return _READERS[field](written)
    if options := next((get_args(kind) for kind in kinds if get_origin(kind) is Literal), None):
        return _option(field, options, written)
    if str in kinds or bool in kinds:
        return written.text
    number = (
        _minutes(written) if field.endswith("_min") or field in ("weekday", "weekend") else written.number
    )
    return written.text if number is None else round(number) if int in kinds else number


def _option(field: str, options: tuple[str, ...], written: Written) -> str:
    for option in options:
        if key_of(written.text) in map(key_of, (option, *_CHOICES.get(field, {}).get(option, ()))):
            return option
    return written.text


def _minutes(written: Written) -> float | None:
    duration = vocabulary.find_duration(written.text)
    return duration.value / 60 if duration else written.number


def _hours(written: Written) -> float | str:
    hours = week.hours_in(written.text)
    return written.text if hours is None else hours


def _weight(written: Written) -> float:
    if written.number is not None:
        in_pounds = written.key.endswith(("lb", "lbs")) or (
            written.units == "imperial" and written.key == "weight"
        )
        return round(written.number * (KG_PER_POUND if in_pounds else 1), 2)
    if "-" not in written.text and (found := vocabulary.find_weight(written.text)):
        return round(found.value, 1)
    raise written.unreadable("a weight from 40 to 200 kg, such as 70, 70 kg or 155 lb")


def _distance(written: Written) -> float:
    if written.number is not None:
        in_miles = written.key.endswith("miles") or (
            written.units == "imperial" and not written.key.endswith("km")
        )
        return round(written.number * (KM_PER_MILE if in_miles else 1.0), 4)
    if not written.text.startswith("-") and (found := vocabulary.find_distance(written.text)):
        return round(found.value, 4)
    raise written.unreadable("a distance, such as 10k, 21.1 km, 10 miles or half marathon")


def _climb(written: Written) -> float:
    by_key: dict[str, Units] = {"ft": "imperial", "m": "metric"}
    units = next((each for end, each in by_key.items() if written.key.endswith(end)), written.units)
    if not written.text.startswith("-") and (found := find_climb(written.text, units, bare=True)):
        return found.value
    raise written.unreadable("a climb, such as 2000, 2000 m or 6500 ft")


def _pool(written: Written) -> float:
    in_yards = written.key.endswith(("yd", "yards")) or (
        written.units == "imperial" and not written.key.endswith("m") and written.number == 25
    )
    return swimming.pool_in(written.text, M_PER_YARD if in_yards else 1)


def _race_time(written: Written) -> int:
    if written.text.isdecimal() and (written.key.endswith("s") or int(written.text) >= FEWEST_BARE_SECONDS):
        return int(written.text)
    km = written.run_km
    found = vocabulary.find_race_time(written.text, km) if km else vocabulary.find_duration(written.text)
    if not found or re.search(
        r"\d", re.sub(r"^[.,]\d+", "", vocabulary.without(written.text, found).strip())
    ):
        raise written.unreadable("a time, such as 47:00, 1:42:00 or 1h42")
    return round(found.value)


def _date(lean: vocabulary.Lean) -> Callable[[Written], date]:
    def read(written: Written) -> date:
        # A stored profile has no day to count from, so its dates need their year.
        has_year = re.search(r"\d{4}", written.text)
        today = written.today or (date(2000, 1, 1) if has_year else None)
        found = vocabulary.find_date(written.text, today, lean) if today else None
        if not found:
            raise written.unreadable("a date, such as 2027-04-11")
        return found.value

    return read


def _clock_time(written: Written) -> str:
    found = vocabulary.find_clock_time(re.sub(r"(:\d\d):\d\d", r"\1", written.text))
    if not found:
        raise written.unreadable("a time of day from 00:00 to 23:59")
    return f"{found.value:%H:%M}"


def _time_zone(written: Written) -> str:
    """A place is understood, but a zone's name with a slip in it is not guessed at."""
    is_place = not re.search(r"[/\d]", written.text)
    return (zone_named(written.text) if is_place else iana_name(written.text)) or written.text


def _days(items: list[str]) -> tuple[str, ...]:
    text = ", ".join(items)
    unread = vocabulary.without(text, *vocabulary.find_weekday_lists(text)).strip(" ,.;")
    if key_of(unread) not in EMPTY:
        raise CoachError(f"{typed_line(unread)[:40]!r} is not a day from monday to sunday")
    return vocabulary.find_weekdays(text)


def _day(written: Written) -> str:
    days = _days([written.text])
    if len(days) != 1:
        raise written.unreadable("one day from monday to sunday")
    return days[0]


def _sports(items: list[str]) -> list[str]:
    return [sport_named(name).sport for item in items for name in item.split(",") if name.strip()]


def _conditions(items: list[str]) -> list[str]:
    named: list[str] = []
    for item in items:
        meant = conditions_in(item.replace("low energy", "low_energy"), date.min.year)
        if not meant and key_of(item) not in EMPTY:
            raise CoachError(
                f"{typed_line(item)[:40]!r} is not one of {', '.join(CONDITIONS)}; put it in injury_history"
            )
        named += [name for name in meant if meant[name] != "over"]
    return named


def _bounds(items: list[str]) -> list[str]:
    return [bound for item in items for bound in re.findall(r"[^\s,]+", item)]


_READERS: dict[str, Callable[[Written], Any]] = {
    "weight_kg": _weight,
    "css": lambda written: swimming.css_in(written.text, 1),
    "pool_length_m": _pool,
    "ascent_m": _climb,
    "strength_per_week": lambda written: strength.count_in(written.text),
    "strength_equipment": lambda written: strength.equipment_in(written.text) or written.text,
    **dict.fromkeys(("day", "long_run_day", "long_ride_day"), _day),
    "peak_weekly_run_km": _distance,
    "peak_weekly_ride_hours": _hours,
    "timezone": _time_zone,
    "push_time": _clock_time,
    "past_date": _date("past"),
    **dict.fromkeys(("date", "first", "last"), _date("future")),
    **dict.fromkeys(("distance_km", "current_weekly_run_km"), _distance),
    **dict.fromkeys(("time_s", "target_time_s"), _race_time),
    **dict.fromkeys(("hours_per_week", "current_weekly_ride_hours"), _hours),
    **dict.fromkeys(("sport", "primary_sport"), lambda written: sport_named(written.text).sport),
}
_LISTS: dict[str, Callable[[list[str]], Any]] = {
    "sports": _sports,
    "injury_history": lambda items: "; ".join(map(typed_line, items)) or None,
    **dict.fromkeys(("conditions", "doctor_cleared", "past_conditions"), _conditions),
    "goals": lambda items: [typed_line(item) for item in items if item.strip()],
    **dict.fromkeys(
        ("days", "rest_days", "unavailable_run_days", "swim_days", "push_days", "week_days"), _days
    ),
    **dict.fromkeys(("power_w", "run_hr", "ride_hr"), _bounds),
}
