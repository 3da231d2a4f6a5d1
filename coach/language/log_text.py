"""Reads a typed account of a session: `run 8k 45min easy`, `climbing 2h yesterday rpe 6`."""

import datetime as dt
import re
from dataclasses import dataclass
from difflib import get_close_matches

from coach.language import vocabulary
from coach.language.sports import Kind, find_sport, sport_named
from coach.records.base import CoachError
from coach.records.units import KM_PER_MILE, M_PER_FOOT, Units, km_per_unit
from coach.training.effort_words import read_words

LONGEST_TEXT = 1000
NUMBER = r"(\d{1,5}(?:[.,]\d{1,2})?)"
RPE = (
    r"\b(?:rpe|effort)\s*(?:of|was|to|[:=])?\s*(-?\d+(?:[.,]\d)?)(?:\s*/\s*10)?"
    rf"|\b{NUMBER}\s*(?:/|out of)\s*10\b(?!/)"
)
HEART_RATE = (
    r"(?<!\b\d )(?<!\d)\b(?:avg |average )?(?:hr|heart rate)\s*[:=]?\s*(\d{2,3})\b(?:\s*bpm)?"
    r"|\b(\d{2,3})\s*bpm\b"
)
ASCENT = r"\+?\b(\d{1,5})\s*(m|ft|feet)\s*(?:of )?(?:up|gain|elev\w*|vert\w*|ascent|climbing|d\+)(?: gain)?"
FEET = r"\+?(?<![\d,.])(\d{3,5})\s*(ft|feet)\b"
PACE = (
    r"(?:@|\bat )?\s*\b(\d\d?):([0-5]\d)\s*(?:min)?\s*(?:(?:/|per )\s*(km?|mi(?:les?)?)\b(?: pace)?|pace\b)"
)
# `4 @ 9:30` is a distance and a pace. Its groups are those of PACE.
BARE_PACE = r"(?<=[\dkmis] )@ ?(\d\d?):([0-5]\d)()(?![\d:]|\s*[ap]m)"
MARKED_NOTES = r"\bnotes?\b\s*[:=]?\s*(.*)"
# Numbers and day names that describe the session without measuring it.
DESCRIPTION = (
    r"\b\d+\s*[x×]\s*[\d.:]+\s*(?:km?|min\w*|mi\w*|m|s|sec\w*)?\b"
    r"|\b(?:\d+\s?k|half(?: marathon)?|marathon|hm)[ -](?:pace|effort|training|prep)\b"
    r"|\b(?:the|of|hot|full|no) sun\b|\bsat (?:down|on|in)\b|\b(?:first|second|last) half\b|\bat \d\d?:\d\d\b"
)
# Before a time, the first `m` of `2m in 26m` can only be miles.
MILES_AS_M = r"(?i)(?<![\d.,])(?<!h )(?<!hr )\b(\d\d?(?:[.,]\d+)?) ?m(?= (?:run |ride |walk )?in \d)"
BETWEEN_SESSIONS = r"(?i)\b(?:and|then)\b|[+;,]\s"
AN_ASIDE = r"(?i)\b(?:than|after|like|since|from|slept|sleep)\b"
TWO_SESSIONS = "That looks like two sessions. Log them one at a time, such as: /log ride 90min yesterday"
A_RUN = r"(?i)\b(?:marathon|parkrun)\b"
BARE_NUMBER = rf"(?<![\w.,:/-]){NUMBER}(?![\w:/%]|[.,]\d)"
FILLER = (
    r"(?:i|ive|i've|just|did|done|went|had|have|for|an?|in|on|at|of|and|my|about|around|it|was|took|to|got"
    r"|back|from|finished|the(?! sun))"
)
NOT_A_SPORT = (
    r"(?:easy|hard|steady|long|short|tempo|recovery|intervals?|felt|good|great|slow|fast|race|tough|with)"
)
OFTEN_MISTYPED = (
    "run",
    "running",
    "ride",
    "bike",
    "cycling",
    "swim",
    "swimming",
    "walk",
    "climbing",
    "strength",
    "yoga",
)


@dataclass(frozen=True)
class Account:
    """Whatever the words gave. `rest` is what remains of them, and `notes` what was marked as notes."""

    kind: Kind | None
    duration_min: float | None
    distance_km: float | None
    date: dt.date | None
    rpe: float | None
    avg_hr: float | None
    ascent_m: float | None
    rest: str
    notes: str | None


