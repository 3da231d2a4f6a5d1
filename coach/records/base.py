"""The frozen base of every record."""

from typing import Any, Self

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
