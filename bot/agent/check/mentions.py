"""Reads each figure with what the words around it say: which day or week, done or planned, which zone.

Replies and evidence are read by the same rules.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.agent.check.days import Day, days_in
from bot.agent.check.figures import Figure, figures_in
from bot.agent.check.periods import Period, periods_dated, periods_named
from bot.agent.check.wording import words
from coach.records.units import Units

SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\d\.(?= (?:jan|feb|mar|apr|mai|ju|aug|sep|okt|nov|dez)))\s")
CLAUSE_END = re.compile(
    r";| — |(?<=than last week):|(?<=than last month):| · (?=longest|plus)|, (?=(?:the|your|you|it|which"
    r"|that|down|up|just|not|(?:this|last"
    r"|next) week)\b)"
    r"| (?=(?:and|but|so|because|since|then|while|whereas|after|before|than|vs|versus|against|(?:under"
    r"|over|from|on) last|compared|ahead"
    r"|following|until|und|aber|et|mais|y|pero)\b)"
)
ENTRY = re.compile(r"^[^.]{0,40}\S: ")
DAY_ENTRY = re.compile(r"[a-z]{3} \d\d?(?: \(today\))?: ")
PERIOD = words(
    r"week(?:ly|s|'s)?|month(?:ly|s|'s)?|(?:this|last|a|per) year|\d+[ -]days?|total\w*|altogether"
    r"|adds? up|overall|mileage"
    r"|volume"
    r"|woche\w*|monat\w*|insgesamt|semaine|mois|semanal?|mes|settimana|vecka\w*|недел\w+"
)
TOTAL = words(
    r"total\w*|altogether|adds? up|mileage|volume|weekly|insgesamt|\d+ (?:sessions|runs|rides)|1 session"
)
ONE_SESSION = words(
    r"(?:a|an|the|your|that|one|\w+'s|min|minute|km|mile|last|latest|next|each|per) (?:\w+ )?"
    r"(?:run|ride|session|workout|effort|jog)|long(?:est)? (?:run|ride|one)|longest|fartlek|tempo|threshold"
    r"|intervals|strides|reps|race|marathon|half|climbing|\d+ x|lauf|sortie|tirada"
)


@dataclass(frozen=True)
class Topic:
    days: tuple[Day, ...] = ()
    is_total: bool = False
    periods: frozenset[Period] = frozenset()
    is_past: bool = False


@dataclass(frozen=True)
class Mention:
    figure: Figure
    topic: Topic
    sentence: str
    before: str
    after: str
    """`before` and `after` are the rest of the figure's clause."""
    heading: Topic = Topic()

    @property
    def clause(self) -> str:
        return self.before + self.figure.text + self.after

    @property
    def lead(self) -> str:
        """The sentence up to the figure."""
        return self.sentence[: self.sentence.find(self.clause)] + self.before


def mentions_in(lines: list[str], today: date, units: Units) -> Iterator[Mention]:
    """A line that names no day or week is about what its heading names."""
    heading = Topic()
    for index, line in enumerate(lines):
        days = days_in(line, today)
        figures = list(figures_in(line, days, units))
        opens_a_block = bool(line) and (index == 0 or not lines[index - 1])
        is_prose, is_an_entry = line.endswith((".", "!", "?")), ENTRY.search(line)
        if opens_a_block and is_prose and not any(map(ENTRY.search, lines[index : index + 2])):
            heading = Topic()
        for figure in figures:
            mention = _mention(line, figure, days, today)
            yield replace(
                mention, topic=_under(heading, mention.topic, bool(DAY_ENTRY.match(line))), heading=heading
            )
        if line.endswith(":") or (opens_a_block and not is_an_entry and not is_prose):
            topic = _topic(line, 0, len(line), days, today)
            heading = topic if topic != Topic() or not figures else heading


def values_of(mentions: list[Mention], kind: str) -> set[float]:
    figures = [mention.figure for mention in mentions if mention.figure.kind == kind]
    readings = (reading for figure in figures for reading in figure.readings if reading.kind == kind)
    return {value for reading in readings for value in reading.values}


def _under(heading: Topic, own: Topic, is_an_entry: bool) -> Topic:
    if own.days:
        return _dated_by(heading, own) if is_an_entry else own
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


def _mention(line: str, figure: Figure, days: list[Day], today: date) -> Mention:
    first, last = _stretch(SENTENCE_END, line, figure, 0, len(line))
    start, end = _stretch(CLAUSE_END, line, figure, first, last)
    named = [day for day in days if start <= day.start < end]
    label = re.match(r"[^:]{1,30}: ", line[first:last])
    if label and not named and not any(first + label.end() <= day.start < start for day in days):
        named = [day for day in days if first <= day.start < first + label.end()]
    topic = _topic(line, start, end, named, today)
    if re.match(r" (?:the|in the) (?:7 |week )\w* ?$", line[figure.end : end] + " "):
        topic = Topic(is_total=True)
    if topic.is_total and ONE_SESSION.search(line, start, end) and not TOTAL.search(line, start, end):
        topic = Topic()
    return Mention(figure, topic, line[first:last], line[start : figure.start], line[figure.end : end])


def _stretch(boundary: re.Pattern[str], line: str, figure: Figure, start: int, end: int) -> tuple[int, int]:
    for found in boundary.finditer(line, start, end):
        if found.end() <= figure.start:
            start = found.end()
        elif found.start() >= figure.end:
            return start, found.start()
    return start, end


def _topic(line: str, start: int, end: int, days: list[Day], today: date) -> Topic:
    text, spanned = line[start:end], periods_dated(line, start, days)
    if spanned is not None:
        return Topic(is_total=True, periods=spanned)
    periods = periods_named(text, today)
    is_total = bool(periods or PERIOD.search(re.sub(r"week \d+ of \d+", "", text)))
    if days and not (is_total and re.search(r"including|so far|through|as of|\b(?:to|with) \w+day", text)):
        dates_start = {day.start for day in days if day.dates}
        named = tuple(day for day in days if day.dates or day.end + 1 not in dates_start)
        return Topic(named, is_past=all(day.dates and max(day.dates) < today for day in named))
    return Topic(is_total=is_total, periods=periods)
