"""Reads the weather from words such as "32C and humid"."""

import re
from datetime import date
from typing import Any

from coach.language import vocabulary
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
# A bare number may be anything, and "ice" may be for a knee.
PLAINLY_WEATHER = re.compile(
    r"\d ?(?:[°º]|deg|[cf]\b|celsius|centigrade|fahrenheit|below)|\b(?:it['’]?s|is) (?:-|minus )\d|\d out"
    r"|icy|black ice|freezing rain|thunder|lightning|aqi|air quality|dew ?point"
)
FEVER_C = (37.2, 43)
OUTDOORS = re.compile(
    r"\b(?:out|outside|outdoors|here|today|tomorrow|shade|forecast|weather|heat|humid\w*|sunny|dry)\b"
)
WITH_A_SCALE = re.compile(rf"(?=\S+ ?(?:[°º]|deg|[cf]\b)){_DEGREES}")
AROUND_THE_WEATHER = re.compile(
    r"""(?x)\b(?:it['’]?s|it|is|was|will|be|going|gonna|to|the|a|and|with|but|so|about|around|over|nearly|like
    |already|still|right|now|here|there['’]?s?|out|outside|outdoors|in|shade|on|for|at|of|feels|says|supposed|forecast
    |weather|very|really|too|pretty|super|hot|warm|boiling|cold|freezing|sunny|windy|heat|roads?|paths?|are|storms?
    |this|morning|afternoon|evening|should|can|do|i|what|my|that|run|ride|go|pace|slow|down|adjust|ok|ugh)\b"""
)
ASKS_IF = re.compile(r"\W*(?:is|was|will|are|can|should|do|what)\b")
PAST = re.compile(r"\b(?:was|were|last)\b")


def day_and_rest(text: str, today: date) -> tuple[date | None, str]:
    """The day that words about the weather name, and the other words."""
    lower = text.lower()
    named = vocabulary.find_date(lower, today, "past" if PAST.search(lower) else "future")
    return named.value if named else None, vocabulary.without(lower, named)


def only_tells_weather(text: str, today: date) -> bool:
    if not PLAINLY_WEATHER.search(text.lower()):
        return False
    try:
        told, rest = weather_in(day_and_rest(text, today)[1], "metric")
    except CoachError:
        return False
    if told is None or re.search(r"\w", rest) or ASKS_IF.match(text.lower()):
        return False
    return not may_be_a_fever(told.temperature_c or 0, text)


def may_be_a_fever(celsius: float, text: str) -> bool:
    return FEVER_C[0] <= celsius <= FEVER_C[1] and not OUTDOORS.search(text.lower())


def temperature_in(text: str, units: Units) -> float | None:
    """In Celsius, the first figure that is plainly a temperature, whatever else the words say."""
    found = WITH_A_SCALE.search(text.lower())
    try:
        return _celsius(found, units) if found else None
    except CoachError:
        return None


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
    return ToldWeather(**fields) if fields else None, " ".join(AROUND_THE_WEATHER.sub(" ", rest).split())


def _celsius(found: re.Match[str], units: Units) -> float:
    degrees = float(found["number"].replace(",", ".")) * (-1 if found["minus"] or found["below"] else 1)
    is_fahrenheit = found["scale"] == "f" if found["scale"] else units == "imperial" or degrees > HOTTEST_C
    celsius = round((degrees - 32) * 5 / 9, 1) if is_fahrenheit else degrees
    if not COLDEST_C <= celsius <= HOTTEST_C:
        raise CoachError(f"{degrees:g} degrees is outside any weather that I know. Try /weather 32C, or 90F.")
    return celsius
