"""Weeks and weekdays. Weeks start on Monday."""

from datetime import date, time, timedelta
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import AfterValidator

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
ONE_DAY, ONE_WEEK = timedelta(days=1), timedelta(weeks=1)
# Stands in for an unknown time of day: no change of time zone is likely to move it to another date.
MIDDAY = time(12)
# A mistyped year must not cost centuries of daily metrics.
EARLIEST_DAY, LATEST_DAY = date(1970, 1, 1), date(2200, 1, 1)


def _a_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name[:40]!r} is not a time zone; use a name like Europe/Berlin") from None
    return name


ZoneName = Annotated[str, AfterValidator(_a_zone)]


def weekday_of(day: date) -> Weekday:
    return WEEKDAYS[day.weekday()]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def sunday_of(day: date) -> date:
    return monday_of(day) + timedelta(days=6)


def is_weekend(day: date) -> bool:
    return weekday_of(day) in ("saturday", "sunday")


def days_between(first: date, last: date) -> list[date]:
    """Every day from `first` to `last`, both included."""
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]


def date_text(day: date) -> str:
    """`9 February`, whatever the machine's locale."""
    return f"{day.day} {MONTHS[day.month - 1]}"


def day_text(day: date) -> str:
    """`Tuesday 9 February`."""
    return f"{weekday_of(day).title()} {date_text(day)}"


def short_date_text(day: date) -> str:
    """`9 Feb`."""
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def short_day_text(day: date) -> str:
    """`Tue 9 Feb`."""
    return f"{weekday_of(day)[:3].title()} {short_date_text(day)}"


def dated_text(day: date) -> str:
    """`9 Feb 2027`."""
    return f"{short_date_text(day)} {day.year}"


def long_date_text(day: date) -> str:
    """`9 February 2027`."""
    return f"{date_text(day)} {day.year}"
