"""What an import or an inspection of activity files found."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import AwareDatetime, Field

from coach.records.activity import Surface
from coach.records.base import Record
from coach.records.health import Flag

# Each waits, in memory and then on disk, for the athlete to give its date.
MOST_UNDATED_KEPT = 10
MOST_LISTS_KEPT = 5
# The topic of a question about an unknown sport is this and the key of its name.
SPORT_NAMED = "sport:"
OWN_NAME = "keep"


class Unread(Record):
    name: str
    reason: str


class Remarked(Record):
    text: str
    count: int = 1
    first_name: str


class Undated(Record):
    """A recording whose device had no clock. It is not stored until its date is known."""

    name: str
    sport: str
    duration_s: float
    content: bytes | None = Field(exclude=True, description="None beyond an import's first few.")


class ListQuestion(Record):
    """What a list leaves open. `answers` are by their labels."""

    topic: str
    text: str
    answers: dict[str, str]


class Asked(ListQuestion):
    name: str
    content: bytes | None = Field(exclude=True, description="The list. None beyond an import's first few.")


class SportNames(Record):
    """What the athlete said that the unknown sports in their lists are, by topic."""

    answers: dict[str, str] = Field(default_factory=dict)


class Tally(Record):
    """Counts are of sessions read, so a row and its file are one."""

    added_ids: tuple[str, ...] = Field((), exclude=True)
    merged_ids: tuple[str, ...] = Field((), exclude=True)
    read: int = 0
    merged: int = 0
    updated: int = 0
    unchanged: int = 0
    deleted_before: int = 0
    other_files: int = 0
    wellness_dates: frozenset[dt.date] = Field(frozenset(), exclude=True)
    problems: tuple[Unread, ...] = ()
    remarks: tuple[Remarked, ...] = ()
    undated: tuple[Undated, ...] = ()
    questions: tuple[Asked, ...] = ()
    flags: tuple[Flag, ...] = ()

    @property
    def new_ids(self) -> list[str]:
        """The activities that are new, or have a new recording."""
        return list(dict.fromkeys([*self.added_ids, *self.merged_ids]))


class ImportReport(Tally):
    """The distance, dates and sports are those of the activities added."""

    added: int
    distance_km: float | None
    first_date: dt.date | None
    last_date: dt.date | None
    sports: dict[str, int]
    partial: int
    wellness_days: int
    possible_duplicates: int
    doubted: int = Field(description="New recordings that count only in part.")


@dataclass(frozen=True)
class Choices:
    date: dt.date | None = None
    """For recordings that have none."""
    restore_deleted: bool = False
    answers: Mapping[str, str] = field(default_factory=dict)
    """For lists, by the topic of a `ListQuestion`."""


class Inspected(Record):
    file: str
    sport: str
    surface: Surface | None
    start: AwareDatetime | None
    duration_s: float
    estimated: bool
    elapsed_s: float | None
    distance_m: float | None
    ascent_m: float | None
    avg_hr: float | None
    max_hr: float | None
    avg_power_w: float | None
    weighted_power_w: float | None
    name: str | None
    notes: str | None
    partial: bool


class Inspection(Record):
    activities: tuple[Inspected, ...]
    problems: tuple[Unread, ...]
    remarks: tuple[Remarked, ...]
    questions: tuple[Asked, ...]
