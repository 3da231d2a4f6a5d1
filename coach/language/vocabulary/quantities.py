"""Distances and body weights."""

import re

from coach.language.vocabulary.found import Found, in_order, pattern
from coach.language.vocabulary.numbers import DIGITS, NUMBER, number_of
from coach.records.profile import RACE_KM
from coach.records.units import KG_PER_POUND, KM_PER_MILE

KM_PER_YARD = 0.0009144
POUNDS_PER_STONE = 14
# Nobody logs 45 metres, and nobody writes 400 minutes as `400m`.
FEWEST_METRES_AS_M = 200

DISTANCE_UNIT = r"(?:kms?|ks?|kilomet(?:er|re)s?|miles?|miler|mi|met(?:er|re)s?|m|yards?|yds?)"
_MEASURED = pattern(rf"({NUMBER})[\s-]?\s*({DISTANCE_UNIT})\b(?!\s*/\s*h)")
_NOT_A_FRACTION = r"(?![\s-]*(?:an?\b|hours?|hr|of\b|way|the\b|iron|day|mile|min|past))"
_NAMED = (
    (pattern(r"\b(?:half|1/2|semi)[\s_-]*marat\w+|\bhalbmarathon\b|\bhm\b"), RACE_KM["half_marathon"]),
    (pattern(rf"(?<!and a )(?<!second )(?<!last )\bhalf\b{_NOT_A_FRACTION}"), RACE_KM["half_marathon"]),
    (pattern(r"\b(?:full\s+)?marat(?:h?on|ona|ón)\b"), RACE_KM["marathon"]),
    (pattern(r"\bpark\s?run\b"), RACE_KM["5k"]),
    (pattern(r"\b(?:a|the) mile\b(?! a\b)|^\s*mile\b"), KM_PER_MILE),
)
_STONES = pattern(rf"({DIGITS})\s*(?:stones?|st)(?![a-z])\.?(?:\s*({DIGITS})\s*(?:lbs?|pounds?)?(?![a-z]))?")
_WEIGHT = pattern(rf"({NUMBER})\s*(kgs?|kilos?|kilograms?|lbs?|pounds?)\b")


def find_distances(text: str) -> list[Found[float]]:
    """Every distance, in km: `8k`, `5 miles`, `1,500 m`, `half`, `parkrun`. Bare numbers are not taken."""
    found = [Found(km, *match.span()) for named, km in _NAMED for match in named.finditer(text)]
    for match in _MEASURED.finditer(text):
        km = _kilometres(match[1], match[2].lower())
        if km is not None:
            found.append(Found(km, *match.span()))
    return in_order(found)


def find_distance(text: str) -> Found[float] | None:
    return next(iter(find_distances(text)), None)


def _kilometres(number: str, unit: str) -> float | None:
    amount = number_of(number)
    if unit.startswith("k"):
        # `42,195 km` is a marathon, not the way round the Earth.
        return amount / 1000 if re.fullmatch(r"\d+,\d{3}", number) and amount >= 1000 else amount
    if unit.startswith("mi"):
        return amount * KM_PER_MILE
    if unit.startswith("y"):
        return amount * KM_PER_YARD
    return None if unit == "m" and amount < FEWEST_METRES_AS_M else amount / 1000


def find_weight(text: str) -> Found[float] | None:
    """A weight in kg: `70,5 kg`, `155 lb`, `11 st 2`."""
    for stones in _STONES.finditer(text):
        # `1st` and `21st` are dates and places.
        if not re.fullmatch(r"[23]?1st\b.*", stones[0], re.IGNORECASE):
            pounds = number_of(stones[1]) * POUNDS_PER_STONE + number_of(stones[2] or "0")
            return Found(pounds * KG_PER_POUND, *stones.span())
    if match := _WEIGHT.search(text):
        in_kg = match[2].lower().startswith("k")
        return Found(number_of(match[1]) * (1 if in_kg else KG_PER_POUND), *match.span())
    return None
