"""What turns up in the files handed over."""

from dataclasses import dataclass
from datetime import datetime

from coach.records.activity import Measures, Origin
from coach.records.health import Wellness
from coach.records.imports import ListQuestion
from coach.sources.exports.listing import Row


@dataclass(frozen=True)
class Original:
    """An activity file, gzipped. `sport` and `start` are its first leg's, so all its legs name one path."""

    content: bytes
    format: str
    sport: str
    start: datetime | None


@dataclass(frozen=True)
class Leg:
    """One activity of a file, without its per-second data."""

    origin: Origin
    measures: Measures
    original: Original
    part: int


@dataclass(frozen=True)
class Found:
    """One session: from a file, from a row of a list, or from both."""

    name: str
    leg: Leg | None = None
    row: Row | None = None


@dataclass(frozen=True)
class Problem:
    name: str
    reason: str


@dataclass(frozen=True)
class Remark:
    """Something that had to be assumed, or that is missing."""

    name: str
    text: str


@dataclass(frozen=True)
class Other:
    """A file in a folder or an archive that holds no activity."""


@dataclass(frozen=True)
class Unclear:
    """A question about a list, with the list to read again once it is answered."""

    name: str
    question: ListQuestion
    content: bytes


@dataclass(frozen=True)
class Readings:
    days: list[Wellness]


Finding = Found | Problem | Remark | Other | Unclear | Readings
