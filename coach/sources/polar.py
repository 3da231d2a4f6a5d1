"""A `training-session-*.json` of Polar's export, in its old form or its new, as one draft per exercise."""

import json
import re
from datetime import UTC, datetime
from typing import Any

import numpy as np

from coach.analysis.streams import Samples, check_length
from coach.language.sports import Kind, known_sport, sport_named
from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.records.recording import Series
from coach.sources import fields, track
from coach.sources.draft import Draft, check_activity_count
from coach.sources.fields import Fields, inside, text

MARKS = re.compile(rb'"(exercises|durationMillis|exportVersion)"')
# Counted before parsing: two days of samples in the old form, which spends an object on each.
MAX_VALUES = 3_000_000
SPORT_IDS = {
    "1": "running", "2": "cycling", "3": "walking", "4": "running", "5": "cycling", "6": "xc skiing",
    "7": "skiing", "8": "rowing", "9": "walking", "11": "hiking", "15": "strength", "16": "other",
    "17": "treadmill", "18": "indoor cycling", "19": "road running", "23": "swimming", "27": "trail running",
    "36": "track running", "38": "cycling", "83": "other", "103": "swimming", "105": "swimming",
}  # fmt: skip
CHANNELS = {
    "heartrate": "hr", "speed": "speed_ms", "distance": "distance_m", "altitude": "altitude_m",
    "cadence": "cadence", "power": "power_w",
}  # fmt: skip
KMH_PER_MS = 3.6
_PERIOD = re.compile(r"PT(?:(\d{1,4})H)?(?:(\d{1,6})M)?(?:(\d{1,8}(?:\.\d+)?)S)?")


def read_polar(content: bytes) -> list[Draft]:
    if not MARKS.search(content):
        raise NotAnActivityError("This JSON file holds no activity that I know.")
    if content.count(b",") + content.count(b"[") > MAX_VALUES:
        raise UnreadableFileError("It holds more samples than I can take. Export the session as TCX.")
    try:
        session = json.loads(content)
        exercises = session.get("exercises") or [{}]
        check_activity_count(len(exercises))
        # The new form gives the totals of a single exercise on its session.
        names = session if len(exercises) == 1 else {"timezoneOffsetMinutes": _offset_min(session)}
        return [_draft(names | exercise, session) for exercise in exercises]
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
        raise UnreadableFileError(
            "This Polar session is damaged or has no start. Export it again."
        ) from error


def _draft(exercise: Fields, session: Fields) -> Draft:
    start = datetime.fromisoformat(exercise["startTime"])
    offset = start.utcoffset()
    offset_min = _offset_min(exercise) if offset is None else offset.total_seconds() / 60
    period = _PERIOD.fullmatch(text(exercise.get("duration")) or "")
    stated_s = (
        sum(float(part or 0) * size for part, size in zip(period.groups(), (3600, 60, 1), strict=True))
        if period
        else None
    )
    return Draft(
        kind=_kind(exercise.get("sport")),
        start_unix_s=start.replace(tzinfo=UTC).timestamp() - 60 * (offset_min or 0),
        samples=_samples(exercise.get("samples") or {}, start),
        offset_s=None if offset_min is None else 60 * offset_min,
        timer_s=stated_s or (_number(exercise.get("durationMillis")) or 0) / 1000,
        distance_m=_number(exercise.get("distanceMeters") or exercise.get("distance")),
        ascent_m=_number(exercise.get("ascentMeters") or exercise.get("ascent")),
        avg_hr=_number(inside(exercise, "heartRate", "avg") or exercise.get("hrAvg")),
        max_hr=_number(inside(exercise, "heartRate", "max") or exercise.get("hrMax")),
        name=text(session.get("name")),
        notes=text(session.get("note")),
        remarks=("Its times name no zone and were read as UTC.",) if offset_min is None else (),
    )


def _number(value: Any) -> float | None:
    return fields.number(track.number(value) if isinstance(value, str) else value)


def _offset_min(record: Fields) -> float | None:
    offsets = (
        _number(record.get(name)) for name in ("timezoneOffset", "timezoneOffsetMinutes", "timeZoneOffset")
    )
    return next((offset for offset in offsets if offset is not None), None)


def _kind(sport: Any) -> Kind | None:
    """None for a number that is not listed, so that the sport is inferred."""
    name = text(sport) or SPORT_IDS.get(str(inside(sport, "id"))) or text(inside(sport, "name"))
    return (known_sport("other") if name.upper().startswith("OTHER") else sport_named(name)) if name else None


def _samples(recorded: Fields, start: datetime) -> Samples:
    """Each channel has its own times, so they are laid on the seconds that any of them has."""
    found: dict[str, tuple[Series, Series]] = {}
    for name, points in recorded.items():
        if channel := CHANNELS.get(name.lower()):
            times = [(datetime.fromisoformat(point["dateTime"]) - start).total_seconds() for point in points]
            found[channel] = (
                np.array(times),
                np.array([_number(p.get("value")) for p in points], dtype=np.float64),
            )
    for series in recorded.get("samples") or []:
        if channel := CHANNELS.get(series["type"].replace("_", "").lower()):
            values = np.array([_number(value) for value in series["values"]], dtype=np.float64)
            found[channel] = np.arange(values.size) * float(series["intervalMillis"]) / 1000, values
    time_s = np.unique(np.concatenate([np.empty(0), *(times for times, _ in found.values())]))
    check_length(time_s.size)
    channels = {name: np.full(time_s.size, np.nan) for name in found}
    for name, (its_times, values) in found.items():
        channels[name][np.searchsorted(time_s, its_times)] = values / (
            KMH_PER_MS if name == "speed_ms" else 1
        )
    return Samples(time_s, **channels, pauses=())
