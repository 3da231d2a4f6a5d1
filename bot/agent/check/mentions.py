"""Reads each figure with what the words around it say: which day or week, done or planned, which zone.

Replies and evidence are read by the same rules.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.agent.check.days import Day, days_in
from bot.agent.check.figures import Figure, figures_in
from bot.agent.check.wording import words
from coach.records.calendar import monday_of
from coach.records.units import Units

SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\d\.(?= (?:jan|feb|mar|apr|mai|ju|aug|sep|okt|nov|dez)))\s")
CLAUSE_END = re.compile(
    r";| — |, (?=(?:the|your|you|it|which|that|down|up|just|not)\b)"
    r"| (?=(?:and|but|so|because|since|then|while|whereas|after|before|than|vs|versus|against|compared|ahead"
    r"|following|until|und|aber|et|mais|y|pero)\b)"
)
PERIOD = words(
    r"week(?:ly|s|'s)?|month(?:ly|s|'s)?|years?|\d+[ -]days?|total\w*|altogether|overall|mileage|volume"
    r"|woche\w*|monat\w*|insgesamt|semaine|mois|semanal?|mes|settimana|vecka\w*|недел\w+"
)
TOTAL = words(r"total\w*|altogether|adds? up|mileage|volume|weekly|insgesamt")
ONE_SESSION = words(
    r"(?:a|an|the|your|that|one|\w+'s|min|minute|km|mile|last|latest|next|each|per) (?:\w+ )?"
    r"(?:run|ride|session|workout|effort|jog)|long(?:est)? (?:run|ride|one)|longest|fartlek|tempo|threshold"
    r"|intervals|strides|reps|race|marathon|half|climbing|\d+ x|lauf|sortie|tirada"
)
WEEKS = {
    -1: words(r"(?:last|previous) week|letzte\w? woche|semaine derniere|semana pasada"),
    0: words(r"this week|diese\w? woche|cette semaine|esta semana"),
    1: words(r"next week|nachste\w? woche|semaine prochaine|proxima semana"),
}


@dataclass(frozen=True)
class Topic:
    days: tuple[Day, ...] = ()
    is_total: bool = False
    weeks: frozenset[date] = frozenset()
    """The Mondays of the weeks that are named."""


@dataclass(frozen=True)
class Mention:
    figure: Figure
    topic: Topic
    sentence: str
    before: str
    after: str
    """`before` and `after` are the rest of the figure's clause."""

    @property
    def clause(self) -> str:
        return self.before + self.figure.text + self.after


def mentions_in(lines: list[str], today: date, units: Units) -> Iterator[Mention]:
    """A line that names no day or week is about what its heading names."""
    heading = Topic()
    for index, line in enumerate(lines):
        days = days_in(line, today)
        figures = list(figures_in(line, days, units))
        for figure in figures:
            mention = _mention(line, figure, days, today)
            yield replace(mention, topic=_under(heading, mention.topic))
        opens_a_block = index == 0 or not lines[index - 1]
        if line.endswith(":") or (line and opens_a_block and not line.endswith((".", "!", "?"))):
            topic = _topic(line, days, today)
            heading = topic if topic != Topic() or not figures else heading
        elif line.endswith((".", "!", "?")) and opens_a_block and not figures:
            heading = Topic()


def _under(heading: Topic, own: Topic) -> Topic:
    if own.days:
        return own
    if own.is_total:
        return replace(own, weeks=own.weeks or heading.weeks)
    return heading


def _mention(line: str, figure: Figure, days: list[Day], today: date) -> Mention:
    first, last = _stretch(SENTENCE_END, line, figure, 0, len(line))
    start, end = _stretch(CLAUSE_END, line, figure, first, last)
    named = [day for day in days if start <= day.start < end]
    label = re.match(r"[^:]{1,30}: ", line[first:last])
    if label and not named and not any(first + label.end() <= day.start < start for day in days):
        named = [day for day in days if first <= day.start < first + label.end()]
    topic = _topic(line[start:end], named, today)
    if topic.is_total and ONE_SESSION.search(line, start, end) and not TOTAL.search(line, start, end):
        topic = Topic(weeks=topic.weeks)
    return Mention(figure, topic, line[first:last], line[start : figure.start], line[figure.end : end])


def _stretch(boundary: re.Pattern[str], line: str, figure: Figure, start: int, end: int) -> tuple[int, int]:
    for found in boundary.finditer(line, start, end):
        if found.end() <= figure.start:
            start = found.end()
        elif found.start() >= figure.end:
            return start, found.start()
    return start, end


def _topic(text: str, days: list[Day], today: date) -> Topic:
    dated = [day for day in days if day.dates]
    if dated and re.search(r"\bweek (?:of|from|starting|beginning)\b", text):
        return Topic(is_total=True, weeks=frozenset(monday_of(day) for day in dated[0].dates))
    weeks = frozenset(monday_of(today) + timedelta(weeks=n) for n, name in WEEKS.items() if name.search(text))
    is_total = bool(PERIOD.search(re.sub(r"week \d+ of \d+", "", text)))
    if days and not (is_total and re.search(r"\d\d?(?: \w+)? (?:to|-) |including|so far|through", text)):
        named_by_date = {day.start for day in dated}
        return Topic(tuple(day for day in days if day.dates or day.end + 1 not in named_by_date))
    return Topic(is_total=is_total, weeks=weeks)
