"""Durable facts about an athlete."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.records.base import Record
from coach.records.text import words_of

MemoryType = Literal["injury_history", "preference", "context", "insight", "training_response"]
MemorySource = Literal["message", "note", "model", "coach"]
Confidence = Literal["medium", "high"]

LONGEST_MEMORY = 200


class Fact(Record):
    type: MemoryType
    text: str = Field(min_length=1, max_length=LONGEST_MEMORY)
    subject: str | None = Field(None, description="A newer fact of the same type and subject replaces this.")
    confidence: Confidence = "medium"

    @property
    def words(self) -> list[str]:
        return words_of(self.text)


class Memory(Fact):
    id: str
    source: MemorySource
    date: dt.date = Field(description="When it last came up.")
    times_seen: int = 1
    archived_on: dt.date | None = None
    replaced_by: str | None = None

    def holds(self, fact: Fact) -> bool:
        return self.type == fact.type and self.words == fact.words


class Memories(Record):
    memories: tuple[Memory, ...] = ()
    last_number: int = Field(0, description="Ids are never reused, so an old Forget button stays harmless.")

    @property
    def current(self) -> tuple[Memory, ...]:
        """Injuries first, then the newest."""
        current = (memory for memory in reversed(self.memories) if memory.archived_on is None)
        return tuple(sorted(current, key=lambda one: (one.type == "injury_history", one.date), reverse=True))


class Care(Record):
    """The body parts whose history calls for care on hills, and in fast running."""

    hills: tuple[str, ...] = ()
    speed: tuple[str, ...] = ()
    unreadable: str | None = None
    """Why the memories could not be read. Any part may then have a history."""

    @property
    def avoids_hills(self) -> bool:
        return bool(self.hills or self.unreadable)
