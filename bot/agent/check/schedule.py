"""A workout or a race must be on the day that a reply gives it. English only."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from bot.agent.check.change_words import HEDGE
from bot.agent.check.days import Day, days_in
from bot.agent.check.evidence import Evidence
from bot.agent.check.wording import plain_lines, sentences_of

RACE = r"race|goal"
# Each kind as a reply names it, and as the plan does.
KINDS = (
    (r"long run", r"long run"),
    (r"long ride", r"long ride"),
    (r"(?:threshold|tempo)(?: run| session| workout| day)", r"threshold|tempo|cruise"),
    (r"hill (?:repeats|session)", r"hill"),
    (r"fartlek", r"fartlek"),
    (r"(?:hard|quality|key) (?:session|workout|run|ride|day)", r"\(hard\)"),
    (r"easy run", r"easy run"),
    (r"race(?: day)?", RACE),
)
REST = r"rest day|day off"
NOTHING_TO_DO = re.compile(
    r"^(?:you have|you've got|there's|there is) (?:nothing|no (?:run|ride|workout|session)"
    r"|not .*to do anything)"
    r"(?: planned| scheduled| to do)?(?: on| for)? $"
)
IS = r"(?:'s| is| are| will be| falls)(?: scheduled| planned)?"
THE_RACE = r"(?:(?:your|the) (?:race|half marathon|half|marathon)|race day)"
COUNTDOWN = re.compile(
    rf"(?<![\d.-])(?P<count>\d{{1,3}}) (?:weeks|days) (?:left )?(?:(?:until|till|to) {THE_RACE}"
    r"|to go(?=[,.]))"
    rf"|{THE_RACE} is (?:in |only |just |still |about )*(?P<later>\d{{1,3}}) (?:weeks|days)"
)
# The briefing lists the workouts of this many days.
HORIZON = timedelta(days=10)

Entry = tuple[Day, str]


def misplaced_workouts(lines: list[str], evidence: Evidence) -> Iterator[str]:
    """After a change or a proposal, a reply may rightly speak of the plan either way."""
    if evidence.receipts:
        return
    for sentence in (sentence for line in lines for sentence in sentences_of(line)):
        for day in days_in(sentence, evidence.today):
            is_hedged = HEDGE.search(NOTHING_TO_DO.sub("", sentence[: day.start]))
            if is_hedged or sentence.endswith("?"):
                continue
            if _is_misplaced(sentence, day, evidence, "next week" in " ".join(lines)):
                yield f'"{sentence}": the plan does not have that on that day.'


def wrong_countdowns(lines: list[str], evidence: Evidence) -> Iterator[str]:
    for found in (found for line in lines for found in COUNTDOWN.finditer(line)):
        races = [day.dates[-1] for day, line in _entries(evidence) if day.dates and re.search(RACE, line)]
        days_left = [(race - evidence.today).days for race in races if race >= evidence.today]
        count, size = int(found["count"] or found["later"]), 7 if "week" in found[0] else 1
        is_another_time = found[0].endswith("to go") and re.search(
            r"taper|phase|block|will|'ll|start", found.string
        )
        if (
            days_left
            and not is_another_time
            and all(abs(count * size - left) >= max(size, 2) for left in days_left)
        ):
            yield f'"{found[0]}" is wrong: the race is {max(days_left)} days away.'


def wrong_plan_weeks(lines: list[str], evidence: Evidence) -> Iterator[str]:
    """The briefing comes first, so the first week that the evidence numbers is the current one."""
    current = re.search(r"week (\d+) of \d", " ".join(evidence.texts).lower())
    for found in re.finditer(
        r"(?:you're|you are|we're) (?:now |only |still )?in week (\d+)", " ".join(lines)
    ):
        if current and found[1] != current[1]:
            yield f'"{found[0]}" is wrong: it is week {current[1]}.'


def _is_misplaced(sentence: str, day: Day, evidence: Evidence, looks_ahead: bool) -> bool:
    for said, planned in KINDS:
        if _is_said_of(day, said, sentence):
            days = [known for known, line in _entries(evidence) if re.search(planned, line)]
            in_view = not day.dates or timedelta(0) <= day.dates[0] - evidence.today <= HORIZON
            if planned == RACE:
                days, in_view = [known for known in days if known.dates], True
            return bool(days) and in_view and not any(day.may_be(known) for known in days)
    is_free = _is_said_of(day, REST, sentence) or NOTHING_TO_DO.search(sentence[: day.start])
    if looks_ahead or not is_free or "no training" in " ".join(evidence.texts).lower():
        return False
    meant = _next(day, evidence.today)
    entries = [line for known, line in _entries(evidence) if known.dates == (meant,)]
    return any(re.search(r"\d min", line) for line in entries) and not any("rest" in line for line in entries)


def _is_said_of(day: Day, kind: str, sentence: str) -> bool:
    return bool(
        re.search(
            rf"(?:^|\b(?:your|the) )(?:next )?(?:{kind}){IS}(?: on| for)?(?: a| this)? $",
            sentence[: day.start],
        )
        or re.match(rf"{IS} (?:your|an?|the) (?:next )?(?:{kind})(?:[.,!;:]| of| and|$)", sentence[day.end :])
    )


def _next(day: Day, today: date) -> date:
    return day.dates[0] if day.dates else today + timedelta(((day.weekday or 0) - today.weekday()) % 7)


def _entries(evidence: Evidence) -> Iterator[Entry]:
    for line in plain_lines("\n".join((*evidence.texts, *evidence.said))):
        yield from ((day, line) for day in days_in(line, evidence.today))
