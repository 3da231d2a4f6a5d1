"""Durations, race times and times of day."""

import math
import re
from datetime import time

from coach.language.vocabulary.found import Found, in_order, pattern
from coach.language.vocabulary.numbers import DIGITS, NUMBER, number_of
from coach.language.vocabulary.quantities import FEWEST_METRES_AS_M

TYPICAL_RUN_S_PER_KM = 330
# With no distance to go by, `1:30` is an hour and a half and `45:30` is minutes and seconds.
MOST_HOURS_BEFORE_COLON = 9

HOURS = r"(?:hours?|hrs?|h)(?![a-z])"
_MINUTES = r"(?:(?:minutes?|mins?|mn|m)(?![a-z])|['′’])"
_SECONDS = r"(?:(?:seconds?|secs?|s)(?![a-z])|[\"″”]|'')"
_BARE_PART = r"([0-5]\d)(?![\w:/%]|[.,]\d|\s*(?:k|km|mi|miles?|w|watts|bpm|kg|lbs?)\b)"
# The 5 of `1 hr 5` is minutes only where it cannot be counting something.
_LONE_DIGIT = r"[1-9](?=\s*$|[,;!]\s|\s+(?:felt|easy|hard|steady|today|yesterday|rpe)\b)"
_AND = r"\s*(?:and\s+)?"
_WITH_HOURS = pattern(
    rf"({NUMBER})[\s-]?{HOURS}(?:{_AND}(\d\d?)\s*{_MINUTES}(?:\s*(\d\d?)\s*{_SECONDS})?| ?{_BARE_PART}"
    rf"| ?({_LONE_DIGIT}))?"
)
_WITH_MINUTES = pattern(rf"({NUMBER})[\s-]?({_MINUTES})(?:{_AND}(\d\d?)\s*{_SECONDS}|{_BARE_PART})?")
_WITH_SECONDS = pattern(rf"({DIGITS})\s*{_SECONDS}")
_IN_WORDS = pattern(
    rf"\bhalf (?:an? )?(?:hour|hr)\b"
    rf"|(?:({NUMBER})|\ban?)(?:\s+and a half\s+{HOURS}|\s+hours?(?:\s+and a half)?\b)"
    r"|\ban hr\b|^\s*hour(?:\s+and a half)?\b"
)
_NOT_CLOCK_OR_PACE = r"(?![\d:]|\s*(?:[ap]\.?m\b|(?:min)?\s*(?:/|per )\s*(?:k|mi)|pace))"
_COLONS = pattern(
    rf"(?<![\d:])(\d{{1,3}}):([0-5]\d)(?::([0-5]\d))?{_NOT_CLOCK_OR_PACE}(?:\s*({HOURS}|min\w*))?"
)
_BARE_RACE_TIME = pattern(r"(?<![\d:.,])(\d{1,3})(?:[.,]([0-5]\d)(?:\.([0-5]\d))?)?(?![\w:]|[.,]\d)")
_CLOCK = pattern(r"(?<![\d:.])(\d\d?)(?:[:.h]?([0-5]\d))?(?!\d|[:.]\d)\s*(?:([ap])\.?m?\b\.?)?")
_LATE_IN_DAY = pattern(r"\b(?:evening|afternoon|tonight|night)\b")


def find_durations(text: str, distance_km: float | None = None) -> list[Found[float]]:
    """Every duration, in seconds: `45min`, `1h30`, `1.5 hours`, `half an hour`, `47:00`, `1:42:00`.

    A distance run settles whether `1:45` is hours or minutes. Paces and `7:30pm` are not durations.
    """
    found = [Found(_in_words(match), *match.span()) for match in _IN_WORDS.finditer(text)]
    found += [Found(_colons(match, distance_km), *match.span()) for match in _COLONS.finditer(text)]
    found += [Found(number_of(match[1]), *match.span()) for match in _WITH_SECONDS.finditer(text)]
    for match in _WITH_HOURS.finditer(text):
        minutes = int(match[2] or match[4] or match[5] or 0)
        seconds = number_of(match[1]) * 3600 + minutes * 60 + int(match[3] or 0)
        found.append(Found(seconds, *match.span()))
    for match in _WITH_MINUTES.finditer(text):
        if match[2].lower() != "m" or number_of(match[1]) < FEWEST_METRES_AS_M:
            found.append(Found(number_of(match[1]) * 60 + int(match[3] or match[4] or 0), *match.span()))
    return in_order(found)


def find_duration(text: str, distance_km: float | None = None) -> Found[float] | None:
    return next(iter(find_durations(text, distance_km)), None)


def find_race_time(text: str, distance_km: float) -> Found[float] | None:
    """A running time in seconds; also `sub 50` and `3.30`. Blank out the distance and any date first."""
    if duration := find_duration(text, distance_km):
        return duration
    match = _BARE_RACE_TIME.search(text)
    if not match:
        return None
    parts = [int(part) for part in match.groups() if part]
    minutes = parts[0] * 60 + sum(parts[1:2])
    seconds = minutes * 60 + parts[2] if len(parts) == 3 else _likelier(minutes, distance_km)
    return Found(float(seconds), *match.span())


def find_clock_time(text: str) -> Found[time] | None:
    """A time of day: `7`, `7am`, `06:30`, `6.30 pm`, `19h30`, `noon`."""
    if named := pattern(r"\b(?:noon|midday|(midnight))\b").search(text):
        return Found(time(0 if named[1] else 12), *named.span())
    for match in _CLOCK.finditer(text):
        hour, half = int(match[1]), (match[3] or "").lower()
        if not half and hour < 12 and _LATE_IN_DAY.search(text):
            half = "p"
        if half and hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        if hour < 24:
            return Found(time(hour, int(match[2] or 0)), *match.span())
    return None


def _in_words(match: re.Match[str]) -> float:
    words = match[0].lower().strip()
    whole = number_of(match[1]) if match[1] else 0 if words.startswith("half") else 1
    return (whole + (0.5 if "half" in words else 0)) * 3600


def _colons(match: re.Match[str], distance_km: float | None) -> float:
    short = int(match[1]) * 60 + int(match[2])
    if match[3]:
        return short * 60 + int(match[3])
    if match[4]:
        return short * 60 if match[4].lower().startswith("h") else short
    if distance_km:
        return _likelier(short, distance_km)
    return short * 60 if int(match[1]) <= MOST_HOURS_BEFORE_COLON else short


def _likelier(seconds: int, distance_km: float) -> int:
    """`seconds` or sixty times as many, whichever is nearer a usual pace."""
    tipping_point = distance_km * TYPICAL_RUN_S_PER_KM / math.sqrt(60)
    return seconds * 60 if seconds < tipping_point else seconds
