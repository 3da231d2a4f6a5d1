"""Finds the weeks and months that a total is said to be of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from bot.agent.check.day_names import MONTH, MONTHS, position_of
from bot.agent.check.days import Day
from bot.agent.check.patterns import words
from coach.records.calendar import monday_of

WEEKS = {
    -1: words(r"(?:last|previous) week|letzte\w? woche|semaine derniere|semana pasada|settimana scorsa"),
    0: words(r"this week|diese\w? woche|cette semaine|esta semana|questa settimana"),
    1: words(r"next week|nachste\w? woche|semaine prochaine|proxima semana|prossima settimana"),
}
MONTHS_AWAY = {-1: words(r"(?:last|previous) month"), 0: words(r"this month")}
A_WHOLE_MONTH = re.compile(rf"(?:^|\b(?:in|for|of|im|en|on|than|with) )({MONTH})(?: 20\d\d|\b(?! \d))")
SEVEN_DAYS = words(r"(?:last|past) 7 days|(?:the last|past) week|7-day")
TO = re.compile(r" (?:to|-) (?:\w+ )?")
DAY_OF_MONTH_TO = re.compile(r"\b(\d\d?) ?(?:to|-) ?$")


@dataclass(frozen=True)
class Period:
    """A week by its Monday, a month by its number, or the last seven days."""

    length: Literal["week", "month", "7 days"]
    which: date | int | None = None


def week_of(day: date) -> Period:
    return Period("week", monday_of(day))


def current_periods(today: date) -> set[Period]:
    return {week_of(today), Period("month", today.month)}


def periods_named(text: str, today: date) -> frozenset[Period]:
    found = {week_of(today + timedelta(weeks=away)) for away, name in WEEKS.items() if name.search(text)}
    months = [(today.month + away - 1) % 12 for away, name in MONTHS_AWAY.items() if name.search(text)]
    months += [position_of(name, MONTHS) for name in A_WHOLE_MONTH.findall(text)]
    found |= {Period("month", month + 1) for month in months}
    return frozenset(found | ({Period("7 days")} if SEVEN_DAYS.search(text) else set()))


def periods_dated(line: str, start: int, days: Sequence[Day]) -> frozenset[Period] | None:
    """For `week of 4 January` and `1 to 31 Dec`. None when the days are not the ends of a period."""
    dated = [day for day in days if day.dates and not day.is_relative]
    if not dated:
        return None
    if re.search(r"\bweek (?:of|from|starting|beginning) \w* ?$", line[start : dated[0].start]):
        return frozenset(map(week_of, dated[0].dates))
    first, last = dated[0].dates[0], dated[-1].dates[0]
    if opening := DAY_OF_MONTH_TO.search(line, start, dated[0].start):
        first = last - timedelta(days=last.day - int(opening[1]))
    elif not TO.fullmatch(line[dated[0].end : dated[-1].start]) or re.search(r"mov|swap|shift", line):
        return None
    found = {week_of(first)} if first == monday_of(last) else set()
    if first == last.replace(day=1):
        found.add(Period("month", first.month))
    return frozenset(found)
