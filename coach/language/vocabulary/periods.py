"""Stretches of the past as people name them, each with the one that comes before it."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from coach.language.vocabulary.date_ranges import find_date_range
from coach.language.vocabulary.dates import MONTH, PERIOD, find_date, month_number
from coach.language.vocabulary.found import without
from coach.language.vocabulary.numbers import NUMBER_WORDS
from coach.records.base import CoachError
from coach.records.calendar import EARLIEST_DAY, ONE_DAY, monday_of
from coach.records.progress import Period

EXAMPLES = "this week, last month, 6 weeks, March 2025, 2025, 1 May to 14 June, or all"
_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "quarter": 3, "year": 12, "season": 12}
_UNIT = "|".join([*_DAYS, *_MONTHS])
_COUNT = rf"[1-9]\d{{0,3}}|an?|{'|'.join(word for word, value in NUMBER_WORDS.items() if value)}"
_YEAR = r"(?:19|20)\d\d"
_FILLER = re.compile(r"\b(?:the|my|in|of|for|during|over|so far|to date)\b|[?!,]")
_ALL = ("all", "all time", "all-time", "ever", "everything", "always", "lifetime")


@dataclass(frozen=True)
class NamedPeriod:
    """A calendar period keeps its days that are still to come."""

    period: Period
    before: Period


def read_period(text: str, today: date, earliest: date) -> NamedPeriod:
    """The period that the words name, and the one before it. `earliest` is where `all` begins."""
    words = " ".join(_FILLER.sub(" ", text.lower().replace("_", " ")).split())
    words = {"ytd": "this year", "week before last": "2 weeks ago"}.get(words, words)
    try:
        named = _span(earliest, today) if words in _ALL else _named(words, today) or _dated(words, today)
    except (ValueError, OverflowError):
        named = None
    if named is None or named.period.first < EARLIEST_DAY:
        raise CoachError(f"I cannot tell which days that means. Try {EXAMPLES}.")
    return named


def _named(words: str, today: date) -> NamedPeriod | None:
    if match := re.fullmatch(rf"(?:(this|current|last|previous) )?({_UNIT})", words):
        if match[2] != "fortnight":
            return _calendar(match[2], today, back=int(match[1] in ("last", "previous")))
        return _rolling(1, "fortnight", today)
    if match := re.fullmatch(rf"({_COUNT}) ({_UNIT})s? ago", words):
        return _calendar(match[2], today, back=_count(match[1]))
    if match := re.fullmatch(rf"(?:(last|past|recent|previous) )?({_COUNT})? ?({_UNIT}|[dwmy])s?", words):
        unit = next(name for name in (*_DAYS, *_MONTHS) if name.startswith(match[3]))
        recent = _rolling(_count(match[2] or "1"), unit, today)
        return _span(recent.before.first, recent.before.last) if match[1] == "previous" else recent
    if re.fullmatch(_YEAR, words):
        return _calendar("year", date(int(words), 1, 1))
    if match := re.fullmatch(rf"({_YEAR})-(\d\d)", words):
        return _calendar("month", date(int(match[1]), int(match[2]), 1))
    if match := re.fullmatch(rf"q([1-4])(?: ({_YEAR}))?", words):
        return _calendar("quarter", _month_start(3 * int(match[1]) - 2, match[2], today))
    if match := re.fullmatch(rf"(?:last |this )?({MONTH})(?: ({_YEAR}|last year|this year))?", words):
        return _calendar("month", _month_start(month_number(match[1]), match[2], today))
    return None


def _dated(words: str, today: date) -> NamedPeriod | None:
    if words.startswith("since "):
        start = _days_of(words.removeprefix("since "), today)
        return _span(start.first, today) if start else None
    ends = re.split(r" (?:to|until|through|-) ", words.removeprefix("from "))
    if len(ends) == 2 and (end := _days_of(ends[1], today)):
        # `1 March to 10 May 2025` starts in the March before that May.
        start = _days_of(ends[0], end.last if re.search(MONTH, ends[0]) else today)
        if start:
            return _span(start.first, end.last)
    found = find_date_range(words, today, "past")
    # Words left over could change the meaning, and a length such as `1.5 weeks` would count forwards.
    if (
        found is None
        or without(words, found).strip() not in ("", "from", "between")
        or re.search(rf"\b{PERIOD}", words)
    ):
        return None
    return _span(found.value.first, found.value.last)


def _days_of(words: str, today: date) -> Period | None:
    """One end of a span: a named period, or a single day."""
    if named := _named(words, today):
        return named.period
    words = "today" if words == "now" else words
    day = find_date(words, today, "past")
    is_all = day and not any(map(str.isalnum, without(words, day)))
    return Period(first=day.value, last=day.value) if day and is_all else None


def _calendar(unit: str, day: date, back: int = 0) -> NamedPeriod:
    """The calendar unit that holds `day`, or one that is `back` units earlier."""

    def start(steps: int) -> date:
        if unit in _DAYS:
            return (day if unit == "day" else monday_of(day)) - timedelta(days=steps * _DAYS[unit])
        size = _MONTHS[unit]
        return months_before(date(day.year, (day.month - 1) // size * size + 1, 1), steps * size)

    before, this = (Period(first=start(n), last=start(n - 1) - ONE_DAY) for n in (back + 1, back))
    return NamedPeriod(this, before)


def _rolling(count: int, unit: str, today: date) -> NamedPeriod:
    if unit in _DAYS:
        return _span(today - timedelta(days=count * _DAYS[unit] - 1), today)
    middle, start = (months_before(today, times * count * _MONTHS[unit]) for times in (1, 2))
    return NamedPeriod(Period(first=middle + ONE_DAY, last=today), Period(first=start + ONE_DAY, last=middle))


def _span(first: date, last: date) -> NamedPeriod:
    if last < first:
        raise CoachError("That period ends before it starts. Give the first day, then the last.")
    period = Period(first=first, last=last)
    return NamedPeriod(period, Period(first=first - timedelta(days=period.days), last=first - ONE_DAY))


def months_before(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 - months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _month_start(month: int, year: str | None, today: date) -> date:
    """With no year, the latest such month that has begun."""
    years = {None: today.year - (month > today.month), "this year": today.year, "last year": today.year - 1}
    return date(years.get(year) or int(year or 0), month, 1)


def _count(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS.get(word, 1)
