"""One session as a FIT, TCX or GPX reader found it, and how it becomes a recording."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, timezone

import numpy as np

from coach.analysis import streams as spikes
from coach.analysis.grade import STANDING_MS, speed_of
from coach.analysis.plausibility.check import checked
from coach.analysis.series import median, quantile
from coach.analysis.streams import Samples, check_length, to_streams
from coach.analysis.summary import LEAST_COVERAGE, moving_s, with_streams
from coach.language.sports import Kind
from coach.records.activity import Measures, Origin
from coach.records.base import UnreadableFileError
from coach.records.recording import Laps, Recording, Series, Streams
from coach.sources.treadmill import with_treadmill_verdict

FASTEST_WALK_MS = 1.9
FASTEST_RUN_MS = 5.0
FASTEST_RUN_BURST_MS = 7.0
BURST_QUANTILE = 0.9
# Running cadence, counted on one foot and on both. Nobody pedals at the second.
ONE_FOOT_RUN_CADENCE = (72.0, 100.0)
BOTH_FEET_RUN_CADENCE = 140.0
# A rider's cadence drops to zero when coasting; a runner's does not while moving.
COASTING_SHARE = 0.08

NO_DATE = "The device's clock was not set, so the file has no date."
# Lengths that add up to less than this are not all there.
LEAST_SWUM_SHARE = 0.25
MAX_ACTIVITIES = 500
# 1 January 1995 to 1 January 2100: outside these years the device's clock was never set.
CREDIBLE_UNIX_S = (788_918_400, 4_102_444_800)
OFFSET_RANGE_S = (-12 * 3600, 14 * 3600)
OFFSET_STEP_S = 900
OFFSET_SLACK_S = 120


def inferred_kind(streams: Streams | None) -> tuple[Kind, str]:
    """The likeliest of running, cycling and walking, with a remark that says it is a guess."""
    speed_ms = None if streams is None else speed_of(streams)
    if streams is None or speed_ms is None or not (moving := speed_ms > STANDING_MS).any():
        return Kind("other"), "The file names no sport, and has no speed to tell it by."
    cadence = np.empty(0) if streams.cadence is None else streams.cadence[moving]
    sport = _sport_by(speed_ms[moving], cadence)
    signs = "speed and cadence" if cadence.size else "speed"
    return Kind(sport), f"The file names no sport; {sport} was inferred from its {signs}."


def _sport_by(speed_ms: Series, cadence: Series) -> str:
    turning = cadence[cadence > 0]
    usual_cadence = median(turning) if turning.size else 0.0
    usual_ms = median(speed_ms)
    if usual_cadence >= BOTH_FEET_RUN_CADENCE:
        return "running"
    if usual_ms > FASTEST_RUN_MS or quantile(speed_ms, BURST_QUANTILE) > FASTEST_RUN_BURST_MS:
        return "cycling"
    if usual_ms > FASTEST_WALK_MS:
        coasts = turning.size and (cadence == 0).mean() > COASTING_SHARE and usual_ms > 2 * FASTEST_WALK_MS
        return "cycling" if coasts else "running"
    return "running" if ONE_FOOT_RUN_CADENCE[0] <= usual_cadence <= ONE_FOOT_RUN_CADENCE[1] else "walking"


@dataclass(frozen=True, eq=False)
class Draft:
    """`kind` is None when the file names no sport, and `timer_s` when it has no timer total."""

    kind: Kind | None
    start_unix_s: float | None
    samples: Samples
    has_gps: bool | None = None
    offset_s: float | None = None
    timer_s: float | None = None
    elapsed_s: float | None = None
    distance_m: float | None = None
    ascent_m: float | None = None
    avg_hr: float | None = None
    max_hr: float | None = None
    avg_power_w: float | None = None
    weighted_power_w: float | None = None
    rpe: float | None = None
    name: str | None = None
    notes: str | None = None
    partial: bool = False
    damaged: bool = False
    remarks: tuple[str, ...] = ()
    read_laps: Callable[[], Laps] = Laps


def check_activity_count(count: int) -> None:
    if count > MAX_ACTIVITIES:
        raise UnreadableFileError(
            f"It holds more than {MAX_ACTIVITIES} activities, the limit for one file. Export fewer at a time."
        )


def credible(value: float | None, bounds: tuple[float, float] = (0.0, 1e10)) -> float | None:
    """A total as the device gave it; None for zero, which means "not measured", and for nonsense."""
    return round(value, 3) if value and bounds[0] <= value <= bounds[1] else None


def finish(draft: Draft, origin: Origin) -> Recording | None:
    """The draft's streams and measures; None if no time was recorded at all."""
    check_length(credible(draft.timer_s) or 0)
    kind, remarks = draft.kind, list(draft.remarks)
    if kind is None:
        kind, remark = inferred_kind(to_streams(draft.samples, "other"))
        remarks.append(remark)
    streams = _streams_of(draft, kind.sport)
    duration_s = credible(draft.timer_s) or (streams and moving_s(streams)) or credible(draft.elapsed_s)
    if not duration_s:
        return None
    check_length(duration_s)
    measures = with_streams(_measures_of(draft, kind, duration_s, streams), streams)
    measures = with_treadmill_verdict(measures, has_gps=draft.has_gps)
    if measures.surface == "treadmill" and kind.surface != "treadmill" and draft.has_gps is False:
        remarks.append("It has no GPS positions, so it counts as a treadmill run.")
    if measures.start is None:
        remarks.append(NO_DATE)
    if draft.partial:
        remarks.append("The file is incomplete; what could be read was kept.")
    measures = checked(measures, streams, damaged=draft.damaged)
    return Recording(origin, measures, streams, tuple(remarks), draft.damaged, draft.read_laps)


