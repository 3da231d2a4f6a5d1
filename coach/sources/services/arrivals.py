"""One account of a session, from a service's summary and the recording behind it."""

from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import quote

from coach.analysis.summary import with_streams
from coach.records.activity import Arrival, Measures, Origin
from coach.records.base import UnreadableFileError
from coach.records.connections import Service, originals_folder
from coach.records.recording import Recording
from coach.sources.activity_file import read_activity_file, unpacked
from coach.sources.bundles.walk import HEAD_BYTES, kind_of, packed
from coach.sources.services.strava_recording import read_strava_file
from coach.training.duplicates import MOST, VAGUE_SPORTS, span_s

LEG_MARK = "/"
CLOCK_SLACK = timedelta(minutes=1)
KIND = ("sport", "surface", "indoor", "ebike", "treadmill_confidence")
EDITABLE = ("name", "notes", "rpe", "race", "distance_m", "relative_effort")


@dataclass(frozen=True)
class Fetched:
    """An activity has several arrivals when it has several legs. `file` is what their `original` names."""

    arrivals: tuple[Arrival, ...]
    file: bytes | None = None


def read_original(content: bytes) -> list[Recording]:
    content = unpacked(content)
    is_stravas = content.startswith(b'{"format_version"')
    return read_strava_file(content) if is_stravas else read_activity_file(content)


def fetched_from(service: Service, activity_id: str, summary: Measures, content: bytes | None) -> Fetched:
    """The arrivals for one of a service's activities.

    The summary stands alone when its recording is missing, unreadable or of something longer.
    """
    legs = _legs_within(summary, content) if content else []
    if not legs or content is None:
        return Fetched((Arrival(origin=Origin(source=service, id=activity_id), measures=summary),))
    file_format = "json" if service == "strava" else kind_of(unpacked(content)[:HEAD_BYTES])
    path = f"{originals_folder(service)}/{quote(activity_id, safe='')}.{file_format}.gz"
    arrivals = (
        Arrival(
            origin=Origin(source=service, id=f"{activity_id}{LEG_MARK}{place}" if place else activity_id),
            measures=_as_edited(leg, summary) if len(legs) == 1 else _as_a_leg(leg, summary),
            original=path,
            original_part=part,
        )
        for place, (part, leg) in enumerate(legs)
    )
    return Fetched(tuple(arrivals), packed(content))


def _legs_within(summary: Measures, content: bytes) -> list[tuple[int, Recording]]:
    """A service may list a triathlon whole or leg by leg; either way it hands over the whole file."""
    try:
        legs = list(enumerate(read_original(content)))
    except UnreadableFileError:
        return []
    if len(legs) > 1 and summary.start:
        first = summary.start - CLOCK_SLACK
        last = first + max(timedelta(seconds=span_s(summary)), 2 * CLOCK_SLACK)
        legs = [
            (part, leg) for part, leg in legs if leg.measures.start and first <= leg.measures.start < last
        ]
        if summary.sport not in VAGUE_SPORTS:
            legs = [(part, leg) for part, leg in legs if leg.measures.sport == summary.sport]
    was_cropped = span_s(summary) < MOST * sum(leg.measures.duration_s for _, leg in legs)
    return [] if was_cropped else legs


def _as_edited(recording: Recording, summary: Measures) -> Measures:
    """The device's measurements, under the sport, title, notes and distance that the athlete can edit."""
    recorded = recording.measures
    changes = {name: getattr(summary, name) for name in EDITABLE if getattr(summary, name)}
    if summary.own_offset or recorded.start is None:
        changes |= {"start": summary.start, "own_offset": summary.own_offset}
    if summary.sport == recorded.sport:
        changes |= {name: getattr(summary, name) for name in ("indoor", "ebike") if getattr(summary, name)}
        if summary.surface not in (None, "road", recorded.surface):
            changes |= {"surface": summary.surface, "treadmill_confidence": summary.treadmill_confidence}
    elif summary.sport not in ("other", "multisport"):
        relabelled = recorded.replace(**changes, **{name: getattr(summary, name) for name in KIND})
        return with_streams(relabelled, recording.streams)
    return recorded.replace(**changes)


def _as_a_leg(recording: Recording, summary: Measures) -> Measures:
    return recording.measures.replace(name=summary.name, notes=summary.notes, race=summary.race)
