"""Finds the figures in a line, and the kind of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.agent.check.days import Day
from bot.agent.check.units import COUNTED, KILOMETRES, LABEL, MILES, UNIT, label_of, unit_of
from coach.records.units import KM_PER_MILE, Units, km_per_unit

VALUE = r"\d{1,7}(?::[0-5]\d){1,2}|\d{1,7}(?:\.\d{1,6})?"
FIGURE = re.compile(
    rf"(?<![a-z\d:/])(?<!\d\.)(?P<sign>(?<!\w)[-+])?(?P<low>{VALUE})"
    rf"(?:(?P<joint> ?- ?| (?:to|bis|a|tot|and(?= \d+:)) )(?P<high>{VALUE}))?(?!\d)"
    rf"(?:\+?[ -]?(?:easy |more |extra |steady |total )?(?P<unit>{UNIT})(?![a-zа-я]))?"
    rf"(?:(?: ?/ ?| (?:per|a|pro|par|por|al|au) )(?P<per>{KILOMETRES}|{MILES})(?![a-z]))?"
    r"(?P<scale> ?(?:/|out of) ?(?:100|10|5)\b)?"
)
NOT_A_QUANTITY_BEFORE = re.compile(
    r"(?:\b(?:zones?|zona|weeks?|woche|semaine|semana|day|rep|lap|step|option|rule|age|aged|top|week \d+ of"
    r"|the same over)"
    r"|#|(?<!\w)/\w+) ?$"
)
NOT_A_QUANTITY_AFTER = re.compile(rf"(?:st|nd|rd|th)\b|[ -]?(?:{COUNTED})(?!\w)")
REPEATS_AFTER = re.compile(
    r" x \d| (?:reps|repeats|intervals|surges|efforts"
    r"|rounds) of \d"
)
TIME_OF_DAY = re.compile(r"\b(?:push|remind\w*|alarm|bed\w*|wake|o'clock|card|local time|message)\b")
SETTING_OUT = re.compile(r"\b(?:head out|go out|set off|leave|meet|get up|starts) (?:at|by|around) $")
OF_A_WEEK = re.compile(r"\b(?:the|this|last|next|your) (?:week|month)\b|\btotal\b")
EACH_WEEK_AFTER = re.compile(
    r" (?:(?:\w+ )?(?:days?|runs?|rides?|times|sessions?) )?(?:a|per|each|every) week(?! ago)"
)
SESSIONS_AFTER = re.compile(r" (?:sessions?|runs|rides|activities|workouts|times|of the last \d+ days)\b")
MOST_WORDS_FROM_A_LABEL = 9
LONGEST_M_IN_MINUTES = 180


@dataclass(frozen=True)
class Reading:
    """One way to take a figure. `step` is the size of its last digit, and `unit` that of its unit."""

    kind: str
    values: tuple[float, ...]
    step: float
    unit: float = 1.0


@dataclass(frozen=True)
class Figure:
    text: str
    start: int
    end: int
    readings: tuple[Reading, ...]
    role: str = ""
    is_range: bool = False

    @property
    def kind(self) -> str:
        return self.readings[0].kind


def figures_in(line: str, days: list[Day], units: Units) -> Iterator[Figure]:
    """A number that nothing explains is of the kind `number`."""
    for day in days:
        line = line[: day.start] + "_" * (day.end - day.start) + line[day.end :]
    for found in FIGURE.finditer(line):
        label, role = _label_for(found)
        readings = _readings(found, label, units)
        if readings:
            role = role if readings[0].kind == label else ""
            is_range = bool(found["high"]) and not line.endswith("from ", 0, found.start())
            yield Figure(found[0], *found.span(), readings, role, is_range)


def _readings(found: re.Match[str], label: str, units: Units) -> tuple[Reading, ...]:
    kind, size = unit_of(found["unit"]) if found["unit"] else ("", 1.0)
    after = found.string[found.end() :]
    if found["per"] and kind in ("", "duration"):
        per_km = KM_PER_MILE if re.fullmatch(MILES, found["per"]) else 1.0
        minute = size if kind else 60
        return (_reading(found, "pace", (1 if ":" in found[0] else minute) / per_km),)
    if ":" in found[0]:
        return _clock_readings(found, size, units)
    if found["unit"] == "m" and float(found["low"]) <= LONGEST_M_IN_MINUTES:
        return _reading(found, "duration", 60), _reading(found, kind, size)
    if kind == "duration" and size == 60 and re.match(r"[ -](?:miles?|kilomet|pace)", after):
        return (_reading(found, "pace", 60 / (KM_PER_MILE if "mile" in after[:5] else km_per_unit(units))),)
    if kind == "speed":
        return _reading(found, kind, size), *_as_a_pace(_reading(found, kind, size))
    return (_reading(found, kind, size),) if kind else _bare_readings(found, label, units)


def _as_a_pace(speed: Reading) -> tuple[Reading, ...]:
    """A treadmill is set by speed."""
    if not all(speed.values):
        return ()
    return (Reading("pace", tuple(3600 / km_h for km_h in speed.values), 1),)


def _bare_readings(found: re.Match[str], label: str, units: Units) -> tuple[Reading, ...]:
    after = found.string[found.end() :]
    if EACH_WEEK_AFTER.match(after):
        return (_reading(found, "number a week", 1),)
    if SESSIONS_AFTER.match(after):
        return (_reading(found, "number of sessions", 1),)
    if REPEATS_AFTER.match(after):
        return (_reading(found, "number of repeats", 1),)
    if NOT_A_QUANTITY_AFTER.match(after) or NOT_A_QUANTITY_BEFORE.search(found.string[: found.start()]):
        return ()
    is_a_list_number = (
        len(found[0]) == 1 and after.startswith(")") and "(" not in found.string[: found.start()]
    )
    if is_a_list_number or re.fullmatch(r"(?:19|20)\d\d", found[0]):
        return ()
    if (found["scale"] or "").endswith("10"):
        return (_reading(found, "effort", 1),)
    goes_on_in_miles = re.search(rf"\d (?:{MILES})\b", found.string[: found.start()])
    distance = _reading(found, "distance", KM_PER_MILE if goes_on_in_miles else km_per_unit(units))
    if label == "zone":
        return (
            (_reading(found, "heart rate", 1), _reading(found, "power", 1)) if len(found["low"]) == 3 else ()
        )
    if re.search(r"\b(?:run|ride|jog) for $", found.string[: found.start()]):
        return (_reading(found, "duration", 60),)
    if label == "total":
        return _reading(found, "load", 1), distance, _reading(found, "duration", 60)
    return (distance if label == "distance" else _reading(found, label or "number", 1),)


def _clock_readings(found: re.Match[str], unit_s: float, units: Units) -> tuple[Reading, ...]:
    """`5:40` may be a pace, minutes and seconds, hours and minutes, or the time of day."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if found["low"].count(":") == 2:
        return (_reading(found, "duration", 1),)
    if unit_s == 3600:
        return (_reading(found, "duration", 60),)
    is_time_of_day = re.match(r"0\d", found[0]) or re.match(r" ?(?:[ap]\.?m|uhr|in the (?:mor|eve))", after)
    if is_time_of_day or SETTING_OUT.search(before) or TIME_OF_DAY.search(before[-40:] + after[:20]):
        return ()
    pace = _reading(found, "pace", 1 / km_per_unit(units))
    if after.startswith(" pace"):
        return (pace,)
    return _reading(found, "duration", 1), _reading(found, "duration", 60), pace


