"""Single dates, relative to a given today."""

import calendar
import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Literal

from coach.language.vocabulary.found import Found, pattern
from coach.language.vocabulary.numbers import NUMBER, number_of
from coach.language.vocabulary.weekdays import WEEKDAY, weekday_named
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS, date_text, monday_of, month_name

Lean = Literal["past", "future"]
"""Which way `Tuesday` or `3 April` points when it is not today."""

MONTHS = tuple(map(month_name, range(1, 13)))
WHOLE_MONTH = f"(?:{'|'.join(MONTHS).lower()})"
MONTH = rf"(?:{WHOLE_MONTH}|{'|'.join(month[:3].lower() for month in MONTHS)}|sept)(?![a-z])"
DAY = r"(?<![\d:])(?<!\d[.,])\d\d?(?:st|nd|rd|th)?"
COUNT = rf"(?:{NUMBER}|\ba couple(?: of)?|\ban?\b)"
PERIOD = r"(?:day|week|wk|fortnight|month|year)s?\b"
YEAR = r"(?:,?\s*((?:19|20)\d\d)\b(?!\s*m\b))?"
NO_UNIT = r"(?![\d:]|[.,]\d|\s*(?:k|km|mi|miles?|m|mins?|minutes|h|hours?)\b)"
_ON = rf"(?:{WEEKDAY},?\s+)?(?:the\s+)?"
_DAYS_IN = {"d": 1, "w": 7, "f": 14, "m": 30.44, "y": 365.25}
_LONGEST_SPAN_DAYS = 36_500
_NEAR_DAYS = {
    r"(?:the )?day before yesterday": -2,
    r"(?:the )?day after tomorrow": 2,
    r"yesterday|yday|last night": -1,
    r"tomm?orr?ow|tmrw?": 1,
    r"today|tonight|this (?:morning|afternoon|evening|[ap]m)": 0,
}
_HOLIDAYS = {
    r"new year['’]?s? eve|nye": ("31", 12),
    r"new year['’]?s? day": ("1", 1),
    r"(?:christmas|xmas) eve": ("24", 12),
    r"(?:christmas|xmas) day": ("25", 12),
    r"boxing day": ("26", 12),
}

_WEEK = r"(next|last|this) week"
_NAMED_DAY = pattern(rf"(?:\b{_WEEK},? (?:on )?|\b(next|last|this)\s+)?({WEEKDAY})(?:\s+(?:of )?{_WEEK})?")
# `rpe 6/10` is an effort and `1/2 marathon` a distance.
_NO_FRACTION = r"(?<!rpe )(?<!rpe)(?<!effort )(?<!felt )(?<![\d/:.])(?!1/2\s*(?:mar|h|mi))"


class AmbiguousDateError(CoachError):
    """`03/04`. `options` are its two readings, and `typed` is the text to replace with one."""

    def __init__(self, typed: str, options: tuple[date, date]) -> None:
        first, second = map(date_text, options)
        super().__init__(f"Is {typed} {first} or {second}? Send it again with the month in words.")
        self.typed = typed
        self.options = options


def find_date(text: str, today: date, lean: Lean) -> Found[date] | None:
    """`yesterday`, `last Tuesday`, `in 12 weeks`, `3 April`, `Apr 3rd 2027`, `2027-04-03`, `3.4.`, `25/12`.

    Raises AmbiguousDateError for `03/04`, and CoachError for a day that does not exist.
    """
    for form, read in _FORMS:
        if match := pattern(form).search(text):
            return Found(read(match, today, lean), *match.span())
    for words, offset in _NEAR_DAYS.items():
        if match := pattern(rf"\b(?:{words})\b").search(text):
            return Found(today + timedelta(days=offset), *match.span())
    for words, (day, month) in _HOLIDAYS.items():
        if match := pattern(rf"\b(?:{words})\b").search(text):
            return Found(calendar_date(day, month, None, today, lean), *match.span())
    match = _NAMED_DAY.search(text)
    return Found(_named_day(match, today, lean), *match.span()) if match else None


def days_in(count: str, period: str) -> int:
    """The days in text that matched `COUNT` and `PERIOD`."""
    amount = 2 if "couple" in count.lower() else 1 if count.lower() in ("a", "an") else number_of(count)
    return min(round(amount * _DAYS_IN[period[0].lower()]), _LONGEST_SPAN_DAYS)


def month_number(word: str) -> int:
    return next(number for number, month in enumerate(MONTHS, 1) if pattern(month[:3]).match(word))


