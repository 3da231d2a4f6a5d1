"""What a service's list of activities gives: its rows, the ones that failed, and what was assumed."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, tzinfo
from typing import Any, TypeVar

from pydantic import ValidationError

from coach.language.sports import known_sport
from coach.records.activity import MAX_RECORDED_DAYS, MAX_RECORDED_S, Measures, Origin
from coach.records.base import UnreadableFileError, first_problem
from coach.records.units import Units

T = TypeVar("T")

MAX_ROWS = 50_000
# Each is compared with the others of its day, in search of duplicates.
MAX_ROWS_A_DAY = 50
PROBLEMS_SHOWN = 10
UNKNOWN_SPORTS_SHOWN = 8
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


class TooManyRowsError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__(
            f"This list is longer than the {MAX_ROWS:,} rows that I can take. Split it, and send each part."
        )


@dataclass(frozen=True)
class Locale:
    """The athlete's zone and units, for what a file leaves unsaid."""

    zone: tzinfo
    units: Units


@dataclass(frozen=True)
class Row:
    origin: Origin
    measures: Measures
    has_start_time: bool = True
    file_name: str | None = None
    """Where an archive keeps this activity's file, relative to the list."""


@dataclass(frozen=True)
class Listing:
    rows: list[Row]
    problems: list[str]
    remarks: list[str]


def read_rows(
    items: Iterable[tuple[str, T]], read: Callable[[T], Row], problems: list[str], remarks: list[str]
) -> Listing:
    """Read each item. The first few that fail are reported under their labels, after a count of them all."""
    rows = []
    on_day: Counter[date | None] = Counter()
    for label, item in items:
        try:
            row = read(item)
            day = row.measures.start and row.measures.start.date()
            on_day[day] += 1
            if on_day[day] > MAX_ROWS_A_DAY:
                raise RowError(f"the list has more than {MAX_ROWS_A_DAY} activities on {day}")
            rows.append(row)
        except RowError as error:
            problems.append(f"{label}: {error}")
        except ValidationError as error:
            problems.append(f"{label}: {first_problem(error)}")
    if len(problems) > PROBLEMS_SHOWN:
        count = f"{len(problems):,} of its rows. I name only the first {PROBLEMS_SHOWN}"
        problems = [count, *problems[:PROBLEMS_SHOWN]]
    unknown = sorted(sport for sport in {row.measures.sport for row in rows} if known_sport(sport) is None)
    if unknown:
        names = ", ".join(unknown[:UNKNOWN_SPORTS_SHOWN]).replace("_", " ")
        remarks = [*remarks, f"I kept these sports by name, and count none as running or riding: {names}."]
    return Listing(rows, problems, remarks)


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
