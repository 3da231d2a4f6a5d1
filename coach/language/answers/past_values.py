"""A threshold that is given for a past period: `220 from 1 December`, `71 kg in November`."""

from dataclasses import dataclass
from datetime import date, timedelta

from coach.language import vocabulary
from coach.language.vocabulary.dates import MONTH, PERIOD
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.periods import read_period
from coach.records.base import CoachError
from coach.records.calendar import EARLIEST_DAY, ONE_DAY, date_text

# With no year, a day this near ahead is likelier meant than the one nearly a year back.
NEAR_AHEAD = timedelta(days=45)

_OPENER = pattern(
    r"\b(?:(?P<start>from|as of|starting(?: from| on| in)?|effective|on)|(?P<since>since)"
    r"|(?P<end>until|till|up to)|(?P<before>before)|between|during|in|for|over"
    r"|(?=last\b|this\b|yesterday\b))\b"
)
_A_TIME = pattern(
    rf"\b{MONTH}|\b{PERIOD}|\b(?:19|20)\d\d\b|\d/\d|\b(?:spring|summer|autumn|fall|winter|season|christmas|easter)\b"
)
_TO = pattern(r"\s+(?:until|till|through|and)\s+")
_OTHER_WORDS = pattern(r"(?:an?|my|the) (?:\w+ )*(?:test|race|ride|run|scales?)\b")
_ONWARDS = pattern(r"\s+(?:on|onwards?)\W*$")


@dataclass(frozen=True)
class PastPeriod:
    """With no `last`, it holds until the next value that is already dated."""

    first: date
    last: date | None


def value_and_period(text: str, today: date) -> tuple[str, PastPeriod | None]:
    """The words of the value, and when it held. None for a value that holds from today."""
    for opener in _OPENER.finditer(text):
        value, words = text[: opener.start()], text[opener.end() :].strip(" .")
        names_a_time = _A_TIME.search(words) or vocabulary.find_date(words, today, "past")
        # In `260 from a test on 1 December`, the first opener is about something else.
        if names_a_time and any(map(str.isdigit, value)) and not _OTHER_WORDS.match(words):
            when = _when(opener.lastgroup, words, today)
            return value.strip(" ,"), None if when.first == today else when
    day = vocabulary.find_date(text, today, "past")
    if day and day.value != today:
        rest = vocabulary.without(text, day)
        return rest, _when("start", text[day.start : day.end], today)
    return text, None


def _when(kind: str | None, words: str, today: date) -> PastPeriod:
    is_onwards = kind == "since" or bool(_ONWARDS.search(words))
    words = _TO.sub(" to ", _ONWARDS.sub("", words))
    day = None if " to " in words or "-" in words[10:] else vocabulary.find_date(words, today, "past")
    if day and not any(map(str.isalnum, vocabulary.without(words, day))):
        first = last = day.value
    else:
        period = read_period(words, today, EARLIEST_DAY).period
        first, last = period.first, period.last
    ahead = vocabulary.find_date(words.partition(" to ")[0], today, "future")
    is_near = ahead and today < ahead.value <= today + NEAR_AHEAD and today - first > NEAR_AHEAD
    if first > today or (ahead and is_near):
        coming = ahead.value if ahead else first
        raise CoachError(
            f"{date_text(coming)} has not come yet, so nothing changed. Send the value on that day; "
            "or, for a day in the past, add its year."
        )
    if kind in ("end", "before"):
        return PastPeriod(EARLIEST_DAY, min(last, today) if kind == "end" else first - ONE_DAY)
    if is_onwards and " to " not in words:
        return PastPeriod(first, today)
    is_one_end = kind == "start" and " to " not in words and (first == last or ahead is None)
    return PastPeriod(first, None if is_one_end else min(last, today))
