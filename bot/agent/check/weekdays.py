"""A weekday must fit the date it is given to."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from bot.agent.check.days import Day, days_in
from bot.agent.check.evidence import Evidence
from bot.agent.check.wording import plain_lines

ARTICLE = r"(?:(?:the|den|der|dem|le|el|il|dia|de) )?"
EQUALS = (
    r"(?:,? (?:which|that)|,)?(?:'s| (?:is|was|will be|falls|fell|lands|ist|war|fallt|est|sera|tombe|c'est|es"
    r"|cae|e|cai|valt|ar|to|это|-|—|=))(?: (?:actually|indeed|also|on|auf|en|op))*"
    r"(?: (?:a|an|the|ein|einen|der|un|una|um|uma|een|le|el|il))? "
)
WEEKDAY_FIRST = re.compile(rf"(?: morning| evening| afternoon)?[.,]? \(?{ARTICLE}|{EQUALS}")
DATE_FIRST = re.compile(rf"(?:, | \()(?:(?:a|ein|un) )?|[,:] (?:that|it)(?:'s| is) a |{EQUALS}")
SIDE_BY_SIDE = re.compile(rf"\.?,? {ARTICLE}")
A_LIST_GOES_ON = re.compile(r"'s|,? (?:and|or) | (?:is|was|has|you)\b|:")


def wrong_weekdays(lines: list[str], evidence: Evidence) -> Iterator[str]:
    for line in lines:
        for first, second in _said_to_be_the_same(line, days_in(line, evidence.today)):
            words = line[first.start : second.end]
            if not first.weekdays or not second.weekdays:
                yield f'"{words}": there is no such date.'
            elif not first.may_be(second) and not _is_quoted(first, second, words, evidence):
                dated = first if first.dates else second
                true = min(dated.dates, key=lambda day: abs(day - evidence.today))
                yield f'"{words}" is wrong: {true.isoformat()} is a {true:%A}.'


def _said_to_be_the_same(line: str, days: list[Day]) -> Iterator[tuple[Day, Day]]:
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
            is_list = between == ", " and (second.is_relative or A_LIST_GOES_ON.match(line, second.end))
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
        for known in _dates_given(evidence)
    )


def _dates_given(evidence: Evidence) -> Iterator[date]:
    for line in plain_lines("\n".join(evidence.texts)):
        for day in days_in(line, evidence.today):
            yield from day.dates if len(day.dates) == 1 else ()
