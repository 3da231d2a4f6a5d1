"""Paces."""

from dataclasses import dataclass

from coach.language.vocabulary.found import Found, pattern
from coach.records.units import KM_PER_MILE

_CLOCK = r"(\d\d?)[:.]([0-5]\d)"
_PER = r"\s*(?:mins?|m)?\s*(?:/|per |a )\s*(km?|mi(?:les?)?)\b"
# In a watch's `Time 54:48 Pace 5:28`, the word belongs to the figure after it.
_PACE_AFTER = r"\s*(?:min )?pace\b(?!:? ?\d+:)"
_FORMS = (
    pattern(rf"(?:@ ?|\bat |\b(?:avg|average) )?(?:pace:? )?\b{_CLOCK}(?:{_PER}(?: pace)?|{_PACE_AFTER})"),
    pattern(rf"(?:\b(?:avg|average) )?\bpace(?: of | was |: ?| ){_CLOCK}()(?![\d:])"),
    pattern(r"(?<![\d:])(\d):([0-5]\d)() (?:avg|average)\b(?! (?:hr|heart))"),
    # `4 @ 9:30` is a distance and a pace.
    pattern(r"(?<=[\dkmis] )@ ?(\d\d?):([0-5]\d)()(?![\d:]|\s*[ap]m)"),
)


@dataclass(frozen=True)
class Pace:
    seconds: int
    per_km: float | None
    """The length that the time is for, if it was given."""


def find_pace(text: str) -> Found[Pace] | None:
    """`5:30/km`, `at 8:30 pace`, `pace 5:30`, `@ 9:30`."""
    for form in _FORMS:
        if match := form.search(text):
            per_km = (KM_PER_MILE if match[3].lower().startswith("m") else 1) if match[3] else None
            return Found(Pace(int(match[1]) * 60 + int(match[2]), per_km), *match.span())
    return None
