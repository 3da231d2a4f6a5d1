"""What a record's declaration says about a field: the record inside it, and its range."""

from collections.abc import Sequence
from typing import Any, get_args

from coach.records.base import Record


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
