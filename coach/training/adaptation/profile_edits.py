"""A change of profile as single fields, so that making or undoing it leaves the other fields alone."""

from collections.abc import Iterable
from typing import Any

from coach.records.change import FieldEdit
from coach.records.profile import Profile

LIMITS = "constraints"


def differences(before: Profile, after: Profile) -> tuple[FieldEdit, ...]:
    old, new = _fields(before), _fields(after)
    return tuple(
        FieldEdit(field=name, before=old[name], after=new[name]) for name in old if old[name] != new[name]
    )


def with_fields(profile: Profile, edits: Iterable[FieldEdit]) -> Profile:
    fields = profile.model_dump(mode="json")
    for edit in edits:
        group, _, name = edit.field.rpartition(".")
        (fields[group] if group else fields)[name] = edit.after
    return Profile.model_validate(fields)


def field_misfit(edit: FieldEdit, profile: Profile) -> str | None:
    if _fields(profile).get(edit.field) == edit.before:
        return None
    return f"your profile ({_name(edit).lower()}) has changed since"


def field_in_words(edit: FieldEdit) -> str:
    return f"{_name(edit)}: {_value_text(edit.before)} → {_value_text(edit.after)}"


def _fields(profile: Profile) -> dict[str, Any]:
    fields = profile.model_dump(mode="json")
    limits = fields.pop(LIMITS)
    return fields | {f"{LIMITS}.{name}": value for name, value in limits.items()}


def _name(edit: FieldEdit) -> str:
    return edit.field.rpartition(".")[2].replace("_", " ").capitalize()


def _value_text(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {_value_text(item)}" for name, item in value.items() if item is not None]
    if isinstance(value, list):
        return ", ".join(_value_text(item) for item in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value).replace("_", " ")