def calendar_date(day: str, month: int, year: str | None, today: date, lean: Lean) -> date:
    """With no year, the nearest such day in the direction of `lean`."""
    number = int(re.sub(r"\D", "", day))
    step = 1 if lean == "future" else -1
    years = (
        [int(year) + (2000 if len(year) == 2 else 0)]
        if year
        else range(today.year, today.year + 9 * step, step)
    )
    for candidate in years:
        if 1 <= month <= 12 and 1 <= number <= calendar.monthrange(candidate, month)[1]:
            found = date(candidate, month, number)
            if year or (found - today).days * step >= 0:
                return found
    named = f"{number} {month_name(month)} {year or ''}".strip() if 1 <= month <= 12 else f"month {month}"
    raise CoachError(f"There is no {named}. Check the date and send it again.")


def _year_first(match: re.Match[str], today: date, lean: Lean) -> date:
    return calendar_date(match[3], int(match[2]), match[1], today, lean)


def _day_first(match: re.Match[str], today: date, lean: Lean) -> date:
    month = int(match[2]) if match[2].isdigit() else month_number(match[2])
    return calendar_date(match[1], month, match[3], today, lean)


def _month_first(match: re.Match[str], today: date, lean: Lean) -> date:
    return calendar_date(match[2], month_number(match[1]), match[3], today, lean)


def _either_first(match: re.Match[str], today: date, lean: Lean) -> date:
    first, second = int(match[1]), int(match[2])
    if first > 12 or first == second:
        return calendar_date(match[1], second, match[3], today, lean)
    month_first = calendar_date(match[2], first, match[3], today, lean)
    if second > 12:
        return month_first
    raise AmbiguousDateError(match[0], (calendar_date(match[1], second, match[3], today, lean), month_first))


def _ago(match: re.Match[str], today: date, lean: Lean) -> date:
    return today - timedelta(days=days_in(match[1], match[2]))


def _ahead(match: re.Match[str], today: date, lean: Lean) -> date:
    return today + timedelta(days=days_in(match[1], match[2]))


def _day_of_month(match: re.Match[str], today: date, lean: Lean) -> date:
    step = 1 if lean == "future" else -1
    days = (today + timedelta(days=offset * step) for offset in range(62))
    return next(day for day in days if day.day == int(match[1]))


def _named_day(match: re.Match[str], today: date, lean: Lean) -> date:
    index = WEEKDAYS.index(weekday_named(match[3]))
    if week := (match[1] or match[4] or "").lower():
        return monday_of(today) + timedelta(days=index, weeks={"next": 1, "this": 0}.get(week, -1))
    ahead, behind = (index - today.weekday()) % 7, (today.weekday() - index) % 7
    offsets = {"next": ahead or 7, "last": -(behind or 7), "future": ahead, "past": -behind}
    return today + timedelta(days=offsets.get((match[2] or "").lower(), offsets[lean]))


# Compiled on first use, so a command that reads no date does not wait for them.
_FORMS: tuple[tuple[str, Callable[[re.Match[str], date, Lean], date]], ...] = (
    (r"\b((?:19|20)\d\d)[-/.](\d\d?)[-/.](\d\d?)(?!\d)", _year_first),
    (rf"{_ON}({DAY})(?:\.|\s+of)?[\s-]*({MONTH})(?!\s+\d\d?\b{NO_UNIT})-?{YEAR}", _day_first),
    (rf"{_ON}\b({MONTH})\.?\s*(?:the\s+)?({DAY})\b{NO_UNIT}{YEAR}", _month_first),
    (rf"{_ON}({DAY})(?:\.|\s+of)?\s*({MONTH}){YEAR}", _day_first),
    (r"(?<![\d.:])([0-3]?\d)\.(0?[1-9]|1[0-2])\.((?:19|20)\d\d|[23]\d)?(?!\d)", _day_first),
    (rf"{_NO_FRACTION}(\d\d?)/(\d\d?)(?:/((?:19|20)?\d\d))?(?![\d/]){NO_UNIT}", _either_first),
    (r"\b(\d\d?)-(\d\d?)-((?:19|20)\d\d)\b", _either_first),
    (rf"({COUNT})\s*({PERIOD})\s+(?:ago|back)\b", _ago),
    (rf"(?:\bin\s+)?({COUNT})\s*({PERIOD})'?\s+(?:from (?:now|today)|away|out|time)\b", _ahead),
    (rf"\b(?:in|within)\s+(?:about\s+)?({COUNT})\s*({PERIOD})", _ahead),
    (rf"(?:{WEEKDAY}\s+(?:the\s+)?|\bthe\s+)([1-9]|[12]\d|3[01])(?:st|nd|rd|th)\b", _day_of_month),
)
