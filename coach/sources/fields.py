"""Values out of the JSON of a service or an export, where any field may be missing, null or nonsense."""

import hashlib
import json
import math
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any

from pydantic import ValidationError

from coach.analysis import streams
from coach.records.activity import MAX_RECORDED_S, Measures
from coach.records.health import Wellness
from coach.sources.draft import CREDIBLE_UNIX_S, OFFSET_RANGE_S, OFFSET_STEP_S, credible

Fields = dict[str, Any]

DIGEST_LENGTH = 12
ANY_SIZE = (0.0, 1e10)
BOUNDS = {
    "duration_s": (1.0, MAX_RECORDED_S),
    "distance_m": streams.DISTANCE_RANGE_M,
    "avg_hr": streams.HR_RANGE,
    "max_hr": streams.HR_RANGE,
    "avg_power_w": streams.POWER_RANGE_W,
    "weighted_power_w": streams.POWER_RANGE_W,
    "rpe": (1.0, 10.0),
}


def picked(record: Fields, names: Collection[str]) -> Fields:
    return {name: record[name] for name in names if record.get(name) is not None}


def inside(record: Any, *names: str) -> Any:
    for name in names:
        record = record.get(name) if isinstance(record, dict) else None
    return record


def json_digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]


def number(value: Any) -> float | None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return float(value) if is_number and abs(value) < math.inf else None


def text(value: Any) -> str | None:
    """A JSON value as text that can be stored. Half an emoji, which JSON allows, could not be stored."""
    return (value.encode(errors="replace").decode().strip() or None) if isinstance(value, str) else None


def wall_time(value: Any) -> datetime | None:
    """The time as written. Strava ends its local times with a Z that is not meant."""
    try:
        return datetime.fromisoformat(value).replace(tzinfo=None)
    except (TypeError, ValueError):
        return None


def day_of(value: Any) -> date | None:
    moment = wall_time(value)
    return moment.date() if moment else None


def start_of(utc_time: Any, local_time: Any) -> Fields:
    """`start` and `own_offset`. The offset is the difference between the two clocks."""
    utc, local = wall_time(utc_time), wall_time(local_time)
    if utc is None or not credible(utc.replace(tzinfo=UTC).timestamp(), CREDIBLE_UNIX_S):
        raise ValueError("it has no start time")
    start = utc.replace(tzinfo=UTC)
    offset_s = round((local - utc).total_seconds() / OFFSET_STEP_S) * OFFSET_STEP_S if local else math.inf
    if not OFFSET_RANGE_S[0] <= offset_s <= OFFSET_RANGE_S[1]:
        return {"start": start, "own_offset": False}
    return {"start": start.astimezone(timezone(timedelta(seconds=offset_s))), "own_offset": True}


def measures_from(numbers: Fields, **known: Any) -> Measures:
    """A number that is not credible is left out. A session with no length is a ValueError."""
    kept = {name: credible(number(value), BOUNDS.get(name, ANY_SIZE)) for name, value in numbers.items()}
    return Measures.model_validate(kept | known)


def wellness_from(
    day: Any, *, sleep_s: Any = None, hrv_ms: Any = None, resting_hr: Any = None
) -> list[Wellness]:
    """One entry with the readings that are credible, or none."""
    dated = day_of(day)
    if dated is None:
        return []
    entry = empty = Wellness(date=dated)
    readings = {
        "sleep_hours": round((number(sleep_s) or 0) / 3600, 2),
        "hrv_rmssd_ms": number(hrv_ms),
        "resting_hr": number(resting_hr),
    }
    for name, value in readings.items():
        with suppress(ValidationError):
            entry = entry.replace(**{name: value or None})
    return [] if entry == empty else [entry]