class _Words:
    """The text still to be read. What is taken leaves blanks, so that positions stay the same."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.search(pattern, self.text, re.IGNORECASE)
        if found:
            self.text = self.text[: found.start()] + " " * len(found[0]) + self.text[found.end() :]
        return found

    def number(self, pattern: str) -> float | None:
        found = self.take(pattern)
        return float(next(group for group in found.groups() if group).replace(",", ".")) if found else None

    @property
    def measured(self) -> str:
        return re.sub(DESCRIPTION, lambda found: "~" * len(found[0]), self.text, flags=re.IGNORECASE)

    def drop(self, found: vocabulary.Found[float] | None) -> float | None:
        self.text = vocabulary.without(self.text, found)
        return found.value if found else None


def read_account(text: str, today: dt.date, units: Units) -> Account:
    words = _Words(_spaced(text))
    notes = words.take(MARKED_NOTES)
    rpe = words.number(RPE)
    avg_hr = words.number(HEART_RATE)
    ascent = words.take(ASCENT) or words.take(FEET)
    pace = words.take(PACE) or words.take(BARE_PACE)
    _refuse_two_days(words.measured, today)
    day = vocabulary.find_date(words.measured, today, "past")
    words.text = vocabulary.without(words.text, day)
    _refuse_two_sessions(words.measured)
    named = find_sport(words.text)
    if not (named and named[0].sport == "swimming"):
        words.text = re.sub(MILES_AS_M, r"\1 mi", words.text)
    distance_km, duration_min = _distance_and_duration(words, named[0] if named else None, units)
    if pace and distance_km is None and duration_min is None and (bare := words.number(BARE_NUMBER)):
        distance_km = bare * km_per_unit(units)
    if pace and distance_km and duration_min is None:
        per_km = (KM_PER_MILE if pace[3].lower().startswith("m") else 1) if pace[3] else km_per_unit(units)
        duration_min = (int(pace[1]) + int(pace[2]) / 60) * distance_km / per_km
    kind, rest = find_sport(words.text) or _mistyped_sport(words.text)
    return Account(
        kind=named[0] if named else kind or (sport_named("run") if re.search(A_RUN, rest) else None),
        duration_min=duration_min,
        distance_km=distance_km,
        date=day.value if day else None,
        rpe=rpe,
        avg_hr=avg_hr,
        ascent_m=int(ascent[1]) * (1 if ascent[2].lower() == "m" else M_PER_FOOT) if ascent else None,
        rest=_trimmed(rest),
        notes=notes[1].strip() if notes else None,
    )


def sport_words(kind: Kind) -> str:
    """A name that `sport_named` reads back as this kind."""
    if kind.surface and kind.surface != "road":
        return f"{kind.surface} run"
    if kind.sport == "cycling" and (kind.ebike or kind.indoor):
        return "ebike ride" if kind.ebike else "indoor cycling"
    return kind.sport


def unknown_sport(account: Account) -> str | None:
    """The one word left over, as in `/log hurling 1h`, taken for the name of a sport."""
    is_name = re.fullmatch(r"[^\W\d_]{3,30}", account.rest) and not re.fullmatch(
        NOT_A_SPORT, account.rest.lower()
    )
    return account.rest if is_name else None


def _spaced(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise CoachError(f"That is too long to log. Keep it under {LONGEST_TEXT} characters.")
    if re.search(r"(?i)(?<!\S)[-−]\d[\d.,]*\s*(?:k|mi|h)", text):
        raise CoachError("A distance or a time cannot be negative. Try: /log run 8k 45min")
    text = re.sub(r"(?i)\b(run|ran|ride|bike|swim|walk|hike|rpe)(?=\d)", r"\1 ", " ".join(text.split()))
    return re.sub(r"(?i)(?<=\d)(km?|mi|min)(?=\d+\s*(?:min|h|k|:))", r"\1 ", text)


def _refuse_two_sessions(text: str) -> None:
    measured = [part for part in re.split(BETWEEN_SESSIONS, text) if re.search(r"\d", part)]
    if len({named[0].sport for part in measured if (named := find_sport(part))}) > 1:
        raise CoachError(TWO_SESSIONS)


def _refuse_two_days(text: str, today: dt.date) -> None:
    days = {
        day.value
        for part in re.split(BETWEEN_SESSIONS, text)
        if (vocabulary.find_duration(part) or vocabulary.find_distance(part))
        and not re.search(AN_ASIDE, part)
        and (day := vocabulary.find_date(part, today, "past"))
    }
    if len(days) > 1:
        raise CoachError(TWO_SESSIONS)


def _distance_and_duration(
    words: _Words, kind: Kind | None, units: Units
) -> tuple[float | None, float | None]:
    distances = vocabulary.find_distances(words.measured)
    in_figures = [found for found in distances if words.text[found.start].isdigit()]
    distance_km = words.drop(in_figures[0]) if in_figures else distances[0].value if distances else None
    if distance_km is None and (bare := words.number(rf"{BARE_NUMBER}(?=\s+in\s+\d)")):
        distance_km = bare * km_per_unit(units)
    on_foot = kind is None or kind.sport == "running"
    duration_s = words.drop(vocabulary.find_duration(words.measured, distance_km if on_foot else None))
    if duration_s is not None:
        return distance_km, duration_s / 60
    # A lone number is minutes, unless it could as well be the distance.
    could_be_distance = distance_km is None and (on_foot or (kind and kind.sport == "cycling"))
    lone = len(re.findall(BARE_NUMBER, words.text)) == 1 and not could_be_distance
    return distance_km, words.number(rf"{BARE_NUMBER}(?=\s*(?:$|,|{NOT_A_SPORT}))") if lone else None


def _mistyped_sport(text: str) -> tuple[Kind | None, str]:
    first, _, rest = text.strip().partition(" ")
    word = first.lower()
    swapped = [name for name in OFTEN_MISTYPED if sorted(name) == sorted(word)]
    alike = [name for name in OFTEN_MISTYPED if name[:1] == word[:1]]
    meant = swapped or get_close_matches(word, alike, n=1, cutoff=0.8)
    return (sport_named(meant[0]), rest) if meant else (None, text)


def _trimmed(text: str) -> str:
    """Without the small words that held the figures together."""
    text = " ".join(text.split())
    text = re.sub(r"(?i)^(?:with(?: (?:in|of|and))*|session)$", "", text)
    text = re.sub(rf"(?i)^(?:{FILLER}(?![\w'’])|[\s,.;:@!-])+", "", text)
    return re.sub(r"(?i)(?:\s(?:in|for|at|on|of|and|with|an?)|[\s,.;:@-])+$", "", text)


def names_an_effort(words: str) -> bool:
    """Whether words such as `easy` or `felt hard` would set a session's effort."""
    return bool(read_words(None, words).rpe)
