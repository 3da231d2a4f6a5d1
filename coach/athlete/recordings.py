"""Stored recordings: their original files, and the plausible part of each, which is cached.

A recording that was found sound when it came in is not read again. Stored activities are never changed.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from pydantic import ValidationError

from coach.athlete.context import Context
from coach.records.activity import CHECKS_VERSION, ORIGINALS, Activity, Doubt, Doubted, Measures, sound_mark
from coach.records.base import Record, UnreadableFileError
from coach.records.sports import sport_slug
from coach.store.cache import read_cache, write_cache

if TYPE_CHECKING:
    from coach.analysis.plausibility.check import Reading
    from coach.records.recording import Recording, Streams


DIGEST_LENGTH = 10

CACHE_NAME = "plausible.json"
# An interrupted first run over a long history keeps all but the last few hundred.
SAVED_EVERY = 250


def original_path(content: bytes, file_format: str, sport: str, start: datetime) -> str:
    digest = hashlib.sha256(content).hexdigest()[:DIGEST_LENGTH]
    return f"{ORIGINALS}/{sport_slug(sport)}/{start:%Y-%m}/{start:%Y-%m-%d}_{digest}.{file_format}.gz"


def recording_of(context: Context, activity: Activity) -> "Recording | None":
    """The per-second data of an activity; None when it has no file, or that file is gone."""
    from coach.sources.services.arrivals import read_original

    path = activity.original
    if path is None or not path.startswith(f"{ORIGINALS}/") or ".." in path:
        return None
    try:
        # Originals are read past the transaction, which would hold every one in memory.
        recordings = read_original((context.files.folder.root / path).read_bytes())
    except FileNotFoundError:
        pending = context.files.written(path).get(path)
        recordings = read_original(pending) if pending else []
    except UnreadableFileError:
        return None
    return recordings[activity.original_part] if 0 <= activity.original_part < len(recordings) else None


class _Entry(Record):
    """`changed` names the fields of `measures` that differ from the stored ones."""

    doubts: tuple[Doubt, ...] = ()
    changed: tuple[str, ...] = ()
    measures: Measures | None = None


class _Cache(Record):
    entries: dict[str, _Entry]


def with_plausible_streams(context: Context, activities: Sequence[Activity]) -> Sequence[Activity]:
    """The activities, each with the figures of the part of its recording that can be true."""
    keys = {activity.id: reading_key(activity) for activity in activities if _needs_reading(activity)}
    if not keys:
        return activities
    cached = _read(context)
    entries = {key: cached[key] for key in keys.values() if key in cached}
    missing = [
        activity for activity in activities if activity.id in keys and keys[activity.id] not in entries
    ]
    for count, activity in enumerate(missing, start=1):
        if reading := _reading(recording_of(context, activity), activity):
            entries[keys[activity.id]] = _entry(activity, reading)
        if count % SAVED_EVERY == 0:
            _write(context, entries)
    if entries.keys() != cached.keys():
        _write(context, entries)
    return [_applied(activity, entries.get(keys.get(activity.id, ""))) for activity in activities]


def streams_of(context: Context, activity: Activity) -> "Streams | None":
    """The per-second data that a scored activity's figures rest on; None when it has no file."""
    return plausible_streams(context, activity, recording_of(context, activity))


def plausible_streams(
    context: Context, activity: Activity, recording: "Recording | None"
) -> "Streams | None":
    """`streams_of`, for a caller that has read the recording."""
    reading = _reading(recording, stored := context.activities.get(activity.id) or activity)
    if reading is None or (activity.streams is None and stored.streams is not None):
        return None
    # A channel that the totals contradicted goes too.
    whole = {doubt.kind for doubt in activity.doubts if not doubt.seconds}
    channels = {"too_fast": ("speed_ms", "distance_m"), "power_too_high": ("power_w",), "heart_rate": ("hr",)}
    return replace(reading.streams, **{name: None for kind in whole for name in channels.get(kind, ())})  # type: ignore[arg-type]


def reading_key(activity: Activity) -> str:
    """All that a reading follows from, but for the original's content."""
    return (
        f"{CHECKS_VERSION}|{activity.original}|{activity.original_part}|{activity.sport}|{activity.surface}|"
        f"{activity.indoor}|{activity.duration_s}|{activity.distance_m}|{activity.verdict == 'as_recorded'}|"
        f"{'duration_s' in activity.corrected}"
    )


def _needs_reading(activity: Activity) -> bool:
    if activity.original is None or activity.streams is None:
        return False
    is_settled = activity.verdict == "as_recorded" or activity.streams.sound == sound_mark(activity.sport)
    return not is_settled or "duration_s" in activity.corrected


def _reading(recording: "Recording | None", activity: Activity) -> "Reading | None":
    from coach.analysis.plausibility.check import Reading, plausible_reading, trimmed

    if recording is None or recording.streams is None:
        return None
    reading = Reading(
        Measures(**{name: getattr(activity, name) for name in Measures.model_fields}), recording.streams
    )
    if _needs_reading(activity) and activity.verdict != "as_recorded":
        reading = plausible_reading(reading.measures, reading.streams, damaged=recording.damaged)
    return trimmed(reading, activity.duration_s) if "duration_s" in activity.corrected else reading


def _entry(activity: Activity, reading: "Reading") -> _Entry:
    changed = tuple(name for name, value in reading.measures if value != getattr(activity, name))
    measures = reading.measures.replace(name=None, notes=None) if changed else None
    return _Entry(doubts=reading.doubts, changed=changed, measures=measures)


def _applied(activity: Activity, entry: _Entry | None) -> Activity:
    """The athlete's own corrections stand, the sport among them."""
    if (
        entry is None
        or not (entry.doubts or entry.changed)
        or {"sport"} <= {*entry.changed} & {*activity.corrected}
    ):
        return activity
    changes = {
        name: getattr(entry.measures, name) for name in entry.changed if name not in activity.corrected
    }
    return (
        Doubted.of(activity, entry.doubts, changes) if entry.doubts else activity.model_copy(update=changes)
    )


def _read(context: Context) -> dict[str, _Entry]:
    try:
        return _Cache.model_validate_json(read_cache(context.files.folder, CACHE_NAME) or b"").entries
    except ValidationError:
        return {}


def _write(context: Context, entries: dict[str, _Entry]) -> None:
    content = _Cache(entries=entries).model_dump_json(exclude_defaults=True)
    write_cache(context.files.folder, CACHE_NAME, content.encode())
