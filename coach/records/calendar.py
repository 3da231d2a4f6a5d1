"""Weeks and weekdays. Weeks start on Monday."""

from datetime import date, timedelta
from typing import Literal, get_args

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def weekday_of(day: date) -> Weekday:
    return WEEKDAYS[day.weekday()]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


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
