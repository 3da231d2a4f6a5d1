"""Loads the intents that features declare in `*sentences.yaml`, and the words that they share."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from bot.core.registry import register
from coach.language.grammar import tidy
from coach.records.base import Record

FEATURES = Path(__file__).parent.parent / "features"
REPLY = "reply"
# "Can you skip Friday?" is no question but a request.
REQUEST = re.compile(r"(?i)\b(?:can|could|would) (?:you|we)\b")


class Intent(Record):
    """One thing that an athlete may mean."""

    sentences: dict[str, str] = Field(default_factory=dict)
    """Templates, one a line, under the command or action that they run, or under `reply`."""
    rules: dict[str, str] = Field(default_factory=dict)
    """Parts of templates by name, for `<name>` here and in any other intent."""
    unless: tuple[str, ...] = ()
    """The guards that keep those sentences from acting."""
    needs: str = ""
    """A pattern without which a message does not get its buttons."""
    not_for: tuple[str, ...] = ()
    """The guards that withhold its buttons."""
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


def stops(guard: str, text: str) -> bool:
    """Whether the text has any of the guard's phrases."""
    phrases = words().guards[guard]
    if "?" in phrases and "?" in text and not REQUEST.search(text):
        return True
    return bool(re.search(rf"\b(?:{'|'.join(each for each in phrases if each != '?')})\b", tidy(text)))


@cache
def _spellings() -> dict[str, str]:
    return {short: word for word, shorts in words().spelling.items() for short in shorts.split()}


def _read(path: Path) -> Any:
    # This loader keeps `no` and `on` as words.
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
