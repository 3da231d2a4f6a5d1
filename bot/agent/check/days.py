"""Finds the days that a sentence names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from bot.agent.check.day_names import MONTH, MONTHS, NEARBY_DAY, WEEKDAY, WEEKDAYS, days_ahead, position_of
from bot.agent.check.units import COUNTED, UNIT
from bot.agent.check.wording import DIGIT, LINES_KEPT

# A date with no year, or no month, may be any that lies this near. Otherwise it is the next or the last.
NEAR_WITHOUT_YEAR, NEAR_WITHOUT_MONTH = timedelta(days=120), timedelta(days=10)
NO_QUANTITY = rf"(?!\w|(?<=\d):|[.-]\d|[ -]?(?:{UNIT}|{COUNTED}|x|to \d+)(?!\w)| ?[%/])"
DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|er)?"
YEAR = r"(?:(?:,| de)? (?P<year>20\d\d))?"
FORMS = tuple(
    re.compile(rf"\b(?<![\w:])(?<!\d\.)(?:{form})(?!\w)")
    for form in (
        r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)",
        r"(?P<day>\d\d?)[./](?P<month>\d\d?)[./](?P<year>20\d\d)",
        rf"{DAY}\.? (?:of |de )?(?P<name>{MONTH})(?! (?:be|feel|seem|look|not)\b){YEAR}",
        rf"(?P<name>{MONTH})\.? (?:the )?{DAY}{NO_QUANTITY}{YEAR}",
        r"(?P<day>\d\d?)\.(?P<month>\d\d)\.(?=[ ,)])",
        r"the (?P<day>[0-3]?\d)(?:st|nd|rd|th)(?! (?:rep|inter|week|run|sess|km|mile|lap|set|day))",
    )
)
DAYS_AWAY = re.compile(r"\b(\d\d?) days (ago|from now)\b")
AFTER_A_WEEKDAY = re.compile(rf" (?:{DAY}{NO_QUANTITY}|(?P<first>\d\d?)/(?P<second>\d\d?)(?![\w/]))")
NAMED = re.compile(rf"(?<!\w)(?:(?P<nearby>{NEARBY_DAY})|(?P<weekday>{WEEKDAY}))(?!\w)")


@dataclass(frozen=True, slots=True)
class Day:
    """A weekday's name, or the dates that some words may mean."""

    start: int
    end: int
    dates: tuple[date, ...] = ()
    weekday: int | None = None
    is_relative: bool = False

    @property
    def weekdays(self) -> set[int]:
        return {day.weekday() for day in self.dates} if self.weekday is None else {self.weekday}

    def may_be(self, other: "Day") -> bool:
        if self.dates and other.dates:
            return not set(self.dates).isdisjoint(other.dates)
        return not self.weekdays.isdisjoint(other.weekdays)


@lru_cache(maxsize=LINES_KEPT)
def days_in(text: str, today: date) -> tuple[Day, ...]:
    """In the order written. `Tuesday 12 January` is two: a weekday and a date."""
    days: list[Day] = []
    for day in _candidates(text, today):
        if all(day.end <= other.start or day.start >= other.end for other in days):
            days.append(day)
    return tuple(sorted(days, key=lambda day: day.start))


def _candidates(text: str, today: date) -> Iterator[Day]:
    if DIGIT.search(text):
        yield from _dates_in(text, today)
    for found in NAMED.finditer(text):
        if found["nearby"]:
            yield Day(*found.span(), (today + timedelta(days_ahead(found)),), is_relative=True)
            continue
        yield Day(*found.span(), weekday=position_of(found[0], WEEKDAYS))
        if number := AFTER_A_WEEKDAY.match(text, found.end()):
            yield Day(number.start() + 1, number.end(), _dates_meant(number, today))


def _dates_in(text: str, today: date) -> Iterator[Day]:
    for form in FORMS:
        for found in form.finditer(text):
            yield Day(*found.span(), _dates_meant(found, today))
    for found in DAYS_AWAY.finditer(text):
        ahead = -int(found[1]) if found[2] == "ago" else int(found[1])
        yield Day(*found.span(), (today + timedelta(ahead),), is_relative=True)


def _dates_meant(found: re.Match[str], today: date) -> tuple[date, ...]:
    parts = {name: part for name, part in found.groupdict().items() if part}
    years = [int(parts["year"])] if "year" in parts else [today.year - 1, today.year, today.year + 1]
    if "name" in parts:
        pairs = [(position_of(parts["name"], MONTHS) + 1, int(parts["day"]))]
    elif "first" in parts or "/" in found[0]:
        first, second = map(int, found[0].split("/")[:2])
        pairs = [(first, second), (second, first)]
    elif "month" in parts:
        pairs = [(int(parts["month"]), int(parts["day"]))]
    else:
        every_month = [(month, int(parts["day"])) for month in range(1, 13)]
        return _likely(_real(years, every_month), today, NEAR_WITHOUT_MONTH)
    return tuple(day for pair in pairs for day in _likely(_real(years, [pair]), today, NEAR_WITHOUT_YEAR))


def _real(years: list[int], pairs: list[tuple[int, int]]) -> list[date]:
    dates = []
    for year in years:
        for month, day in pairs:
            with suppress(ValueError):
                dates.append(date(year, month, day))
    return dates


def _likely(dates: list[date], today: date, near: timedelta) -> tuple[date, ...]:
    close = [day for day in dates if abs(day - today) <= near]
    past, coming = [day for day in dates if day < today], [day for day in dates if day >= today]
    return tuple(close or past[-1:] + coming[:1])
