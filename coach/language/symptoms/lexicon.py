"""The word lists in `words/`. Each is a pattern with one or more alternatives to a line."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

WORDS = Path(__file__).with_name("words")


@cache
def lists_in(name: str) -> dict[str, Any]:
    return dict(yaml.load((WORDS / f"{name}.yaml").read_bytes(), yaml.CSafeLoader))


def one_of(patterns: str) -> str:
    """A pattern for any one of these, given one or more to a line."""
    return "(?:" + "|".join(line.strip() for line in patterns.strip().splitlines()) + ")"


@cache
def expanded(template: str) -> str:
    """The template with each `{name}` replaced by the list of that name."""
    return re.sub(r"\{([a-z_]+)\}", lambda name: expanded(_list_named(name[1])), one_of(template))


def _list_named(name: str) -> str:
    files = (lists_in(file) for file in ("body", "concepts", "grammar", "idioms", "signs"))
    found = next(lists[name] for lists in files if name in lists)
    return "\n".join(map(str.strip, found.values())) if isinstance(found, dict) else str(found)


@cache
def pattern(template: str, *, whole_words: bool = True) -> re.Pattern[str]:
    """Compiled on first use, so a command that reads no words pays for none."""
    return re.compile(rf"\b{expanded(template)}\b" if whole_words else expanded(template))


# Every symptom in a clause asks the same things of the sentence around it.
@lru_cache(maxsize=256)
def has(template: str, text: str) -> bool:
    """Whether the text holds these whole words."""
    return pattern(template).search(text) is not None


def fits(template: str, text: str) -> bool:
    """Like `has`, for a pattern that sets its own bounds."""
    return pattern(template, whole_words=False).search(text) is not None


def spans(template: str, text: str) -> Iterator[tuple[int, int]]:
    return (found.span() for found in pattern(template).finditer(text))
