"""A profile file's keys and values, respelled as the stored profile has them."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, get_origin

from pydantic import ValidationError

from coach.language.sports import sport_named
from coach.records.base import CoachError, Record, bounds_of, record_in
from coach.records.goal_spec import ROAD_RACE, TRAIL
from coach.records.profile import RACE_KM, Profile, RaceResult, SessionLimits
from coach.records.text import key_of
from coach.records.units import Units
from coach.sources.profile_file.values import EMPTY, Written, stored_value

Place = tuple[int | str, ...]

OTHER_KEYS = {
    "weight_kg": ("weight", "weightlb", "weightlbs"),
    "ftp": ("ftpw", "ftpwatts"),
    "max_hr": ("maxheartrate", "hrmax"),
    "resting_hr": ("restingheartrate",),
    "lthr": ("criticalhr", "thresholdhr"),
    "css": ("criticalswimspeed", "swimcss"),
    "pool_length_m": ("pool", "poollength", "poollengthyd", "poollengthyards"),
    "ascent_m": (
        "ascent",
        "climb",
        "elevationgain",
        "ascentft",
        "climbm",
        "climbft",
        "elevationgainm",
        "elevationgainft",
    ),
    "gender": ("sex",),
    "experience": ("trainingexperience",),
    "hours_per_week": ("trainingavailabilityhoursperweek",),
    "injury_history": (
        "limitations",
        "injuries",
        "injurynotes",
        "health",
        "healthnotes",
        "medical",
        "medicalnotes",
        "medicalhistory",
        "medication",
        "medications",
    ),
    "background": ("previouscyclinghistory", "notes"),
    "conditions": ("condition", "healthconditions", "medicalconditions"),
    "current_weekly_run_km": ("currentweeklyrunmiles",),
    "peak_weekly_run_km": ("peakweeklyrunmiles",),
    "distance_km": ("distance", "distancemiles"),
    "time_s": ("time",),
    "target_time_s": ("targettime",),
    "duration_min": ("duration",),
    "first": ("from", "start"),
    "last": ("to", "end"),
}
NOTES = ("injury_history", "background")


class FieldError(CoachError):
    """A value that cannot be used. `place` is where it stands, in the file's own keys."""

    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(f"{place_text(place)}: {problem.rstrip('.')}")
        self.place = place


def place_text(place: Place) -> str:
    return ".".join(part for part in place if isinstance(part, str))[:80]


@dataclass
class Respelling:
    """Reads one file. It remembers the keys that it did not know, and where each field was written."""

    today: date | None
    units: Units = "metric"
    unknown: list[Place] = field(default_factory=list)
    written_at: dict[Place, Place] = field(default_factory=dict)

    def profile_fields(self, given: dict[Any, Any]) -> dict[str, Any]:
        stated = {key: value for key, value in given.items() if key_of(str(key)) == "units"}
        if self.fields(Profile, stated, (), ()).get("units") == "imperial":
            self.units = "imperial"
        return self.fields(Profile, given, (), ())

    def fields(
        self, record: type[Record], given: dict[Any, Any], at: Place, stored_at: Place
    ) -> dict[str, Any]:
        names = {
            key: name for name in record.model_fields for key in (key_of(name), *OTHER_KEYS.get(name, ()))
        }
        fields: dict[str, Any] = {}
        # Times come last, as the distance settles `1:45`; `target_time` wins over a stored `target_time_s`.
        for key in sorted(
            given, key=lambda key: ("time" in key_of(str(key)), key not in record.model_fields)
        ):
            name, place = names.get(key_of(str(key))), (*at, str(key))
            if name is None:
                self.unknown.append(place)
            elif not is_empty(given[key]) or (name in ("name", "conditions") and given[key]):
                self.written_at[(*stored_at, name)] = place
                km = RACE_KM.get(str(fields.get("type"))) or (
                    fields.get("distance_km")
                    if record is RaceResult or fields.get("type") in (ROAD_RACE, TRAIL)
                    else None
                )
                written = Written(
                    given[key],
                    key_of(str(key)),
                    self.units,
                    self.today,
                    km if isinstance(km, float) else None,
                )
                value = self._value(record, name, written, place, (*stored_at, name))
                fields[name] = f"{fields[name]}; {value}" if name in NOTES and name in fields else value
        return fields

    def validated(self, fields: dict[str, Any]) -> Profile:
        try:
            return Profile.model_validate(fields)
        except ValidationError as error:
            problem = error.errors(include_url=False)[0]
            place = problem["loc"]
            written = next(
                (
                    self.written_at[place[:end]] + place[end:]
                    for end in range(len(place), 0, -1)
                    if place[:end] in self.written_at
                ),
                place,
            )
            raise FieldError(
                written, _explain(problem["type"], problem["msg"], problem["input"], place)
            ) from error

    def _value(self, record: type[Record], name: str, written: Written, at: Place, stored_at: Place) -> Any:
        annotation, value = record.model_fields[name].annotation, written.value
        inner = record_in(annotation)
        if inner is None:
            try:
                return stored_value(
                    "past_date" if record is RaceResult and name == "date" else name, annotation, written
                )
            except CoachError as error:
                raise FieldError(at, str(error)) from error
        if get_origin(annotation) is tuple:
            items = value if isinstance(value, list) else [value]
            return [self._record(inner, item, (*at, n), (*stored_at, n)) for n, item in enumerate(items)]
        if get_origin(annotation) is dict and isinstance(value, dict):
            return {
                sport_named(str(sport)).sport: self._record(
                    inner, own, (*at, str(sport)), (*stored_at, str(sport))
                )
                for sport, own in value.items()
            }
        return self._record(inner, value, at, stored_at)

    def _record(self, record: type[Record], value: Any, at: Place, stored_at: Place) -> Any:
        if record is SessionLimits and not isinstance(value, dict):
            value = dict.fromkeys(record.model_fields, value)
        if not isinstance(value, dict):
            raise FieldError(at, f"it needs named values ({', '.join(record.model_fields)})")
        return self.fields(record, value, at, stored_at)


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.strip(" .-~").lower().replace("/", "") in EMPTY)


def _explain(kind: str, message: str, value: Any, place: Place) -> str:
    low, high = bounds_of(Profile, place)
    shown = f"{value:g}" if isinstance(value, float) else repr(value)[:40]
    if kind == "missing":
        return "it is missing"
    if low is not None:
        span = f"of at least {low:g}" if high is None else f"from {low:g} to {high:g}"
        return f"{shown} is not a number {span}{' kg' if place == ('weight_kg',) else ''}"
    return message.removeprefix("Value error, ").replace("Input should", f"{shown} should")


def respelled(stored: dict[str, Any]) -> dict[str, Any] | None:
    """A stored profile that was edited in a profile file's spellings. None when a key is unknown."""
    respelling = Respelling(today=None)
    try:
        fields = respelling.profile_fields(stored)
    except FieldError:
        return None
    return None if respelling.unknown else fields
