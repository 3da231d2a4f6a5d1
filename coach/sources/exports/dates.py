"""Dates and times as exports and spreadsheets write them, in many languages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo

from coach.records.base import UnreadableFileError
from coach.records.calendar import MIDDAY
from coach.records.text import plain
from coach.sources.exports.cells import shown
from coach.sources.exports.listing import RowError

# How each month's name begins in English, German, French, Spanish, Italian, Portuguese, Dutch,
# Danish, Norwegian, Swedish and Russian.
MONTH_STEMS = (
    "jan ene gen янв", "feb fev фев", "mar mrz mrt maa мар", "apr avr abr апр",
    "may mai mag mei maj мая маи", "jun juin giu июн", "jul juil lug июл", "aug aou ago авг",
    "sep set сен", "oct okt ott out окт", "nov ноя", "dec dez dic des дек",
)  # fmt: skip
YEARS = range(1970, 2100)
SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
LONGEST_DATE = 80

_TIME = re.compile(
    r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?\s?m\b\.?)?"
    r"\s*(?:z\b|utc|gmt)?(?:([-+])([01]\d):?([0-5]\d))?"
)
_DOTTED_TIME = re.compile(r"(?<=\s)(\d\d?)\.(\d\d)\.(\d\d)$")
_YEAR_LAST = re.compile(r"(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)\b")
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")


@dataclass(frozen=True)
class Moment:
    start: datetime
    has_time: bool


def month_comes_first(cells: Iterable[str], *, english: bool) -> bool:
    """Whether `3/4/2026` is in March. One date that can be read only one way settles the whole column."""
    dates = [(int(m[1]), int(m[2]), cell) for cell in cells if (m := _YEAR_LAST.match(cell))]
    day_first = any(first > 12 for first, _, _ in dates)
    month_first = any(second > 12 for _, second, _ in dates)
    doubtful = [cell for first, second, cell in dates if first != second and max(first, second) <= 12]
    if day_first != month_first:
        return month_first
    if doubtful and (english or month_first):
        raise UnreadableFileError(
            f"The date {shown(doubtful[0])} could have the day or the month first. "
            "Send the export as it was downloaded, or format its dates like 2026-04-03 15:24:49."
        )
    return False


def moment(cell: str, zone: tzinfo, *, month_first: bool = False) -> Moment:
    """The date and time in a cell.

    `zone` applies unless the cell has its own offset. A date alone is placed at noon.
    """
    try:
        found = _parse(plain(cell[:LONGEST_DATE]), zone, month_first)
    except (ValueError, OverflowError):
        found = None
    if found is None or found.start.year not in YEARS:
        raise RowError(f"{shown(cell)} is not a date that I can read" if cell else "it has no date")
    return found


def _parse(text: str, zone: tzinfo, month_first: bool) -> Moment:
    if _SERIAL.fullmatch(text):
        if text.isdecimal():
            return Moment(datetime.combine(SPREADSHEET_DAY_ZERO + timedelta(int(text)), MIDDAY, zone), False)
        seconds = round(float(text.replace(",", ".")) * 86_400)
        return Moment(datetime.combine(SPREADSHEET_DAY_ZERO, time(), zone) + timedelta(seconds=seconds), True)
    clock = _TIME.search(text) or _TIME.search(text := _DOTTED_TIME.sub(r"\1:\2:\3", text))
    if clock is None:
        return Moment(datetime.combine(_day(text, month_first), MIDDAY, zone), has_time=False)
    rest = f"{text[: clock.start()]} {text[clock.end() :]}"
    hour = int(clock[1])
    half = clock[4] or (
        "p" if re.search("下午|午後", rest) else "a" if re.search("上午|午前", rest) else None
    )
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    if clock[5]:
        offset = timedelta(hours=int(clock[6]), minutes=int(clock[7]))
        zone = timezone(offset if clock[5] == "+" else -offset)
    of_day = time(hour, int(clock[2]), int(clock[3] or 0))
    return Moment(datetime.combine(_day(rest, month_first), of_day, zone), has_time=True)


def _day(text: str, month_first: bool) -> date:
    numbers = re.findall(r"\d+", text)
    months = [month for word in re.findall(r"[^\W\d]{3,}", text) if (month := _month(word))]
    if months and len(numbers) == 2:
        # The last, since a weekday before it may look like a month: "mardi", "martes".
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return date(_year(year), months[-1], int(day))
    first, second, third = numbers
    if len(first) == 4:
        return date(int(first), int(second), int(third))
    if month_first and _YEAR_LAST.match(text):
        first, second = second, first
    return date(_year(third), int(second), int(first))


def _month(word: str) -> int | None:
    return next((n for n, stems in enumerate(MONTH_STEMS, 1) if word.startswith(tuple(stems.split()))), None)


def _year(digits: str) -> int:
    if len(digits) != 2:
        return int(digits)
    return int(digits) + (2000 if int(digits) < 70 else 1900)
