"""What a list of activities gives: its rows, those that failed, what was assumed and what to ask."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, tzinfo
from typing import Any, TypeVar

from pydantic import ValidationError

from coach.records.activity import MAX_RECORDED_DAYS, MAX_RECORDED_S, Activity, Measures, Origin
from coach.records.base import UnreadableFileError, first_problem
from coach.records.imports import ListQuestion
from coach.records.text import one_line
from coach.records.units import Units

T = TypeVar("T")
Logs = Mapping[str, Mapping[str, Activity]]
"""The stored rows with no start time, by their log and their id in it."""

MAX_ROWS = 50_000
# Each is compared with the others of its day, in search of duplicates.
MAX_ROWS_A_DAY = 50
PROBLEMS_SHOWN = 10
# Beyond these a value is a glitch, or a column that is not what its header says.
CREDIBLE = {
    "distance_m": (1, 10_000_000),
    "ascent_m": (0, 100_000),
    "avg_hr": (25, 250),
    "max_hr": (25, 250),
    "avg_cadence": (1, 300),
    "avg_power_w": (1, 2000),
    "weighted_power_w": (1, 2000),
    "rpe": (1, 10),
    "relative_effort": (1, 10_000),
}


class RowError(ValueError):
    """A row that cannot be read; the others still are."""


class UnclearError(Exception):
    """Nothing of a list can be read until the athlete has answered."""

    def __init__(self, topic: str, text: str, answers: dict[str, str]) -> None:
        super().__init__(text)
        self.question = ListQuestion(topic=topic, text=text, answers=answers)


class TooManyRowsError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__(
            f"This list is longer than the {MAX_ROWS:,} rows that I can take. Split it, and send each part."
        )


@dataclass(frozen=True)
class Locale:
    """The athlete's settings and answers, for what a file leaves unsaid."""

    zone: tzinfo
    units: Units
    today: date
    sports: tuple[str, ...] = ("running",)
    answers: Mapping[str, str] = field(default_factory=dict)
    """By the topic of a `ListQuestion`."""
    logs: Logs = field(default_factory=dict)


@dataclass(frozen=True)
class Row:
    origin: Origin
    measures: Measures
    has_start_time: bool = True
    file_name: str | None = None
    """Where an archive keeps this activity's file, relative to the list."""
    sport_is_a_guess: bool = False


@dataclass(frozen=True)
class Listing:
    rows: list[Row]
    problems: list[str]
    remarks: list[str]
    questions: list[ListQuestion] = field(default_factory=list)


def shown(cell: str) -> str:
    return f'"{one_line(cell[:200])[:40]}"'


def read_rows(
    items: Iterable[tuple[str, T]],
    read: Callable[[T], Row | None],
    problems: list[str],
    doubt: Callable[[list[Measures]], dict[int, str]] | None = None,
) -> Listing:
    """Read each item. The first few that fail or are doubted are named, after a count of them all."""
    rows, labels = [], []
    on_day: Counter[date | None] = Counter()
    for label, item in items:
        try:
            if (row := read(item)) is None:
                continue
            day = row.measures.start and row.measures.start.date()
            on_day[day] += 1
            if on_day[day] > MAX_ROWS_A_DAY:
                raise RowError(f"the list has more than {MAX_ROWS_A_DAY} activities on {day}")
            rows.append(row)
            labels.append(label)
        except RowError as error:
            problems.append(f"{label}: {error}")
        except ValidationError as error:
            problems.append(f"{label}: {first_problem(error)}")
    doubts = doubt([row.measures for row in rows]) if doubt else {}
    problems += [f"{labels[at]}: {why}. Correct it, or add it with /log" for at, why in doubts.items()]
    rows = [row for at, row in enumerate(rows) if at not in doubts]
    if len(problems) > PROBLEMS_SHOWN:
        count = f"{len(problems):,} of its rows. I name only the first {PROBLEMS_SHOWN}"
        problems = [count, *problems[:PROBLEMS_SHOWN]]
    return Listing(rows, problems, [])


def credible(**values: float | None) -> dict[str, Any]:
    """The values that a session can have. Services write 0 for what they did not measure."""
    return {
        name: round(value, 1)
        for name, value in values.items()
        if value is not None and CREDIBLE[name][0] <= value <= CREDIBLE[name][1]
    }


def checked_duration(candidates_s: Iterable[float | None]) -> float:
    """The first of the durations that is given, and not zero if there is a choice."""
    duration_s = None
    for seconds in candidates_s:
        duration_s = duration_s if seconds is None else seconds
        if duration_s:
            break
    if duration_s is None:
        raise RowError("it has no duration")
    if not 0 <= duration_s <= MAX_RECORDED_S:
        raise RowError(f"its duration is not between zero and {MAX_RECORDED_DAYS} days")
    return duration_s
