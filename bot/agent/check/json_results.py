"""Puts a tool result that has no card into words, taking each figure's unit from its key."""

import json
from collections.abc import Iterator

UNIT_OF_ENDING = {
    "s_per_km": "s/km", "km": "km", "m": "m", "min": "min", "s": "s", "hours": "h", "w": "W", "hr": "bpm",
    "pct": "%", "kg": "kg",
}  # fmt: skip


def without_json(text: str) -> str:
    return "\n".join(map(_in_words, text.splitlines()))


def _in_words(line: str) -> str:
    try:
        return "\n".join(_entries(json.loads(line), "", "")) if line.startswith("{") else line
    except (ValueError, RecursionError):
        return line


def _entries(value: object, key: str, day: str) -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _entries(inner, name, f"{value['date']}: " if "date" in value else day)
    elif isinstance(value, list):
        for inner in value:
            yield from _entries(inner, key, day)
    elif value is not None:
        unit = next((unit for end, unit in UNIT_OF_ENDING.items() if f"_{key}".endswith(f"_{end}")), "")
        yield f"{day}{key.replace('_', ' ')} {value} {unit}."
