"""When each session of a table began, whichever of day and month comes first, with or without a year."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import accumulate, groupby, pairwise

from coach.records.base import UnreadableFileError
from coach.records.calendar import MIDDAY, long_date_text
from coach.sources.exports.columns import words_in
from coach.sources.exports.dates import (
    Written,
    month_named,
    not_a_date,
    time_of_day,
    week_date,
    weekday_named,
    written_date,
)
from coach.sources.exports.entries import Entry
from coach.sources.exports.layouts import Layout
from coach.sources.exports.listing import Locale, RowError, UnclearError, shown

ORDERS = {"day-first": "dmy", "month-first": "mdy"}
YEARS_BACK = 6
# A log with no year that ends this recently is this year's.
RECENT = timedelta(days=31)
HALF_A_YEAR = timedelta(days=183)
# A row that is out of order by less than this is a slip.
SLIP = timedelta(days=62)


class Days:
    def __init__(self, entries: list[Entry], layout: Layout, locale: Locale) -> None:
        self._layout, self._locale = layout, locale
        self._latest = locale.today + timedelta(days=1)
        self.notes: list[str] = []
        dated = [(entry, found) for entry in entries if (found := _written(entry))]
        order = self._order(dated)
        self._days = {id(entry): (found, found.day(order)) for entry, found in dated if found.has_year}
        yearless = [pair for pair in dated if not pair[1].has_year and pair[1].day(order)]
        for year, run in groupby(yearless, key=lambda pair: pair[0].heading.year):
            pairs = list(run)
            days = self._with_years([found for _, found in pairs], order, year)
            self._days |= {id(entry): (found, day) for (entry, found), day in zip(pairs, days, strict=True)}
        self._refuse_half_converted(dated, order)
        # A spreadsheet adds midnight to every date.
        self._has_clocks = any(found.clock != time() for _, found in dated) or layout.source != "table"

    def has_date(self, entry: Entry) -> bool:
        return id(entry) in self._days

    def start(self, entry: Entry) -> tuple[datetime, bool]:
        """With whether the time of day is known. A date alone is placed at noon."""
        found, day = self._days.get(id(entry), (None, None))
        if found is None or day is None:
            raise not_a_date(entry["date"] or entry["day"])
        if entry.weekday is not None:
            day = self._in_week(day, entry.weekday)
        elif not entry["date"] and (weekday := weekday_named(entry["day"])) is not None:
            day = _on(weekday, day, forwards=not self._is_week_ending(entry))
        clock = time_of_day(entry["start"]) or (found.clock if self._has_clocks else None)
        offset = written_date(f"2000-01-01 00:00 {entry['zone']}") if entry["zone"] else None
        zone = (offset and offset.zone) or (found.zone if entry.units.get("date") != "local" else None)
        default = UTC if self._layout.source == "strava_export" else self._locale.zone
        return datetime.combine(day, MIDDAY if clock is None else clock, zone or default), clock is not None

    def _is_week_ending(self, entry: Entry) -> bool:
        ends = any(re.search("end|w/e", column.name.lower()) for column in self._layout.of("week"))
        return ends or not entry["week"].startswith(week_date(entry["week"]))

    def _in_week(self, day: date, weekday: int) -> date:
        """A week's date is that of its first column or of its last."""
        by_place = sorted(self._layout.columns, key=lambda column: column.place)
        weekdays = [each for column in by_place if (each := weekday_named(column.group)) is not None]
        is_first = (weekdays[0] - day.weekday()) % 7 == 0 or (len(set(weekdays)) < 7 and day.weekday() == 0)
        if not is_first and day.weekday() != weekdays[-1]:
            raise RowError(
                f"{long_date_text(day)} is neither the first nor the last day of its week's columns"
            )
        return _on(weekday, day, forwards=is_first)

    def _order(self, dated: list[tuple[Entry, Written]]) -> str:
        short = [found.numbers for _, found in dated if [len(part) for part in found.numbers] == [2, 2, 2]]
        if len({each[2] for each in short}) > len({each[0] for each in short}) > 0:
            return "ymd"
        open_ = [(entry, found) for entry, found in dated if found.day("dmy") != found.day("mdy")]
        doubtful = [(entry, found) for entry, found in open_ if found.day("dmy") and found.day("mdy")]
        orders = [order for order in ("dmy", "mdy") if all(found.day(order) for _, found in open_)]
        if len(orders) != 1 and open_:
            example = (doubtful or open_)[0][0]["date"]
            if answer := self._locale.answers.get("dates"):
                orders = [ORDERS[answer]]
            elif orders and ("." in example or (self._layout.export == "Polar" and "-" in example)):
                orders = ["dmy"]
            else:
                orders = [o for o in orders if all(self._fits(found, o, entry) for entry, found in doubtful)]
            if len(orders) != 1:
                question = f"Does the date {shown(example)} have the day or the month first?"
                raise UnclearError(
                    "dates", question, {"Day first": "day-first", "Month first": "month-first"}
                )
        if doubtful:
            self.notes.append(f"Dates have the {'day' if orders[0] == 'dmy' else 'month'} first.")
        return orders[0]

    def _fits(self, found: Written, order: str, entry: Entry) -> bool:
        """Whether that reading is not in the future, and falls on the weekday written beside it."""
        year = entry.heading.year
        years = (year, year + 1) if year else range(self._latest.year - 1, self._latest.year + 1)
        days = filter(None, (found.day(order, each) for each in years))
        return any(day <= self._latest and found.weekday in (None, day.weekday()) for day in days)

    def _with_years(self, dates: list[Written], order: str, stated: int | None) -> list[date | None]:
        """Rows are in order of time, one way or the other, so a jump the other way crosses New Year."""
        steps = [after - before for before, after in pairwise(filter(None, (f.day(order) for f in dates)))]
        way = -1 if sum(s.days // abs(s.days or 1) for s in steps if abs(s) < HALF_A_YEAR) < 0 else 1
        turns = list(accumulate((way * (way * step < -SLIP) for step in steps), initial=0))
        first = min(turns)

        def days_from(year: int) -> list[date | None]:
            return [found.day(order, year + turn - first) for found, turn in zip(dates, turns, strict=True)]

        def has_its_weekdays(year: int) -> bool:
            return all(
                d and f.weekday in (None, d.weekday()) for f, d in zip(dates, days_from(year), strict=True)
            )

        recent = range(self._latest.year - YEARS_BACK, self._latest.year + 1)
        candidates = sorted({stated, stated - max(turns) + first} if stated else recent, reverse=True)
        ends = {year: max(filter(None, days_from(year)), default=date.min) for year in candidates}
        past = [year for year in candidates if ends[year] <= self._latest]
        years = list(filter(has_its_weekdays, past))
        is_recent = years and not stated and ends[years[0]] > self._latest - RECENT
        if len(candidates) == 1:
            years = candidates
        elif answer := self._locale.answers.get("year"):
            years = [int(answer)]
        elif is_recent or any(found.weekday is not None for found in dates):
            years = years[:1]
        if len(years) != 1:
            offered = {str(year): str(year) for year in past[:3] or [self._latest.year - 1]}
            raise UnclearError("year", "Its dates have no year. In which year does it begin?", offered)
        self.notes.append(f"Dates with no year begin in {years[0]}.")
        return days_from(years[0])

    def _refuse_half_converted(self, dated: list[tuple[Entry, Written]], order: str) -> None:
        """A spreadsheet set to the other order swaps the dates that it can, and leaves the rest as text."""
        numeric = (found for _, found in dated if found.has_year and not found.month)
        days = [(len(found.numbers[0]) == 4, day) for found in numeric if (day := found.day(order))]
        in_order = [day for _, day in days]
        is_split = len({iso for iso, _ in days}) == 2 and all(iso == (day.day <= 12) for iso, day in days)
        if is_split and sorted(in_order) not in (in_order, in_order[::-1]):
            raise UnreadableFileError(
                "Some of its dates seem to have had day and month swapped by the spreadsheet. "
                "Check them, write them all like 2026-04-03, and send it again."
            )


def _on(weekday: int, day: date, *, forwards: bool) -> date:
    return day + timedelta((weekday - day.weekday()) % (7 if forwards else -7))


def _written(entry: Entry) -> Written | None:
    """The date may be one cell, or a day's number with the month and the year beside or above it."""
    by_weekday = weekday_named(entry["day"]) is not None or entry.weekday is not None
    text = entry["date"] or entry["week" if by_weekday else "day"]
    is_a_week = entry["week"] == text or entry.weekday is not None
    text = week_date(text) if is_a_week else text
    if re.fullmatch(r"\d\d?(\.|st|nd|rd|th)?", text):
        beside = month_named(entry["month"]) or (entry["month"].isdecimal() and entry["month"])
        month = beside or entry.heading.month
        found = Written((words_in(text)[0].rstrip("stndrh"),), int(str(month)[:2])) if month else None
    else:
        found = written_date(text)
    if found and not found.has_year and re.fullmatch(r"\d{4}", entry["year"]):
        found = replace(found, numbers=(*found.numbers, entry["year"]))
    if found and not is_a_week and found.weekday is None:
        found = replace(found, weekday=weekday_named(entry["day"]))
    return found
