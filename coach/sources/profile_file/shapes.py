"""The native profile file and the two cyclists' JSON shapes, as one profile."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from coach.language.answers.answer import typed_line
from coach.language.goals import UnclearGoalError, main_goal, read_goal
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Goal, Profile
from coach.records.text import key_of
from coach.sources.profile_file.fields import FieldError, Place, Respelling, is_empty
from coach.sources.profile_file.values import Written, stored_value

CYCLISTS_KEYS = {
    "criticalhr",
    "trainingavailability",
    "trainingavailabilityhoursperweek",
    "previouscyclinghistory",
}
RUNNERS_FIELDS = ("recent_race", "current_weekly_run_km", "vdot")
OWN_KEYS = (
    "schema",
    "rawtrainingdatapath",
    "trainingavailability",
    "weekdays",
    "targetevent",
    "currenttrainingstatus",
)


@dataclass(frozen=True)
class _Entry:
    key: str
    value: Any


@dataclass(frozen=True)
class ProfileFile:
    profile: Profile
    stated: frozenset[str]
    """The profile's fields that the file gives."""
    mapped_goals: tuple[tuple[str, Goal], ...]
    doubts: tuple[str, ...]
    unknown: tuple[Place, ...]
    data_path: str | None


def read_profile_fields(given: dict[Any, Any], today: date) -> ProfileFile:
    """Raises FieldError for the first value that cannot be used."""
    native, own = _sorted_out(given)
    respelling = Respelling(today)
    fields = respelling.profile_fields(native)
    _add_cyclists_fields(fields, own, respelling)
    if not fields:
        raise FieldError(("profile",), "it has none of the fields, such as age, ftp or goal")
    is_cyclists_shape = any(key_of(str(key)) in CYCLISTS_KEYS for key in given)
    profile = _with_sport(respelling.validated(fields), fields, is_cyclists_shape)
    mapped: tuple[tuple[str, Goal], ...] = ()
    doubts: list[str] = []
    if "goal" not in fields:
        mapped = _mapped(profile, respelling.written_at.get(("goals",), ()), today, doubts)
        goal = main_goal([goal for _, goal in mapped])
        if event := own.get("targetevent"):
            goal = _event(event.value, (event.key,), profile, goal, respelling, today, doubts)
        profile = profile.replace(goal=goal)
    path = own.get("rawtrainingdatapath")
    return ProfileFile(
        profile=_with_priority(profile, fields),
        stated=frozenset(fields),
        mapped_goals=mapped,
        doubts=tuple(dict.fromkeys(doubts)),
        unknown=tuple(respelling.unknown),
        data_path=str(path.value).strip() if path else None,
    )


def _sorted_out(given: dict[Any, Any]) -> tuple[dict[Any, Any], dict[str, _Entry]]:
    """The entries that are profile fields, and those of OWN_KEYS. A `goal` in words joins `goals`."""
    keys = {key_of(str(key)): key for key in given}
    native = {key: value for key, value in given.items() if key_of(str(key)) not in OWN_KEYS}
    if isinstance(native.get(keys.get("goal")), str):
        native["goals"] = [native.pop(keys["goal"]), *_as_list(native.pop(keys.get("goals"), None))]
    own = {name: _Entry(str(keys[name]), given[keys[name]]) for name in OWN_KEYS if name in keys}
    return native, {name: entry for name, entry in own.items() if not is_empty(entry.value)}


def _add_cyclists_fields(fields: dict[str, Any], own: dict[str, _Entry], respelling: Respelling) -> None:
    if availability := own.get("trainingavailability"):
        value = availability.value
        block = value if isinstance(value, dict) else {"hours_per_week": value}
        _add_availability(fields, block, (availability.key,), respelling)
    if days := own.get("weekdays"):
        _add_availability(fields, {days.key: days.value}, (), respelling)
    if status := own.get("currenttrainingstatus"):
        parts = (fields.get("background"), status.value)
        fields["background"] = "; ".join(typed_line(str(part)) for part in parts if part)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _add_availability(
    fields: dict[str, Any], block: dict[Any, Any], at: Place, respelling: Respelling
) -> None:
    for key, value in block.items():
        if key_of(str(key)) != "weekdays":
            fields |= respelling.fields(Profile, {key: value}, at, ())
            continue
        try:
            days = stored_value("week_days", None, Written(value, "weekdays", "metric", None))
        except CoachError as error:
            raise FieldError((*at, str(key)), str(error)) from error
        limits = fields.setdefault("constraints", {})
        off = limits.get("rest_days", ())
        limits["rest_days"] = tuple(day for day in WEEKDAYS if day in off or (days and day not in days))


def _with_sport(profile: Profile, fields: dict[str, Any], is_cyclists_shape: bool) -> Profile:
    if "primary_sport" in fields:
        return profile
    if profile.sports:
        return profile.replace(primary_sport=profile.sports[0])
    runs = profile.goal.race_km or any(fields.get(name) for name in RUNNERS_FIELDS)
    rides = is_cyclists_shape or profile.rides or profile.ftp
    return profile.replace(primary_sport="cycling") if rides and not runs else profile


def _with_priority(profile: Profile, fields: dict[str, Any]) -> Profile:
    riding_leads = profile.primary_sport == "cycling" or profile.goal.is_for_riding
    if "running_priority" in fields or not riding_leads:
        return profile
    return profile.replace(running_priority="equal" if profile.goal.race_km else "secondary")


def _nearest(words: str, profile: Profile, today: date, doubts: list[str]) -> Goal:
    """A file cannot be asked, so it gets the nearest goal, and `doubts` says why."""
    try:
        return read_goal(words, profile, today)
    except UnclearGoalError as doubt:
        if doubt.offer or doubt.details:
            doubts.append(f"{doubt.fault} The goal is the nearest that I can plan for.")
        return doubt.nearest


def _mapped(profile: Profile, at: Place, today: date, doubts: list[str]) -> tuple[tuple[str, Goal], ...]:
    try:
        return tuple((words, _nearest(words, profile, today, doubts)) for words in profile.goals)
    except CoachError as error:
        raise FieldError(at, str(error)) from error


def _event(
    given: Any, at: Place, profile: Profile, aim: Goal, respelling: Respelling, today: date, doubts: list[str]
) -> Goal:
    """The target event is the goal; the goals in words fill in what it leaves out."""
    if not isinstance(given, dict):
        given = {
            "name": given,
            **({"date": day} if (day := _nearest(str(given), profile, today, []).date) else {}),
        }
    event = respelling.validated({"goal": respelling.fields(Goal, given, at, ("goal",))}).goal
    stated = event.model_dump(exclude_unset=True)
    if not stated:
        return aim
    length = f"{event.distance_km:.1f} km " if event.distance_km else ""
    length += f"with {event.ascent_m:.0f} m of climb " if length and event.ascent_m else ""
    read = (
        _nearest(
            f"{length}{event.name or ''} event", profile, today, [] if aim.is_race and not length else doubts
        )
        if profile.runs
        else Goal(type="cycling_event")
    )
    if read.type == aim.type or not read.is_event or (aim.race_km and not length):
        return aim.replace(**stated)
    return Goal(
        type=read.type, distance_km=read.distance_km if read.race_km else None, ascent_m=read.ascent_m
    ).replace(**stated)
