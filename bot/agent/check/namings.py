"""Finds what a sentence states to be on a day. English only."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from bot.agent.check.change_words import HEDGE
from bot.agent.check.days import Day, days_in
from bot.agent.check.patterns import either, words

IS = r"(?:'s| is| are| was| will be| falls)(?: scheduled| planned)?"
HAS_ONE = r"(?:have|has|had|got|with) (?:an?|one)"
WHICH = r"(?:(?:next|last|first|goal|big|[\d.]+[ -]\w+) )?"
ADVICE = words(
    r"mov\w+|swap\w*|shift\w*|suggest\w*|propos\w+|can|should|want\w*|prefer|make|do|try|instead|between"
)
PAST = words(r"was|were|had|did|ran|last|missed|skipped")
# "Not on Friday, since that's your day off" says that Friday is.
REASON = re.compile(r"(\w+day),? (?:since|as|because) (?:that|it)(?:'s| is)(.*)")
NOTHING_TO_DO = re.compile(
    r"^(?:you have|you've got|there's|there is) "
    r"(?:nothing|no (?:run|ride|workout|session)|not .*to do anything)"
    r"(?: planned| scheduled| to do)?(?: on| for)? $"
)


@dataclass(frozen=True)
class Naming:
    """A day, with the words of its sentence on either side."""

    day: Day
    before: str
    after: str

    @property
    def looks_back(self) -> bool:
        return bool(PAST.search(f"{self.before} {self.after[:5]}"))

    def is_given(self, kind: str) -> bool:
        """As in `your race is on Sunday`, `the race this Sunday` and `Sunday's race`."""
        if not re.search(kind, self.before + self.after):
            return False
        leads = rf"(?:^|\b(?:your|the|{HAS_ONE}) ){WHICH}(?:{kind})(?:{IS})?(?: on| for)?(?: a| this)? $"
        follows = either(rf"""
            {IS} (?:your|an?|the) {WHICH}(?:{kind})(?:[.,!;:]| of| and|$)
            (?:'s|:| -|,? you(?: |'ve ){HAS_ONE}) {WHICH}(?:{kind})\b
        """)
        return bool(re.search(leads, self.before) or re.match(follows, self.after))

    def date_meant(self, today: date) -> date:
        if self.day.dates:
            return self.day.dates[0]
        ahead = ((self.day.weekday or 0) - today.weekday()) % 7
        return today + timedelta(ahead - 7 if self.looks_back else ahead)


def namings_in(sentence: str, today: date) -> Iterator[Naming]:
    """Only where the sentence states something: a question, a denial or advice may name any day."""
    days = days_in(sentence, today)
    if not days or sentence.endswith("?"):
        return
    if reason := REASON.search(sentence):
        yield from namings_in(f"{reason[1]} is{reason[2]}", today)
    for day, following in zip(days, (*days[1:], None), strict=True):
        before = sentence[: day.start]
        if not NOTHING_TO_DO.search(before) and (HEDGE.search(before) or ADVICE.search(before)):
            continue
        has_a_date = following and following.dates and following.start - day.end <= len(", ")
        meant = following if following and has_a_date and not day.dates else day
        yield Naming(meant, before, sentence[meant.end :])
