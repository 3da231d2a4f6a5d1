"""The ways in which a written figure may be taken: `5:40` is a pace or a duration."""

import re
from dataclasses import dataclass

from bot.agent.check.patterns import either
from bot.agent.check.units import COUNTED, MILES, unit_of
from coach.records.units import KM_PER_MILE, Units, km_per_unit

NUMBERED = either(r"""
    zones?|zona|weeks?|woche|semaine|semana|week \d+ of|day|rep|lap|step|option|rule|top|the same over
""")
NOT_A_QUANTITY_BEFORE = re.compile(rf"(?:\b{NUMBERED}|#|(?<!\w)/\w+) ?$")
NOT_A_QUANTITY_AFTER = re.compile(rf"(?:st|nd|rd|th)\b|[ -]?(?:{COUNTED})(?!\w)")
YEAR = re.compile(r"(?:19|20)\d\d")
REPEATS_AFTER = re.compile(r" x \d| (?:reps|repeats|intervals|surges|efforts|rounds) of \d")
TIME_OF_DAY = re.compile(r"\b(?:push|remind\w*|alarm|bed\w*|wake|o'clock|card|local time|message)\b")
SETTING_OUT = re.compile(r"\b(?:head out|go out|set off|leave|meet|get up|starts) (?:at|by|around) $")
EACH_WEEK_AFTER = re.compile(
    r" (?:(?:\w+ )?(?:days?|runs?|rides?|times|sessions?) )?(?:a|per|each|every) week(?! ago)"
)
SESSIONS_AFTER = re.compile(r" (?:sessions?|runs|rides|activities|workouts|times|of the last \d+ days)\b")
IN_MILES = re.compile(rf"(?:\d|\bin) (?:{MILES})\b")
HELD_AT = re.compile(r"(?:\b(?:at|hold|holding|held)|@)(?: about| around| roughly)? $")
FASTEST_S_PER_KM, SLOWEST_S_PER_KM = 150, 600
LONGEST_M_IN_MINUTES = 180


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take a figure. `step` is the size of its last digit, and `unit` that of its unit."""

    kind: str
    values: tuple[float, ...]
    step: float
    unit: float = 1.0


def readings_of(found: re.Match[str], label: str, units: Units) -> tuple[Reading, ...]:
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
    if _is_no_quantity(found):
        return ()
    if (found["scale"] or "").endswith("10"):
        return (_reading(found, "effort", 1),)
    goes_on_in_miles = IN_MILES.search(found.string[: found.start()])
    distance = _reading(found, "distance", KM_PER_MILE if goes_on_in_miles else km_per_unit(units))
    if label == "zone":
        is_a_bound = len(found["low"]) == len("150")
        return (_reading(found, "heart rate", 1), _reading(found, "power", 1)) if is_a_bound else ()
    if re.search(r"\b(?:run|ride|jog) for $", found.string[: found.start()]):
        return (_reading(found, "duration", 60),)
    if label == "total":
        return _reading(found, "load", 1), distance, _reading(found, "duration", 60)
    return (distance if label == "distance" else _reading(found, label or "number", 1),)


def _is_no_quantity(found: re.Match[str]) -> bool:
    """`Zone 2`, `3 gels`, `2027` and the `1)` of a list."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if len(found[0]) == 1 and after.startswith(")") and "(" not in before:
        return True
    return bool(
        YEAR.fullmatch(found[0]) or NOT_A_QUANTITY_AFTER.match(after) or NOT_A_QUANTITY_BEFORE.search(before)
    )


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
    is_held = HELD_AT.search(before) and FASTEST_S_PER_KM <= pace.values[0] <= SLOWEST_S_PER_KM
    if after.startswith(" pace") or is_held:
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
