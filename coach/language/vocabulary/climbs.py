"""A race's climb: `2,000 m of climb`, `6500ft`, `2000 D+`, `elevation gain 1.5 km`."""

from coach.language.vocabulary.found import Found, pattern
from coach.records.units import M_PER_FOOT, Units

_AMOUNT = r"(?<![\d.,:-])(?P<number>\d{1,2}[,. ]\d{3}(?!\d)|\d{1,5}(?:\.\d{1,2})?)(?P<thousands>k(?!m))?"
_UNIT = r"(?:\s*(?P<unit>m\+|hm|km|met(?:er|re)s?|m|ft|feet|foot|['′])(?![a-z]))"
_WORDS = (
    r"(?:(?:total|elevation|vertical)\s+)?(?:climb(?:ing)?|ascent|elev(?:ation)?|vert(?:ical)?|gain|up|d\+)"
)
_FORMS = (
    rf"(?:\bwith\s+)?\+?{_AMOUNT}{_UNIT}\s*(?:of\s+)?{_WORDS}(?![a-z\d])",
    rf"(?<![a-z])(?!up){_WORDS}\s*(?:(?:of|is|:|about|around)\s*)?{_AMOUNT}{_UNIT}?(?![a-z\d:])",
    rf"{_AMOUNT}{_UNIT}?\s*(?:of\s+)?{_WORDS}(?![a-z\d])",
    rf"{_AMOUNT}\s*(?P<unit>m\+|hm|ft|feet|['′])(?![a-z])",
)
_BARE = pattern(rf"{_AMOUNT}{_UNIT}?(?![a-z\d:])")
_FLAT = pattern(r"\b(?:flat|no (?:climb(?:ing)?|hills|elevation))\b")
# More kilometres than this are the race's length, and a smaller number with no unit is a day or a count.
MOST_CLIMB_KM, LEAST_BARE_CLIMB = 15, 50


def find_climb(text: str, units: Units, *, bare: bool = False) -> Found[float] | None:
    """In metres. With `bare`, the words are known to be about climb, so any amount is one."""
    forms = [*map(pattern, _FORMS), *[_BARE] * bare]
    for match in (match for form in forms for match in form.finditer(text)):
        digits, unit = match["number"], (match["unit"] or "").lower()
        amount = float(digits[:-4] + digits[-3:] if digits[-4:-3] in (",", ".", " ") else digits)
        in_km = unit == "km" or (match["thousands"] and not unit and units == "metric")
        is_a_length = amount > MOST_CLIMB_KM if in_km else not unit and 0 < amount < LEAST_BARE_CLIMB
        if is_a_length and not (match["thousands"] and not in_km):
            continue
        in_feet = unit in ("ft", "feet", "foot", "'", "′") or (not unit and units == "imperial")
        amount *= 1000 if match["thousands"] or in_km else 1
        return Found(round(amount * (M_PER_FOOT if in_feet else 1), 1), match.start(), match.end())
    flat = _FLAT.search(text)
    return Found(0.0, flat.start(), flat.end()) if flat else None
