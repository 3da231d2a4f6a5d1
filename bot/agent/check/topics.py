"""Which day, week or month a clause is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache

from bot.agent.check.days import Day
from bot.agent.check.patterns import words
from bot.agent.check.periods import Period, periods_dated, periods_named

DAY_ENTRY = re.compile(r"[a-z]{3} \d\d?(?: \(today\))?: ")
LINE_LABEL = re.compile(r"[^:]{1,30}: ")
COUNTS_THE_DAY_IN = re.compile(r"including|so far|through|as of|\b(?:to|with) \w+day")
PERIOD = words(r"""
    week(?:ly|s|'s)?(?! \d+ of \d)|month(?:ly|s|'s)?|(?:this|last|a|per) year|\d+[ -]days?
    total\w*|altogether|adds? up|overall|mileage|volume
    woche\w*|monat\w*|insgesamt|semaine|mois|semanal?|mes|settimana|vecka\w*|недел\w+
""")
TOTAL = words(
    r"total\w*|altogether|adds? up|mileage|volume|weekly|insgesamt|\d+ (?:sessions|runs|rides)|1 session"
)
ONE = r"(?:an?|the|your|that|one|\w+'s|min|minute|km|mile|last|latest|next|each|per)"
ONE_SESSION = words(rf"""
    {ONE} (?:\w+ )?(?:run|ride|jog|session|workout|effort)
    long(?:est)? (?:run|ride|one)|longest|fartlek|tempo|threshold|intervals|strides|reps|\d+ x
    race|marathon|half|climbing|lauf|sortie|tirada
""")
ANOTHER_TIME = words(r"usual\w*|before|ago|earlier|best|pb|race|recent\w*|last|other|than|'ve|have|has|been")


@dataclass(frozen=True, slots=True)
class Topic:
    days: tuple[Day, ...] = ()
    is_total: bool = False
    periods: frozenset[Period] = frozenset()
    is_past: bool = False

    @property
    def dates(self) -> list[date]:
        return [one for day in self.days for one in day.dates]

    def is_on(self, days: Sequence[Day]) -> bool:
        return any(day.may_be(own) for day in days for own in self.days)


NO_TOPIC = Topic()


@lru_cache
def topic_of(line: str, start: int, end: int, days: tuple[Day, ...], today: date) -> Topic:
    """Of that stretch of the line, which names those days. Kept, because a clause's figures share it."""
    text, spanned = line[start:end], periods_dated(line, start, days)
    if spanned is not None:
        return Topic(is_total=True, periods=spanned)
    periods = periods_named(text, today)
    is_total = bool(periods or PERIOD.search(text))
    if days and not (is_total and COUNTS_THE_DAY_IN.search(text)):
        dates_start = {day.start for day in days if day.dates}
        named = tuple(day for day in days if day.dates or day.end + 1 not in dates_start)
        return Topic(named, is_past=all(day.dates and max(day.dates) < today for day in named))
    return Topic(is_total=is_total, periods=periods)


def is_of_one_session(clause: str) -> bool:
    """`This week's long run is 14 km` names a week, and gives no total."""
    return bool(ONE_SESSION.search(clause)) and not TOTAL.search(clause)


def days_of_label(line: str, days: Sequence[Day], sentence_start: int, clause_start: int) -> list[Day]:
    """`Friday: ...` names the day of each clause that follows, until one names another."""
    label = LINE_LABEL.match(line, sentence_start)
    if not label or any(label.end() <= day.start < clause_start for day in days):
        return []
    return [day for day in days if sentence_start <= day.start < label.end()]


def day_carried_on(line: str, earlier: list[Day], end: int, today: date) -> Topic:
    """In `Yesterday went well. You held 5:42/km`, the pace is yesterday's."""
    if not earlier or any(one >= today for one in earlier[-1].dates):
        return NO_TOPIC
    since = line[earlier[-1].end : end]
    if ANOTHER_TIME.search(since) or PERIOD.search(since):
        return NO_TOPIC
    return Topic((earlier[-1],), is_past=bool(earlier[-1].dates))


def under_heading(heading: Topic, own: Topic, line: str) -> Topic:
    if own.days:
        return _dated_by(heading, own) if DAY_ENTRY.match(line) else own
    if own.is_total:
        return replace(own, periods=own.periods or heading.periods)
    return heading


def _dated_by(heading: Topic, own: Topic) -> Topic:
    """On a week's card, `Wed 30` is that week's Wednesday and no other."""
    mondays = [period.which for period in heading.periods if isinstance(period.which, date)]
    weekday = own.days[0].weekday
    if len(mondays) != 1 or weekday is None:
        return own
    return replace(own, days=(replace(own.days[0], dates=(mondays[0] + timedelta(weekday),)),))