def _streams_of(draft: Draft, sport: str) -> Streams | None:
    streams = to_streams(draft.samples, sport)
    recorded_s = 0 if streams is None else streams.time_s.size
    if draft.samples.pauses and recorded_s < LEAST_COVERAGE * (draft.timer_s or 1):
        # The timer events contradict the timer's total, as when a restart was never written.
        return to_streams(replace(draft.samples, pauses=()), sport)
    return streams


def _measures_of(draft: Draft, kind: Kind, duration_s: float, streams: Streams | None) -> Measures:
    span_s = 0.0 if streams is None else float(streams.time_s[-1])
    zone = _own_zone(draft.offset_s)
    start_s = credible(draft.start_unix_s, CREDIBLE_UNIX_S)
    return Measures(
        **kind.fields,
        start=datetime.fromtimestamp(int(start_s), zone or UTC) if start_s else None,
        own_offset=bool(zone and start_s),
        duration_s=duration_s,
        elapsed_s=max(duration_s, credible(draft.elapsed_s) or span_s),
        swum_s=_swum_s(draft, duration_s) if kind.sport == "swimming" else None,
        distance_m=credible(draft.distance_m, spikes.DISTANCE_RANGE_M),
        ascent_m=credible(draft.ascent_m),
        avg_hr=credible(draft.avg_hr, spikes.HR_RANGE),
        max_hr=credible(draft.max_hr, spikes.HR_RANGE),
        avg_power_w=credible(draft.avg_power_w, spikes.POWER_RANGE_W),
        weighted_power_w=credible(draft.weighted_power_w, spikes.POWER_RANGE_W),
        rpe=credible(draft.rpe, (1, 10)),
        name=draft.name or None,
        notes=draft.notes or None,
        partial=draft.partial,
    )


def _swum_s(draft: Draft, duration_s: float) -> float | None:
    """From the lengths, or else from the laps that went anywhere."""
    found = draft.read_laps()
    swum = found.lengths or [lap for lap in found.laps if lap.distance_m]
    return credible(sum(each.duration_s for each in swum), (LEAST_SWUM_SHARE * duration_s, duration_s - 1))


def _own_zone(offset_s: float | None) -> timezone | None:
    """Zero is not credible: many apps write UTC as the local time wherever the athlete is."""
    if offset_s is None or not OFFSET_RANGE_S[0] <= offset_s <= OFFSET_RANGE_S[1]:
        return None
    whole_s = round(offset_s / OFFSET_STEP_S) * OFFSET_STEP_S
    is_zone = whole_s != 0 and abs(offset_s - whole_s) <= OFFSET_SLACK_S
    return timezone(timedelta(seconds=whole_s)) if is_zone else None
