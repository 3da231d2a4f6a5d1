"""Reads each figure with its clause, and the day or period that the clause is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from bot.agent.check.days import Day, days_in
from bot.agent.check.figures import Figure, figures_in
from bot.agent.check.patterns import either, words
from bot.agent.check.topics import (
    NO_TOPIC,
    Topic,
    day_carried_on,
    days_of_label,
    is_of_one_session,
    topic_of,
    under_heading,
)
from bot.agent.check.wording import DIGIT, LINES_KEPT
from coach.records.units import Units

SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\d\.(?= (?:jan|feb|mar|apr|mai|ju|aug|sep|okt|nov|dez)))\s")
AFTER_A_COMMA = r"(?:the|your|you|it|which|that|down|up|just|not|with one|(?:this|last|next) week)"
CONJUNCTION = either(r"""
    and|but|so|because|since|then|while|whereas|after|before|following|until|ahead
    than|vs|versus|against|compared|(?:under|over|from|on) last
    und|aber|et|mais|y|pero
""")
CLAUSE_END = re.compile(
    either(rf"""
        ;| — | · (?=longest|plus)|, (?={AFTER_A_COMMA}\b)| (?={CONJUNCTION}\b)
        :(?:(?<=than last week:)|(?<=than last month:))
    """)
)
ENTRY = re.compile(r"^[^.]{0,40}\S: ")
OF_THE_WEEK_BEFORE = re.compile(r" (?:the|in the) (?:7 |week )\w* ?$")
DONE = words(r"""
    ran|rode|did|done|was|were|covered|logged|completed|finished|nailed|managed|clocked|took|spent|so far|✓
    averaged|averaging|(?<!to )average|avg|held|drifted|reached|peaked|came in|rated|slept|burn(?:ed|t)
    you (?:[a-z]+(?<!e)ed|kept|sat|went|hit|got)|grown|grew|your (?:best|highest|fastest)(?![ -](?:case|bet))
    you(?:'ve| have)(?: already| only)? (?:run|ridden|put in)
""")


@dataclass(frozen=True, slots=True)
class Mention:
    figure: Figure
    topic: Topic
    sentence: str
    before: str
    after: str
    """`before` and `after` are the rest of the figure's clause."""
    heading: Topic
    earlier: str
    """The sentences before it on its line."""

    @property
    def clause(self) -> str:
        return self.before + self.figure.text + self.after

    @property
    def lead(self) -> str:
        """The sentence up to the figure."""
        return self.sentence[: self.sentence.find(self.clause)] + self.before


@dataclass(frozen=True)
class Known:
    """The figures that a claim may rest on."""

    today: date
    facts: list[Mention]
    said: list[Mention]
    in_the_reply: list[Mention]


def mentions_in(lines: list[str], today: date, units: Units) -> Iterator[Mention]:
    """A line that names no day or week is about what its heading names."""
    heading = NO_TOPIC
    for index, line in enumerate(lines):
        opens_a_block = bool(line) and (index == 0 or not lines[index - 1])
        is_prose = line.endswith((".", "!", "?"))
        if opens_a_block and is_prose and not any(map(ENTRY.search, lines[index : index + 2])):
            heading = NO_TOPIC
        mentions = _mentions_under(heading, line, today, units)
        yield from mentions
        if line.endswith(":") or (opens_a_block and not is_prose and not ENTRY.search(line)):
            topic = topic_of(line, 0, len(line), days_in(line, today), today)
            heading = topic if topic != NO_TOPIC or not mentions else heading


def beside(one: Mention, mentions: list[Mention]) -> list[Mention]:
    """Those of its sentence, itself included."""
    return [mention for mention in mentions if mention.sentence == one.sentence]


def values_of(mentions: list[Mention], kind: str) -> set[float]:
    figures = [mention.figure for mention in mentions if mention.figure.kind == kind]
    readings = (reading for figure in figures for reading in figure.readings if reading.kind == kind)
    return {value for reading in readings for value in reading.values}


@lru_cache(maxsize=LINES_KEPT)
def _mentions_under(heading: Topic, line: str, today: date, units: Units) -> tuple[Mention, ...]:
    if not DIGIT.search(line):
        return ()
    days = days_in(line, today)
    return tuple(_mention(line, figure, days, heading, today) for figure in figures_in(line, days, units))


def _mention(line: str, figure: Figure, days: Sequence[Day], heading: Topic, today: date) -> Mention:
    first, last = _stretch(SENTENCE_END, line, figure, 0, len(line))
    start, end = _stretch(CLAUSE_END, line, figure, first, last)
    before, after = line[start : figure.start], line[figure.end : end]
    named = [day for day in days if start <= day.start < end] or days_of_label(line, days, first, start)
    topic = topic_of(line, start, end, tuple(named), today)
    if OF_THE_WEEK_BEFORE.match(after + " "):
        topic = Topic(is_total=True)
    if topic.is_total and is_of_one_session(line[start:end]):
        topic = NO_TOPIC
    elif topic == NO_TOPIC and (DONE.search(before) or DIGIT.match(line, first)):
        topic = day_carried_on(line, [day for day in days if day.end <= start], end, today)
    topic = under_heading(heading, topic, line)
    return Mention(figure, topic, line[first:last], before, after, heading, line[:first])


def _stretch(boundary: re.Pattern[str], line: str, figure: Figure, start: int, end: int) -> tuple[int, int]:
    for found in boundary.finditer(line, start, end):
        if found.end() <= figure.start:
            start = found.end()
        elif found.start() >= figure.end:
            return start, found.start()
    return start, end
