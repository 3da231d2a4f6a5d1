"""A value found in a sentence, and where it stood."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Found(Generic[T]):
    value: T
    start: int
    end: int


def without(text: str, *found: Found[Any] | None) -> str:
    """The text with what was found blanked out. Positions stay the same."""
    for part in found:
        if part:
            text = text[: part.start] + " " * (part.end - part.start) + text[part.end :]
    return text


@lru_cache(maxsize=1024)
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def in_order(found: list[Found[T]]) -> list[Found[T]]:
    """From left to right; of two that overlap, the one that starts first, else the longer."""
    kept: list[Found[T]] = []
    for part in sorted(found, key=lambda part: (part.start, -part.end)):
        if not kept or part.start >= kept[-1].end:
            kept.append(part)
    return kept
