"""Loads the intents that features declare in `*sentences.yaml`, and the words that they share."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from bot.core.registry import register
from coach.records.base import Record

FEATURES = Path(__file__).parent.parent / "features"
REPLY = "reply"


class Intent(Record):
    """One thing that an athlete may mean."""

    sentences: dict[str, str] = Field(default_factory=dict)
    """Templates, one a line, under the command or action that they run, or under `reply`."""
    rules: dict[str, str] = Field(default_factory=dict)
    """Parts of templates by name, for `<name>` here and in any other intent."""
    unless: tuple[str, ...] = ()
    """The guards that keep those sentences from acting."""
    reply: str | None = None
    """Said above the buttons."""
    question: str | None = None
    """Asked above the buttons. A typed yes presses its own."""
    buttons: dict[str, str] = Field(default_factory=dict)
    """Commands or actions by label. The first whose slots can all be filled is offered."""
    also: tuple[str, ...] = ()
    """The intents whose buttons follow its own."""
    examples: str = ""
    """For the classifier, separated by `|` or lines."""


class Words(Record):
    spelling: dict[str, str]
    skip_words: tuple[str, ...]
    rules: dict[str, str]
    guards: dict[str, tuple[str, ...]]


@cache
def intents() -> dict[str, Intent]:
    found: dict[str, Intent] = {}
    for path in sorted(FEATURES.rglob("*sentences.yaml")):
        for name, fields in _read(path).items():
            register(found, "intents", name, Intent.model_validate(fields))
    return found


@cache
def words() -> Words:
    return Words.model_validate(_read(Path(__file__).with_name("words.yaml")))


def respelled(text: str) -> str:
    return re.sub(r"\w+", lambda word: _spellings().get(word[0].lower(), word[0]), text)


@cache
def _spellings() -> dict[str, str]:
    return {short: word for word, shorts in words().spelling.items() for short in shorts.split()}


def _read(path: Path) -> Any:
    # This loader keeps `no` and `on` as words.
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
