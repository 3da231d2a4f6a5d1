"""Time in zones, each session by the zones of its own day, and what easy sessions say of aerobic fitness."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from coach.analysis.activity_curves import Kind, seconds_in_zones
from coach.records.activity import Session
from coach.records.progress import (
    Efficiency,
    EfficiencyReading,
    Intensity,
    Period,
    ZoneChannel,
    ZoneShare,
    ZoneTable,
    zone_limits,
)
from coach.records.sports import PLANNED_SPORTS
from coach.records.units import Units, pace_range_text, pace_text
from coach.records.zones import Paces, Zones
from coach.training.history import History
from coach.training.intensity import intensity_split
from coach.training.load import has_trusted_pace
from coach.training.progress.curve_table import CurveTable
from coach.training.progress.totals import change_pct

CHANNELS: dict[ZoneChannel, tuple[str, Kind]] = {
    "power": ("cycling", "watts"),
    "ride_hr": ("cycling", "hr"),
    "pace": ("running", "pace"),
    "run_hr": ("running", "hr"),
}
THRESHOLDS = {"power": "ftp", "pace": "vdot"}
PACE_ZONE_NAMES = ("Recovery", "Easy", "Steady", "Threshold", "Interval")

FEWEST_SESSIONS_FOR_A_TREND = 8


@dataclass(frozen=True)
class _Scale:
    """Names and ranges run from easy to hard; `bounds` rise, which for a pace is from hard to easy."""

    bounds: tuple[float, ...]
    names: tuple[str, ...]
    ranges: tuple[str, ...]


def zone_table(
    history: History, curves: CurveTable, period: Period, channel: ZoneChannel, units: Units
) -> ZoneTable | None:
    """None when no session has that channel, or its threshold is unknown."""
    sport, kind = CHANNELS[channel]
    groups: dict[_Scale, list[Session]] = defaultdict(list)
    for session in history.between(period.first, period.last, sport):
        scale = _scale(history.zones_on(session.date), channel, units)
        if scale and (channel != "pace" or has_trusted_pace(session.activity)):
            groups[scale].append(session)
    if not groups:
        return None
    shown = _scale(history.zones_on(period.last), channel, units) or list(groups)[-1]
    seconds, count, recorded_s = np.zeros(len(shown.names), dtype=np.int64), 0, 0.0
    for scale, sessions in groups.items():
        points = curves.points(kind, sessions)
        measured = set(points["key"])
        seconds += seconds_in_zones(points["at"].to_numpy(), scale.bounds, points["value"].to_numpy()).seconds
        count += len(measured)
        recorded_s += sum(
            held for key, held in curves.values("recorded", sessions).items() if key in measured
        )
    if not (total_s := int(seconds.sum())):
        return None
    easy_first = (seconds[::-1] if channel == "pace" else seconds).tolist()
    zones = tuple(
        ZoneShare(name=name, range=limits, seconds=held_s, pct=round(100 * held_s / total_s, 1))
        for name, limits, held_s in zip(shown.names, shown.ranges, easy_first, strict=True)
    )
    threshold = THRESHOLDS.get(channel, "lthr")
    estimated = threshold in history.thresholds_on(period.last).estimated
    return ZoneTable(
        estimated=estimated,
        channel=channel,
        sessions=count,
        zones=zones,
        missing_s=max(round(recorded_s) - total_s, 0),
    )


def _scale(zones: Zones, channel: ZoneChannel, units: Units) -> _Scale | None:
    if channel == "pace":
        return _pace_scale(zones.paces, units) if zones.paces else None
    table = {"power": zones.power_w, "ride_hr": zones.ride_hr, "run_hr": zones.run_hr}[channel]
    if not table:
        return None
    return _Scale(
        bounds=tuple(zone.low for zone in table[1:]),
        names=tuple(f"Z{zone.number} {zone.name}" for zone in table),
        ranges=tuple(f"{zone_limits(zone)} {'W' if channel == 'power' else 'bpm'}" for zone in table),
    )


def _pace_scale(paces: Paces, units: Units) -> _Scale:
    """Training paces leave gaps, so threshold and interval each reach halfway to their neighbour."""
    interval = round((paces.interval.high + paces.threshold.low) / 2)
    threshold = round((paces.threshold.high + paces.marathon.low) / 2)
    bounds = sorted((interval, threshold, paces.easy.low, paces.easy.high + 1))
    middle = [pace_range_text(bounds[at], bounds[at + 1] - 1, units) for at in (2, 1, 0)]
    ranges = (f"over {pace_text(bounds[3] - 1, units)}", *middle, f"under {pace_text(bounds[0], units)}")
    return _Scale(tuple(bounds), PACE_ZONE_NAMES, ranges)


def intensity_of(history: History, curves: CurveTable, period: Period, units: Units) -> Intensity:
    split = intensity_split(history, period.first, period.last)
    readings = readings_of(history, curves, period)
    tables = (zone_table(history, curves, period, channel, units) for channel in CHANNELS)
    by_sport = ([each for each in readings if each.sport == sport] for sport in PLANNED_SPORTS)
    return Intensity(
        period=period,
        split=split,
        easy_pct=None if split.low_share is None else round(100 * split.low_share, 1),
        tables=tuple(table for table in tables if table),
        efficiency=tuple(_efficiency(group) for group in by_sport if group),
    )


def readings_of(history: History, curves: CurveTable, period: Period) -> tuple[EfficiencyReading, ...]:
    """Hard sessions are left out, since output per beat rises with intensity and would hide the trend."""
    sessions = [
        session
        for session in history.between(period.first, period.last)
        if not session.hard
        and (
            has_trusted_pace(session.activity) or (session.sport == "cycling" and not session.activity.ebike)
        )
    ]
    factors, fades = curves.values("efficiency", sessions), curves.values("decoupling", sessions)
    return tuple(
        EfficiencyReading(
            sport=session.sport,
            date=session.date,
            factor=round(factors[key], 3),
            decoupling_pct=round(fades[key], 1) if key in fades else None,
        )
        for session in sessions
        if (key := session.activity.id) in factors
    )


def _efficiency(readings: Sequence[EfficiencyReading]) -> Efficiency:
    factors = [reading.factor for reading in readings]
    fades = [reading.decoupling_pct for reading in readings if reading.decoupling_pct is not None]
    half = len(factors) // 2
    has_trend = len(factors) >= FEWEST_SESSIONS_FOR_A_TREND
    return Efficiency(
        sport=readings[0].sport,
        sessions=len(readings),
        factor=round(median(factors), 2),
        change_pct=change_pct(median(factors[half:]), median(factors[:half])) if has_trend else None,
        steady_sessions=len(fades),
        decoupling_pct=round(median(fades), 1) if fades else None,
    )
