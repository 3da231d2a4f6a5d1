"""Spans of days, relative to a given today."""

from datetime import date, timedelta
from itertools import islice

from coach.language.vocabulary.dates import (
    COUNT,
    DAY,
    MONTH,
    NO_UNIT,
    PERIOD,
    YEAR,
    Lean,
    calendar_date,
    days_in,
    find_date,
    month_number,
)
from coach.language.vocabulary.found import Found, pattern, without
from coach.records.base import CoachError
from coach.records.calendar import date_text, monday_of
from coach.records.profile import DateRange

_UNTIL = r"(?<!\s)(?:\s*(?:–|—|\.\.+|-)\s*|\s+(?:to|until|till?|through|thru|and)\s+)"
_DAYS_THEN_MONTH = pattern(rf"(?<![\d/-])({DAY})\.?{_UNTIL}(?:the\s+)?({DAY})(?:\.|\s+of)?\s*({MONTH}){YEAR}")
_MONTH_THEN_DAYS = pattern(rf"\b({MONTH})\.?\s*({DAY}){_UNTIL}({DAY})\b{NO_UNIT}(?!\s*{MONTH}){YEAR}")
_ORDINALS = pattern(
    rf"\b(?:the\s+)?([1-9]|[12]\d|3[01])(?:st|nd|rd|th)?{_UNTIL}"
    r"(?:the\s+)?([1-9]|[12]\d|3[01])(?:st|nd|rd|th)\b"
)
_SEPARATOR = pattern(_UNTIL)
_LENGTH = pattern(rf"(?:\b(?:for|the next|next)\s+)?({COUNT})\s*({PERIOD})(?!\s+(?:ago|from now))")
_OPEN_START = pattern(r"\b(?:until|till?|through|thru|up to)\s+")
_WHOLE_WEEK = pattern(r"\b(?:(next|last|this|the|all)\s+)?week(end)?\b")
# A span that ended longer ago than this, typed with no year, is next year's.
_RECENT = timedelta(days=31)
# Each one that is tried reads the whole text again.
_MOST_SEPARATORS = 12


def find_date_range(text: str, today: date, lean: Lean = "future") -> Found[DateRange] | None:
    """`10-14 Feb`, `Mon to Fri`, `until Sunday`, `next week`, `5 days from Monday`, or a single day."""
    found = _within_a_month(text, today, lean) or _two_dates(text, today, lean)
    found = found or _without_a_month(text, today, lean) or _open(text, today, lean)
    if found and found.value.last < found.value.first:
        first, last = date_text(found.value.first), date_text(found.value.last)
        raise CoachError(f"{last} comes before {first}. Give the first day, then the last.")
    return found


def _span(first: date, last: date, start: int, end: int) -> Found[DateRange]:
    return Found(DateRange(first=first, last=last), start, end)


def _within_a_month(text: str, today: date, lean: Lean) -> Found[DateRange] | None:
    if match := _MONTH_THEN_DAYS.search(text):
        month, first_day, last_day, year = match.groups()
    elif (match := _DAYS_THEN_MONTH.search(text)) and not pattern(rf"{MONTH}\s*$").search(
        text[: match.start()]
    ):
        first_day, last_day, month, year = match.groups()
    else:
        return None
    last = calendar_date(last_day, month_number(month), year, today, lean)
    first = find_date(f"the {first_day.rstrip('stndrhSTNDRH').lstrip('0')}th", last, "past")
    return _span(first.value, last, *match.span()) if first else None


def _without_a_month(text: str, today: date, lean: Lean) -> Found[DateRange] | None:
    """`25th-28th`."""
    match = None if pattern(rf"\b{MONTH}").search(text) else _ORDINALS.search(text)
    first = match and find_date(f"the {match[1]}th", today, lean)
    last = match and first and find_date(f"the {match[2]}th", first.value, "future")
    return _span(first.value, last.value, *match.span()) if match and first and last else None


def _two_dates(text: str, today: date, lean: Lean) -> Found[DateRange] | None:
    for separator in islice(_SEPARATOR.finditer(text), _MOST_SEPARATORS):
        before, after = text[: separator.start()], text[separator.end() :]
        if separator[0] == "-" and pattern(r"\d{4}(?:-\d\d?)?$").search(before) and not after[:4].isdigit():
            continue
        first = find_date(before, today, lean)
        if not first:
            continue
        start = _already_begun(before, after, today) if lean == "future" else None
        start = start or first.value
        anchor = start if pattern(rf"{MONTH}|\d[./]|\dth|\dst|\dnd|\drd").search(after) else None
        if last := _last_day(after, today, start, anchor):
            return _span(start, last.value, first.start, separator.end() + last.end)
    return None


def _already_begun(before: str, after: str, today: date) -> date | None:
    """`2 Jan to 10 Jan`, typed on the 4th, is this year's."""
    if not pattern(rf"{MONTH}|\d[./]\d").search(before):
        return None
    first = find_date(before, today, "past")
    if not first or today - first.value > _RECENT:
        return None
    last = find_date(after, first.value, "future")
    return first.value if last and last.value >= today else None


def _last_day(text: str, today: date, first: date, anchor: date | None) -> Found[date] | None:
    last = find_date(text, anchor or today, "future")
    if last and last.value < first and not pattern("today|tomorrow|yesterday").search(text):
        return find_date(text, first, "future")
    if last and anchor is None and pattern(r"^\s*(?!next)\w+\s*$").match(text) and first < today:
        near = pattern("today|tomorrow|yesterday").search(text)
        return last if near else find_date(text, first, "future")
    return last


def _open(text: str, today: date, lean: Lean) -> Found[DateRange] | None:
    day = find_date(text, today, lean)
    if day and (until := _OPEN_START.search(text[: day.start])):
        return _span(today, day.value, until.start(), day.end)
    rest = without(text, day)
    if length := _LENGTH.search(rest):
        first = day.value if day else today
        last = first + timedelta(days=max(days_in(length[1], length[2]) - 1, 0))
        start, end = length.span()
        return _span(first, last, min(start, day.start) if day else start, max(end, day.end) if day else end)
    if day:
        return _span(day.value, day.value, day.start, day.end)
    week = _WHOLE_WEEK.search(text)
    if not week or not (week[1] or week[2]):
        return None
    monday = monday_of(today) + timedelta(weeks={"next": 1, "last": -1}.get((week[1] or "").lower(), 0))
    first, last = monday + timedelta(days=5 if week[2] else 0), monday + timedelta(days=6)
    return _span(max(first, today) if lean == "future" and last >= today else first, last, *week.span())
