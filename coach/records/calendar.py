"""Weeks and weekdays. Weeks start on Monday."""

from datetime import date, time, timedelta
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from babel.dates import format_date
from pydantic import AfterValidator

from coach.records.units import LOCALE

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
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


def month_name(month: int) -> str:
    """`February` for 2. Like the dates below, it does not depend on the machine's locale."""
    return str(LOCALE.months["format"]["wide"][month])


def short_month_name(month: int) -> str:
    """`Feb` for 2."""
    return str(LOCALE.months["format"]["abbreviated"][month])


def date_text(day: date) -> str:
    """`9 February`."""
    return format_date(day, "d MMMM", LOCALE)


def day_text(day: date) -> str:
    """`Tuesday 9 February`."""
    return format_date(day, "EEEE d MMMM", LOCALE)


def short_date_text(day: date) -> str:
    """`9 Feb`."""
    return format_date(day, "d MMM", LOCALE)


def short_day_text(day: date) -> str:
    """`Tue 9 Feb`."""
    return format_date(day, "EEE d MMM", LOCALE)


def dated_text(day: date) -> str:
    """`9 Feb 2027`."""
    return format_date(day, "d MMM y", LOCALE)


def long_date_text(day: date) -> str:
    """`9 February 2027`."""
    return format_date(day, "d MMMM y", LOCALE)
