"""What the evidence says is on each day."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from bot.agent.check.days import Day, days_in
from bot.agent.check.evidence import Evidence
from bot.agent.check.patterns import either, words

# The briefing lists every session of the days behind, and every workout of the days ahead.
BEHIND, AHEAD = timedelta(days=7), timedelta(days=10)
RECORDED = words(r"✓|load|logged|done|bpm")
YOU_HAVE_DONE = (
    r"you(?:'ve| have)?(?: already| just)? "
    r"(?:ran|rode|did|done|covered|completed|finished|logged|nailed|crushed)"
)
A_SESSION = re.compile(r"\d min")
RACE_NAME = either(r"""
    race|half marathon|(?<!first )(?<!last )half|marathon|parkrun
    event|century|sportive|(?:gran )?fondo
""")
A_RACE = words(rf"(?:goal|{RACE_NAME})s?")


@dataclass(frozen=True)
class Entry:
    day: Day
    line: str

    @property
    def is_recorded(self) -> bool:
        return bool(RECORDED.search(self.line))


def entries_like(pattern: str | re.Pattern[str], evidence: Evidence) -> list[Entry]:
    """Each day that is named in a line of that pattern, the athlete's own lines included."""
    lines = filter(re.compile(pattern).search, (*evidence.lines, *evidence.lines_said))
    return [Entry(day, line) for line in lines for day in days_in(line, evidence.today)]


def sessions_on(day: date, evidence: Evidence) -> list[Entry]:
    return [entry for entry in entries_like(A_SESSION, evidence) if entry.day.dates == (day,)]


def race_dates(evidence: Evidence) -> list[date]:
    dates = (entry.day.dates[-1] for entry in entries_like(A_RACE, evidence) if entry.day.dates)
    return [day for day in dates if day >= evidence.today]
