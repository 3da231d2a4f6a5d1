"""The frozen base of every record, the reasons that rules give, and the errors that a person can act on."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self, get_args

from pydantic import BaseModel, ConfigDict, ValidationError


class Record(BaseModel):
    """An immutable value. Unknown fields are errors, so a typo in a hand-edited file is noticed."""

    # Building validators on first use keeps short commands quick to start.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def replace(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_validate(fields | changes)


def first_problem(error: ValidationError) -> str:
    """The first fault of a failed validation, as `field: what is wrong`."""
    problem = error.errors(include_url=False)[0]
    place = ".".join(str(part) for part in problem["loc"])
    unknown = problem["type"] == "extra_forbidden"
    reason = "there is no such field" if unknown else problem["msg"].removeprefix("Value error, ")
    return f"{place}: {reason}" if place else reason


def record_in(annotation: Any) -> type[Record] | None:
    """The record in `X`, `X | None`, `tuple[X, ...]` or `dict[str, X]`."""
    for candidate in (annotation, *get_args(annotation)):
        if not get_args(candidate) and isinstance(candidate, type) and issubclass(candidate, Record):
            return candidate
    return None


def bounds_of(record: type[Record], place: Sequence[int | str]) -> tuple[float | None, float | None]:
    """The least and the most that the field at `place` may hold."""
    rules: list[Any] = []
    for part in place:
        if field := record.model_fields.get(str(part)):
            rules, record = field.metadata, record_in(field.annotation) or record
    low = next((rule.ge for rule in rules if hasattr(rule, "ge")), None)
    return low, next((rule.le for rule in rules if hasattr(rule, "le")), None)


class CoachError(Exception):
    """A failure whose message, shown as it is, says what happened and what to do next."""


class UnreadableFileError(CoachError):
    """A file offered for import that is damaged, too large or of an unknown kind."""


class NotAnActivityError(UnreadableFileError):
    """A sound file that holds something else: a route, a planned workout, a photo."""


@dataclass(frozen=True, init=False)
class Reason:
    """What a rule has to say, as a code and values: `Reason("rest_day", day=day)`.

    A value may be another reason, or a tuple of them. `coach.records.wording` puts it into English.
    """

    code: str
    values: dict[str, Any] = field(hash=False)

    def __init__(self, code: str, **values: Any) -> None:
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "values", values)
