"""Takes the fields of stored files from one format version to the next."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from pydantic import ValidationError

from coach.language.sports import names_race
from coach.records.calendar import day_text
from coach.records.workout import Workout, summary_of

Fields = dict[str, Any]

FURTHEST_MOVE_DAYS = 366
OLD_LONG_RUN_LIMIT_MIN = 150
PLANNED_EFFORTS = {"Easy, as planned": "easy", "Hard, as planned": "hard"}


def with_moved_from(fields: Any) -> Any:
    """1 to 2, for any file that holds workouts: one that was only moved gains `moved_from`."""
    if isinstance(fields, list):
        return [with_moved_from(item) for item in fields]
    if not isinstance(fields, dict):
        return fields
    if fields.get("adapted_from"):
        # A workout that does not validate is reported, with its line, after the migration.
        with suppress(ValidationError, OverflowError):
            return fields | {"moved_from": _first_day(Workout.model_validate(fields))}
    return {name: with_moved_from(value) for name, value in fields.items()}


def without_old_long_run_limit(fields: Any) -> Any:
    """1 to 2, for any file that holds a profile or edits to one: the limit that everyone had is unset."""
    if isinstance(fields, list):
        return [without_old_long_run_limit(item) for item in fields]
    if not isinstance(fields, dict):
        return fields
    is_an_edit = fields.get("field") == "constraints.max_long_run_min"
    limits = ("before", "after") if is_an_edit else ("max_long_run_min",)
    return {
        name: None
        if name in limits and value == OLD_LONG_RUN_LIMIT_MIN
        else without_old_long_run_limit(value)
        for name, value in fields.items()
    }


def changes_to_format_2(fields: Fields) -> Fields:
    """1 to 2, for proposals and the log of changes."""
    migrated: Fields = without_old_long_run_limit(with_moved_from(fields))
    return migrated


def _first_day(workout: Workout) -> date | None:
    """Format 1 named it only in `adapted_from`, and without its year."""
    named = (workout.adapted_from or "").removeprefix(f"{summary_of(workout)}, on ")
    if named == workout.adapted_from:
        return workout.moved_from
    nearest_first = sorted(range(-FURTHEST_MOVE_DAYS, FURTHEST_MOVE_DAYS + 1), key=abs)
    days = (workout.date + timedelta(days=offset) for offset in nearest_first)
    return next((day for day in days if day_text(day) == named), None)


def activity_with_codes(fields: Fields) -> Fields:
    """1 to 2, for an activity."""
    origins = fields.get("origins")
    listed = origins if isinstance(origins, list) else []
    return measures_with_codes(fields, [each.get("source") for each in listed if isinstance(each, dict)])


def measures_with_codes(fields: Fields, sources: list[Any]) -> Fields:
    """In format 1, only the notes of a typed session said that it was a race, or was done as planned."""
    notes, distance_m = fields.get("notes"), fields.get("distance_m")
    if not isinstance(notes, str) or not ("manual" in sources or "card" in sources):
        return fields
    lines = notes.split("\n")
    changes: Fields = {"notes": "\n".join(line for line in lines if line not in PLANNED_EFFORTS) or None}
    if efforts := [PLANNED_EFFORTS[line] for line in lines if line in PLANNED_EFFORTS]:
        changes["planned_effort"] = efforts[0]
    if "manual" in sources and names_race(notes, distance_m if isinstance(distance_m, int | float) else None):
        changes["race"] = True
    return fields | changes
