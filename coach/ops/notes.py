"""Short notes on what athletes often ask."""

from functools import cache
from typing import Any

from pydantic import Field

from coach import library
from coach.athlete.context import Context
from coach.ops import EVERYWHERE, operation
from coach.records.base import CoachError, Record
from coach.records.text import words_of


class Topic(Record):
    topic: str = Field(max_length=60)


class Note(Record):
    topic: str
    text: str


@operation("read", EVERYWHERE)
def coaching_note(context: Context, asked: Topic) -> Note:
    """Read the coach's short note on a topic

    Warming up, stitches, shoes, sleep, tapering, tests, stretching, missed runs, eating before, caffeine,
    hills, breathing, chafing.
    """
    topic = topic_named(asked.topic)
    if topic is None:
        raise CoachError(f"I have no note on that. I have notes on: {', '.join(topics())}.")
    note, allowance = _notes()[topic], context.profile_or_default.allowance
    instead = (text for limit, text in note.get("unless", {}).items() if getattr(allowance, limit))
    return Note(topic=topic, text=next(instead, note["text"]))


def topics() -> list[str]:
    return list(_notes())


def topic_named(words: str) -> str | None:
    name = " ".join(words_of(words))
    return next(
        (topic for topic, note in _notes().items() if name in (topic, *note["names"].split(", "))), None
    )


@cache
def _notes() -> dict[str, dict[str, Any]]:
    return dict(library.read("advice", "notes"))
