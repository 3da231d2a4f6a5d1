"""The time to the race, and the athlete's place in the plan, must be right. English only."""

import re
from collections.abc import Iterator

from bot.agent.check.diary import RACE_NAME, race_dates
from bot.agent.check.evidence import Evidence
from bot.agent.check.patterns import words

THE_RACE = rf"(?:(?:your|the) (?:goal )?{RACE_NAME}|race day)"
SPAN = r"(?<![\d.-])(\d{1,3}) (day|week|month)s"
COUNTDOWN = words(rf"""
    {SPAN} (?:left |to go )?(?:until|till|to) {THE_RACE}
    {SPAN} to go(?=[,.!])
    {THE_RACE} is (?:(?!\w+day|on )[a-z]+ ){{0,4}}{SPAN}(?! (?:after|before|later|earlier))
    {THE_RACE} .*\b(?:gives|leaves|giving|leaving) (?:us|you) (?:[a-z]+ ){{0,2}}{SPAN}
""")
TO_ANOTHER_TIME = re.compile(r"taper|phase|block|will|'ll|start")
# Each unit's days, and by how many days a count of it may be off.
UNITS = {"day": (1, 1), "week": (7, 6), "month": (30.4, 20)}
PLAN_WEEK = re.compile(r"week (\d+) of (\d+)")
OF_THE_PLAN = {
    "week": words(r"(?:you're|you are|we're) (?:now |only |still )?in week (\d+)"),
    "length": words(r"""
        (?:your|this is an?) (\d+)-week (?:plan|block|build)
        week \d+ of (\d+)(?![ -](?:km|mi|k\b))
    """),
    "left": words(r"(\d+) weeks (?:left (?:in|of) (?:the|your) plan|of (?:the|your) plan (?:left|to go))"),
}


def wrong_countdowns(sentences: list[str], evidence: Evidence) -> Iterator[str]:
    for found in filter(None, map(COUNTDOWN.search, sentences)):
        if found[0].endswith("to go") and TO_ANOTHER_TIME.search(found.string):
            continue
        count, unit = filter(None, found.groups())
        days, slack = UNITS[unit]
        days_left = [(race - evidence.today).days for race in race_dates(evidence)]
        if days_left and all(abs(int(count) * days - left) > slack for left in days_left):
            yield f'"{found[0]}" is wrong: the race is {max(days_left)} days away.'


def wrong_plan_weeks(sentences: list[str], evidence: Evidence) -> Iterator[str]:
    """The briefing comes first, so the first week that the evidence numbers is the current one."""
    for sentence in sentences:
        claims = {what: found for what, pattern in OF_THE_PLAN.items() if (found := pattern.search(sentence))}
        current = claims and not evidence.has_proposal and PLAN_WEEK.search(" ".join(evidence.lines))
        if not current:
            continue
        week, length = map(int, current.groups())
        true = {"week": {week}, "length": {length}, "left": {length - week, length - week + 1}}
        if any(int(found[found.lastindex or 1]) not in true[what] for what, found in claims.items()):
            yield f'"{sentence}" is wrong: it is {current[0]}.'
