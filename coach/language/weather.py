"""Reads the weather from words such as "32C and humid"."""

import re
from typing import Any

from coach.records.base import CoachError
from coach.records.units import Units
from coach.records.weather import COLDEST_C, HOTTEST_C, ToldWeather

_NUMBER = r"(?<![\w.:/])(?P<minus>[-−–]|minus )?(?P<number>\d{1,3}(?:[.,]\d)?)"
_SCALE = r"(?: ?(?:[°º]|deg(?:rees?|s)?\b))?(?: ?(?P<scale>c|f)(?:elsius|entigrade|ahrenheit)?\b)?"
_DEGREES = rf"{_NUMBER}(?![\d:%]){_SCALE}(?P<below> below(?: zero)?)?(?![\w%]| ?(?:%|km|mi|min|am|pm|h)\b)"
TEMPERATURE = re.compile(_DEGREES)
DEW_POINT = re.compile(rf"dew ?point (?:is |of )?{_DEGREES}")
HUMIDITY = re.compile(
    r"(?:humidity (?:is |of |at )?(\d{1,3}) ?%?|(\d{1,3}) ?(?:%|percent)(?: humidity| rh)?)"
)
AIR_QUALITY = re.compile(r"(?:aqi|air quality(?: index)?) (?:is |of |at )?(\d{1,3})\b")
NEGATED = r"(?<!\bno )(?<!\bnot )"
WORDS = {
    re.compile(rf"{NEGATED}\bdry\b"): ("humidity_pct", 25),
    re.compile(rf"{NEGATED}\b(?:very |really )?(?:humid|muggy|sticky|steamy)\b"): ("humidity_pct", 70),
    re.compile(rf"{NEGATED}\b(?:thunder\w*|lightning)\b"): ("hazard", "thunder"),
    re.compile(rf"{NEGATED}\b(?:black ice|icy|ice|freezing rain)\b"): ("hazard", "ice"),
}


def weather_in(text: str, units: Units) -> tuple[ToldWeather | None, str]:
    """What the words say of the weather, and those left over. Bare degrees are in the athlete's units."""
    rest = text.lower()
    fields: dict[str, Any] = {}

    def take(pattern: re.Pattern[str]) -> re.Match[str] | None:
        nonlocal rest
        if found := pattern.search(rest):
            rest = f"{rest[: found.start()]} {rest[found.end() :]}"
        return found

    if found := take(DEW_POINT):
        fields["dew_point_c"] = _celsius(found, units)
    if found := take(AIR_QUALITY):
        fields["air_quality"] = int(found[1])
    for pattern, (name, value) in WORDS.items():
        if take(pattern):
            fields[name] = value
    if found := take(HUMIDITY):
        fields["humidity_pct"] = int(found[1] or found[2])
    if found := take(TEMPERATURE):
        fields["temperature_c"] = _celsius(found, units)
    return ToldWeather(**fields) if fields else None, " ".join(rest.split())


def _celsius(found: re.Match[str], units: Units) -> float:
    degrees = float(found["number"].replace(",", ".")) * (-1 if found["minus"] or found["below"] else 1)
    is_fahrenheit = found["scale"] == "f" if found["scale"] else units == "imperial" or degrees > HOTTEST_C
    celsius = round((degrees - 32) * 5 / 9, 1) if is_fahrenheit else degrees
    if not COLDEST_C <= celsius <= HOTTEST_C:
        raise CoachError(f"{degrees:g} degrees is outside any weather that I know. Try /weather 32C, or 90F.")
    return celsius