def _reading(found: re.Match[str], kind: str, size: float) -> Reading:
    ends = [end for end in (found["low"], found["high"]) if end]
    values = [_value(end) * size for end in ends]
    if found["sign"] == "-" and kind in ("form", "number"):
        values[0] = -values[0]
    decimals = max(len(end.partition(".")[2]) for end in ends)
    return Reading(kind, tuple(values), size / 10**decimals, size)


def _value(text: str) -> float:
    value = 0.0
    for part in text.split(":"):
        value = value * 60 + float(part)
    return value


def _label_for(found: re.Match[str]) -> tuple[str, str]:
    """The label straight after the number, as in `85 load`, or else the nearest before it."""
    line = found.string
    link = re.compile(r" (?:of |on |for |in |your )?").match(line, found.end())
    following = LABEL.match(line, link.end()) if link and not found["unit"] else None
    if (
        following
        and label_of(following)[0] != "total"
        and not re.match(r":? [-+]?\d", line[following.end() :])
    ):
        return label_of(following)
    before = list(LABEL.finditer(line, max(0, found.start() - 120), found.start()))
    near = [one for one in before if line.count(" ", one.end(), found.start()) <= MOST_WORDS_FROM_A_LABEL]
    named = [one for one in near if label_of(one)[0] != "total"] or near
    if not named:
        return "total" if OF_A_WEEK.search(line, max(0, found.start() - 30), found.end() + 16) else "", ""
    kind, role = label_of(named[-1])
    gap = line[named[-1].end() : found.start()]
    return kind, "" if re.search(r"\d|\b(?:so|keep|stay|ride|run|hold|aim|zone)\b|[.;%]", gap) else role
