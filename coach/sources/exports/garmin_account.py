"""Garmin's account export: the summaries that hold names and manual entries, and the wellness files."""

import re
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from coach.language.sports import sport_named
from coach.records.activity import Measures, Origin
from coach.records.base import UnreadableFileError
from coach.records.health import Wellness
from coach.sources import fields
from coach.sources.exports.listing import (
    MAX_ROWS,
    Listing,
    Row,
    TooManyRowsError,
    checked_duration,
    credible,
    read_rows,
)
from coach.sources.exports.table import loaded_json

MARK = "summarizedActivitiesExport"
RACE_EVENT = 1
YEAR_2100_MS = 4_102_444_800_000
WIDEST_OFFSET = timedelta(hours=14)
WELLNESS_FILE = re.compile(r"(_sleepData|_healthStatusData|UDSFile_[^/]*)\.json$")
SLEEP_STAGES = ("deepSleepSeconds", "lightSleepSeconds", "remSleepSeconds", "unmeasurableSeconds")


class _Summary(BaseModel):
    """Times are in milliseconds and lengths in centimetres."""

    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False, defer_build=True)

    activity_id: int
    begin_timestamp: float = Field(ge=0, le=YEAR_2100_MS)
    start_time_local: float | None = Field(None, ge=0, le=YEAR_2100_MS)
    activity_type: str = "other"
    event_type_id: int | None = None
    name: str | None = None
    description: str | None = None
    duration: float
    elapsed_duration: float | None = None
    distance: float | None = None
    elevation_gain: float | None = None
    avg_hr: float | None = None
    max_hr: float | None = None
    avg_power: float | None = None
    norm_power: float | None = None


def read_wellness(content: bytes) -> list[Wellness]:
    """Sleep, nightly HRV or resting heart rate, whichever the file has for each day."""
    document = loaded_json(content)
    days = [day for day in document if isinstance(day, dict)] if isinstance(document, list) else []
    if len(days) > MAX_ROWS:
        raise TooManyRowsError
    entries = []
    for day in days:
        metrics = day["metrics"] if isinstance(day.get("metrics"), list) else []
        entries += fields.wellness_from(
            day.get("calendarDate"),
            sleep_s=sum(fields.number(day.get(stage)) or 0 for stage in SLEEP_STAGES),
            hrv_ms=next(
                (each.get("value") for each in metrics if fields.inside(each, "type") == "HRV"), None
            ),
            resting_hr=day.get("currentDayRestingHeartRate") or day.get("restingHeartRate"),
        )
    return entries


def read_summaries(document: Any) -> Listing:
    try:
        items = [
            item for part in (document if isinstance(document, list) else [document]) for item in part[MARK]
        ]
    except (KeyError, TypeError) as error:
        raise UnreadableFileError("This list of Garmin activities is damaged. Download it again.") from error
    if len(items) > MAX_ROWS:
        raise TooManyRowsError
    return read_rows(((f"activity {place}", item) for place, item in enumerate(items, 1)), _row, [])


def _row(item: Any) -> Row:
    summary = _Summary.model_validate(item)
    start = datetime.fromtimestamp(summary.begin_timestamp // 1000, UTC)
    offset = timedelta(minutes=round(((summary.start_time_local or 0) - summary.begin_timestamp) / 60_000))
    own_offset = abs(offset) <= WIDEST_OFFSET
    measures = Measures(
        **sport_named(summary.activity_type).fields,
        start=start.astimezone(timezone(offset)) if own_offset else start,
        own_offset=own_offset,
        duration_s=checked_duration([round(summary.duration / 1000, 1)]),
        elapsed_s=summary.elapsed_duration and round(summary.elapsed_duration / 1000, 1),
        name=summary.name,
        notes=summary.description,
        race=summary.event_type_id == RACE_EVENT,
        **credible(
            distance_m=summary.distance and summary.distance / 100,
            ascent_m=summary.elevation_gain and summary.elevation_gain / 100,
            avg_hr=summary.avg_hr,
            max_hr=summary.max_hr,
            avg_power_w=summary.avg_power,
            weighted_power_w=summary.norm_power,
        ),
    )
    return Row(Origin(source="garmin_export", id=str(summary.activity_id)), measures)
