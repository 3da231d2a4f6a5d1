"""The native profile file and the two cyclists' JSON shapes, as one profile."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from coach.records.calendar import WEEKDAYS
from coach.records.errors import CoachError
from coach.records.profile import RACE_KM, Goal, Profile
from coach.sources.goals import main_goal, read_goal
from coach.sources.profile_file.fields import FieldError, Place, Respelling, is_empty
from coach.sources.profile_file.values import Written, stored_value
from coach.sources.words import key_of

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
class ProfileFile:
    profile: Profile
    stated: frozenset[str]
    """The profile's fields that the file gives."""
    mapped_goals: tuple[tuple[str, Goal], ...]
    unknown: tuple[Place, ...]
    data_path: str | None


def read_profile_fields(given: dict[Any, Any], today: date) -> ProfileFile:
    """Raises FieldError for the first value that cannot be used."""
    keys = {key_of(str(key)): key for key in given}
    own = {name: keys[name] for name in OWN_KEYS if name in keys}
    native = {key: value for key, value in given.items() if key not in own.values()}
    own = {name: key for name, key in own.items() if not is_empty(given[key])}
    if isinstance(native.get(keys.get("goal")), str):
        native["goals"] = [native.pop(keys["goal"]), *_as_list(native.pop(keys.get("goals"), None))]
    respelling = Respelling(today)
    fields = respelling.profile_fields(native)
    for name in own.keys() & {"trainingavailability", "weekdays"}:
        block = given[own[name]]
        at: Place = (str(own[name]),)
        if name == "weekdays" or not isinstance(block, dict):
            block, at = {own[name] if name == "weekdays" else "hours_per_week": block}, ()
        _add_availability(fields, block, at, respelling)
    if status := own.get("currenttrainingstatus"):
        fields["background"] = "; ".join(
            filter(None, [str(fields.get("background", "")), " ".join(str(given[status]).split())])
        )
    if not fields:
        raise FieldError(("profile",), "it has none of the fields, such as age, ftp or goal")
    profile = _with_sport(respelling.validated(fields), fields, bool(CYCLISTS_KEYS & keys.keys()))
    mapped = _mapped(profile, (str(keys.get("goals", keys.get("goal"))),), today)
    if "goal" not in fields:
        goal = main_goal([goal for _, goal in mapped])
        if event := own.get("targetevent"):
            goal = _event(given[event], (str(event),), profile, goal, respelling, today)
        profile = profile.replace(goal=goal)
    path = given[own["rawtrainingdatapath"]] if "rawtrainingdatapath" in own else None
    return ProfileFile(
        profile=_with_priority(profile, fields),
        stated=frozenset(fields),
        mapped_goals=() if "goal" in fields else mapped,
        unknown=tuple(respelling.unknown),
        data_path=None if path is None else str(path).strip(),
    )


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
    runs = profile.goal.type in RACE_KM or any(fields.get(name) for name in RUNNERS_FIELDS)
    rides = is_cyclists_shape or profile.rides or profile.ftp
    return profile.replace(primary_sport="cycling") if rides and not runs else profile


def _with_priority(profile: Profile, fields: dict[str, Any]) -> Profile:
    riding_leads = profile.primary_sport == "cycling" or profile.goal.type in ("ftp", "cycling_event")
    if "running_priority" in fields or not riding_leads:
        return profile
    return profile.replace(running_priority="equal" if profile.goal.type in RACE_KM else "secondary")


def _mapped(profile: Profile, at: Place, today: date) -> tuple[tuple[str, Goal], ...]:
    try:
        return tuple((words, read_goal(words, profile, today)) for words in profile.goals)
    except CoachError as error:
        raise FieldError(at, str(error)) from error


def _event(given: Any, at: Place, profile: Profile, aim: Goal, respelling: Respelling, today: date) -> Goal:
    """The target event is the goal; the goals in words fill in what it leaves out."""
    if not isinstance(given, dict):
        given = {
            "name": given,
            **({"date": day} if (day := read_goal(str(given), profile, today).date) else {}),
        }
    event = respelling.validated({"goal": respelling.fields(Goal, given, at, ("goal",))}).goal
    stated = event.model_dump(exclude_unset=True)
    if not stated:
        return aim
    length = f"{event.distance_km:.1f} km " if event.distance_km else ""
    kind = (
        read_goal(f"{length}{event.name or ''} event", profile, today).type
        if profile.runs
        else "cycling_event"
    )
    kind = aim.type if kind == "general_fitness" or (aim.type in RACE_KM and not length) else kind
    return (aim if aim.type == kind else Goal(type=kind)).replace(**stated)
