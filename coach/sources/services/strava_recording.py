"""A Strava activity's details and streams: the file that they are kept in, and what they say."""

import json
from typing import Any

from coach.analysis.plausibility.check import checked
from coach.analysis.streams import Samples, to_streams
from coach.analysis.summary import with_streams
from coach.language.sports import sport_named
from coach.records.activity import Measures, Origin
from coach.records.base import UnreadableFileError
from coach.records.recording import Recording
from coach.sources import fields
from coach.sources.fields import Fields
from coach.sources.treadmill import with_treadmill_verdict

SUMMARY = (
    "id", "name", "type", "sport_type", "workout_type", "start_date", "start_date_local", "moving_time",
    "elapsed_time", "distance", "total_elevation_gain", "average_heartrate", "max_heartrate", "average_watts",
    "weighted_average_watts", "device_watts", "suffer_score", "trainer", "manual",
)  # fmt: skip
DETAIL = (*SUMMARY, "description", "private_note", "perceived_exertion", "device_name")
CHANNELS = {
    "heartrate": "hr",
    "watts": "power_w",
    "velocity_smooth": "speed_ms",
    "distance": "distance_m",
    "altitude": "altitude_m",
    "cadence": "cadence",
}
STREAMS = ("time", *CHANNELS)
RACE_WORKOUT_TYPES = (1, 11)


def measures_of(activity: Fields) -> Measures:
    """The measures in Strava's summary of an activity.

    Without a power meter, Strava's watts are its own estimate, which must not set a load.
    """
    kind = sport_named(fields.text(activity.get("sport_type") or activity.get("type")) or "other")
    power = activity if activity.get("device_watts") else {}
    numbers = {
        "duration_s": activity.get("moving_time") or activity.get("elapsed_time"),
        "elapsed_s": activity.get("elapsed_time"),
        "distance_m": activity.get("distance"),
        "ascent_m": activity.get("total_elevation_gain"),
        "avg_hr": activity.get("average_heartrate"),
        "max_hr": activity.get("max_heartrate"),
        "avg_power_w": power.get("average_watts"),
        "weighted_power_w": power.get("weighted_average_watts"),
        "relative_effort": activity.get("suffer_score"),
        "rpe": activity.get("perceived_exertion"),
    }
    notes = (fields.text(activity.get(name)) for name in ("description", "private_note"))
    measures = fields.measures_from(
        numbers,
        **kind.fields | {"indoor": kind.indoor or activity.get("trainer") is True},
        **fields.start_of(activity.get("start_date"), activity.get("start_date_local")),
        name=fields.text(activity.get("name")),
        notes="\n".join(note for note in notes if note) or None,
        race=activity.get("workout_type") in RACE_WORKOUT_TYPES,
    )
    return with_treadmill_verdict(measures)


def strava_file(activity: Fields, streams: Any) -> bytes | None:
    """None when there are no times to place the samples by."""
    channels = {name: fields.inside(streams, name, "data") for name in STREAMS}
    kept = {name: data for name, data in channels.items() if isinstance(data, list)}
    document = {"format_version": 1, "activity": activity, "streams": kept}
    return json.dumps(document, separators=(",", ":")).encode() if kept.get("time") else None


def read_strava_file(content: bytes) -> list[Recording]:
    try:
        document = json.loads(content)
        activity, raw = document["activity"], document["streams"]
        measures = measures_of(activity)
        channels = {ours: _numbers(raw[theirs]) for theirs, ours in CHANNELS.items() if theirs in raw}
        if not activity.get("device_watts"):
            channels.pop("power_w", None)
        streams = to_streams(Samples(_numbers(raw["time"]), **channels), measures.sport)
        origin = Origin(source="strava", id=str(activity["id"]))
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UnreadableFileError("The stored Strava streams are damaged.") from None
    return [Recording(origin, checked(with_streams(measures, streams), streams), streams)]


def _numbers(values: list[Any]) -> Any:
    return [fields.number(value) for value in values]
