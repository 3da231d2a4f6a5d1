"""A weekday must fit its date, and a date in the athlete's past must come from the evidence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from bot.agent.check.days import Day, days_in
from bot.agent.check.evidence import Evidence
from bot.agent.check.patterns import either

ARTICLE = r"(?:(?:the|den|der|dem|le|el|il|dia|de) )?"
IS = either(r"""
    is|was|will be|falls|fell|lands|-|—|=
    ist|war|fallt|est|sera|tombe|c'est|es|cae|e|cai|valt|ar|to|это
""")
ON = r"(?:actually|indeed|also|on|auf|en|op)"
A = r"(?:a|an|the|ein|einen|der|un|una|um|uma|een|le|el|il)"
EQUALS = rf"(?:,? (?:which|that)|,)?(?:'s| {IS})(?: {ON})*(?: {A})? "
WEEKDAY_FIRST = re.compile(rf"(?: morning| evening| afternoon)?[.,]? \(?{ARTICLE}|{EQUALS}")
DATE_FIRST = re.compile(rf"(?:, | \()(?:(?:a|ein|un) )?|[,:] (?:that|it)(?:'s| is) a |{EQUALS}")
SIDE_BY_SIDE = re.compile(rf"\.?,? {ARTICLE}")
A_LIST_GOES_ON = re.compile(r"'s|,? (?:and|or) | (?:is|was|has|you)\b|:")
A_NEW_CLAUSE = re.compile(r", and (?:it|that|you|i|we)\b")
NOW_BEFORE = re.compile(r"(?:\b(?:happy|(?:hope|how's|how is) your)|^(?:since|as|because) it(?:'s| is)) $")
NOW_AFTER = re.compile(r"(?: morning| afternoon| evening)?(?: ?[^\w\s'(](?! ?\d)|$| today| is going)")
YOUR = re.compile(r"\byour?\b")
# A card dates a week by its first day, and a period by its ends.
A_WEEK = timedelta(days=7)


def wrong_weekdays(lines: list[str], evidence: Evidence) -> Iterator[str]:
    for line in lines:
        days = days_in(line, evidence.today)
        yield from _wrong_greetings(line, days, evidence.today)
        for pair in _said_to_be_the_same(line, days):
            first, second = (_as_on_record(day, evidence) for day in pair)
            words = line[first.start : second.end]
            if not first.weekdays or not second.weekdays:
                yield f'"{words}": there is no such date.'
            elif not first.may_be(second) and not _is_quoted(first, second, words, evidence):
                dated = first if first.dates else second
                true = min(dated.dates, key=lambda day: abs(day - evidence.today))
                yield f'"{words}" is wrong: {true.isoformat()} is a {true:%A}.'


def unfounded_dates(sentences: list[str], evidence: Evidence) -> Iterator[str]:
    for sentence in filter(YOUR.search, sentences):
        for day in days_in(sentence, evidence.today):
            if day.is_relative or not day.dates or max(day.dates) >= evidence.today:
                continue
            given = _dates_given([*evidence.lines, *evidence.lines_said], evidence.today)
            if not any(abs(known - meant) < A_WEEK for known in given for meant in day.dates):
                yield f'"{sentence[day.start : day.end]}": no such date is on record. Leave it out.'


def _wrong_greetings(line: str, days: Sequence[Day], today: date) -> Iterator[str]:
    """`Happy Friday` and `it's Friday` name today."""
    for day in days:
        is_now = NOW_BEFORE.search(line, 0, day.start) and NOW_AFTER.match(line, day.end)
        if is_now and day.weekday not in (None, today.weekday()):
            yield f'"{line[day.start : day.end]}" is wrong: today is {today:%A}.'


def _as_on_record(day: Day, evidence: Evidence) -> Day:
    """A date that may be of two years is of the year that the evidence gives it."""
    if len({one.year for one in day.dates}) <= 1:
        return day
    given = set(_dates_given(evidence.lines, evidence.today))
    return replace(day, dates=tuple(one for one in day.dates if one in given) or day.dates)


def _said_to_be_the_same(line: str, days: Sequence[Day]) -> Iterator[tuple[Day, Day]]:
    """In `Monday 4 January, Tuesday 5 January`, the first date is not said to be a Tuesday."""
    taken: set[Day] = set()
    for first, second in pairwise(days):
        between = line[first.end : second.start]
        if first.weekday is not None and second.weekday is None:
            link = second.is_relative and _is_linked(line, first, between)
            if link or (not second.is_relative and WEEKDAY_FIRST.fullmatch(between)):
                taken.add(second)
                yield first, second
        elif first.dates and first not in taken and (first.is_relative or second.weekday is not None):
            goes_on = A_LIST_GOES_ON.match(line, second.end) and not A_NEW_CLAUSE.match(line, second.end)
            is_list = between == ", " and (second.is_relative or goes_on)
            is_a_limit = line.endswith(("after ", "before ", "from ", "since "), 0, first.start)
            is_a_new_sentence = first.is_relative and between.startswith(".")
            if not (is_list or is_a_limit or is_a_new_sentence) and (
                DATE_FIRST.fullmatch(between) or SIDE_BY_SIDE.fullmatch(between)
            ):
                yield first, second


def _is_linked(line: str, weekday: Day, between: str) -> bool:
    """`Friday (tomorrow)`, `Friday is tomorrow` and `it's Friday tomorrow`."""
    is_announced = between == " " and line.endswith(("it's ", "it is "), 0, weekday.start)
    return is_announced or bool(re.fullmatch(rf" \(|{EQUALS}", between))


def _is_quoted(first: Day, second: Day, words: str, evidence: Evidence) -> bool:
    """With no month or year, `Sunday 11` may be a distant date that a tool gave."""
    if first.is_relative or second.is_relative or re.search(r"\d{4}", words):
        return False
    named, dated = (first, second) if first.weekday is not None else (second, first)
    has_month = len(re.findall(r"[^\W\d]{3,}", words.replace("the ", ""))) > 1
    return any(
        known.weekday() == named.weekday
        and known.day == dated.dates[0].day
        and (not has_month or known.month == dated.dates[0].month)
        for known in _dates_given(evidence.lines, evidence.today)
    )


def _dates_given(lines: list[str], today: date) -> Iterator[date]:
    for line in lines:
        for day in days_in(line, today):
            yield from day.dates if len(day.dates) == 1 else ()
