"""A FIT file as one draft per session, with transitions left out."""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from coach.analysis.series import Mask, present
from coach.analysis.streams import CLOCK_JUMP_S, Samples, distance_along
from coach.language.sports import Kind
from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.records.recording import Series
from coach.sources.draft import Draft
from coach.sources.fit import profile
from coach.sources.fit.channels import Records, read_beats, read_pauses, read_records
from coach.sources.fit.laps import read_laps
from coach.sources.fit.legs import Leg, read_legs
from coach.sources.fit.profile import FIRST_REAL_TIME, Message
from coach.sources.fit.scan import Scan, scan_fit
from coach.sources.fit.table import Table

FILE_TYPE, MANUFACTURER = 0, 1
LOCAL_TIMESTAMP = 5
ZWIFT = 260


@dataclass(frozen=True, eq=False)
class _Contents:
    scan: Scan
    records: Records
    beats: tuple[Series, Series]
    pauses: list[tuple[float, float]]
    offset_s: float | None
    virtual: bool


def read_fit(content: bytes) -> list[Draft]:
    scan = scan_fit(content)
    file_ids = Table(scan, Message.FILE_ID)
    _refuse_other_files(present(file_ids.column(FILE_TYPE)))
    records = read_records(scan)
    legs = read_legs(scan, records)
    if not legs:
        state = "holds no session and no samples" if scan.whole else "ends before its first sample"
        raise UnreadableFileError(f"This FIT file {state}. Export the activity again.")
    virtual = ZWIFT in file_ids.column(MANUFACTURER)
    contents = _Contents(scan, records, read_beats(scan), read_pauses(scan), _offset_s(scan), virtual)
    # Sessions are cut at each other's starts, since their end stamps may all be the file's.
    bounds = [-math.inf, *(leg.start for leg in legs[1:]), math.inf]
    return [
        _draft_of(leg, contents, bounds[index], bounds[index + 1])
        for index, leg in enumerate(legs)
        if leg.sport != profile.TRANSITION or len(legs) == 1
    ]


def _refuse_other_files(file_types: Series) -> None:
    if file_types.size and not np.isin(file_types, profile.ACTIVITY_FILES).any():
        what = profile.OTHER_FILES.get(int(file_types[0]), "a device's own data")
        raise NotAnActivityError(f"This FIT file holds {what}, not an activity. Send a recorded activity.")


def _offset_s(scan: Scan) -> float | None:
    table = Table(scan, Message.ACTIVITY)
    offsets = present(table.column(LOCAL_TIMESTAMP) - table.times())
    return float(offsets[0]) if offsets.size else None


def _draft_of(leg: Leg, contents: _Contents, after: float, before: float) -> Draft:
    records, next_start = contents.records, before
    if leg.length_s and math.isfinite(before):
        before = min(before, leg.start + leg.length_s + 1)
    own = (records.times >= after) & (records.times < before)
    times = records.times[own]
    # Samples are timed from the session's start, unless the two are clearly on different clocks.
    on_same_clock = not times.size or abs(times[0] - leg.start) < CLOCK_JUMP_S
    zero = leg.start if on_same_clock else float(times[0])
    # In a damaged file, many samples outvote one start.
    start = leg.start if leg.start >= FIRST_REAL_TIME and not contents.scan.damaged else zero
    kind = replace(leg.kind or Kind("cycling"), indoor=True) if contents.virtual else leg.kind
    totals: dict[str, Any] = leg.totals
    return Draft(
        kind=kind,
        start_unix_s=start + profile.EPOCH_UNIX_S if start >= FIRST_REAL_TIME else None,
        samples=_samples_of(leg, contents, own, zero),
        has_gps=bool((np.abs(records.latitude[own]) > 0).any()) if times.size else None,
        offset_s=contents.offset_s,
        partial=not contents.scan.whole or not leg.totals,
        damaged=contents.scan.damaged,
        read_laps=partial(read_laps, contents.scan, zero, after, next_start),
        **totals,
    )


def _samples_of(leg: Leg, contents: _Contents, own: Mask, zero: float) -> Samples:
    records = contents.records
    time_s = records.times[own] - zero
    channels = {name: values[own] for name, values in records.channels.items()}
    if not (channels["distance_m"] > 0).any():
        channels["distance_m"] = distance_along(records.latitude[own], records.longitude[own])
    beat_times, beat_hr = contents.beats
    during = (beat_times >= zero) & (beat_times < zero + (leg.length_s or time_s.max(initial=0)))
    if during.any() and (channels["hr"] > 0).sum() <= time_s.size / 2:
        padding = np.full(during.sum(), np.nan)
        time_s = np.concatenate((time_s, beat_times[during] - zero))
        channels = {
            name: np.concatenate((values, beat_hr[during] if name == "hr" else padding))
            for name, values in channels.items()
        }
        order = np.argsort(time_s, kind="stable")
        time_s, channels = time_s[order], {name: values[order] for name, values in channels.items()}
    # A stop from before this session began belongs to an earlier one.
    pauses = [(stop - zero, resume - zero) for stop, resume in contents.pauses if stop > zero + 1]
    return Samples(time_s, pauses=pauses, **channels)
