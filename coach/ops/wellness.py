"""Check-ins and what wearables measure: sleep, HRV and resting heart rate."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from coach.ops.context import Context
from coach.records.calendar import days_between
from coach.records.wellness import Wellness, WellnessMonth
from coach.store.training_files import WELLNESS


def wellness_between(context: Context, first: date, last: date) -> dict[date, Wellness]:
    months = {_month_of(day) for day in days_between(first, last)}
    stored = (day for month in months for day in context.files.read_or_new(WELLNESS.named(month)).days)
    return {day.date: day for day in stored if first <= day.date <= last}


def record_wellness(context: Context, entries: Iterable[Wellness]) -> None:
    """Merge by day and field, so that a sync never wipes a check-in."""
    in_order = sorted(entries, key=lambda entry: entry.date)
    for month, of_month in groupby(in_order, key=lambda entry: _month_of(entry.date)):
        document = WELLNESS.named(month)
        days = {day.date: day for day in context.files.read_or_new(document).days}
        for entry in of_month:
            days[entry.date] = days.get(entry.date, entry).replace(**entry.model_dump(exclude_none=True))
        context.files.write(document, WellnessMonth(days=tuple(days[day] for day in sorted(days))))


def _month_of(day: date) -> str:
    return f"{day:%Y-%m}"
