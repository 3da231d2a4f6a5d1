"""What history analysis needs from one session's streams, in a form that no threshold affects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from coach.analysis.best_efforts import best_efforts
from coach.analysis.efficiency import decoupling_pct, efficiency_factor
from coach.analysis.grade import STANDING_MS, graded_speed
from coach.analysis.power import power_curve
from coach.analysis.series import present
from coach.records.activity import TWENTY_MINUTES_S, Histogram, StreamSummary
from coach.records.recording import Series, Streams

# Raise this with any change to what is computed here, or below here, so that cached curves are made again.
CURVES_VERSION = 2
# Far slower than any zone's edge; standing still is counted at this pace too.
SLOWEST_S_PER_KM = 900
SLICES_PER_BIN = 10

Kind = Literal[
    "best_power", "best_time", "hr", "watts", "pace", "recorded", "distance", "efficiency", "decoupling"
]
Point = tuple[Kind, float, float]
"""(kind, at, value): watts at a duration, seconds at a distance, or seconds spent at a reading."""


def points_of(streams: Streams, sport: str) -> Iterator[Point]:
    """The session's curves and its seconds at each reading.

    Zone edges are whole numbers, so seconds by whole reading give exact time in any zones.
    """
    yield "recorded", 0, streams.time_s.size
    yield from _seconds_at("hr", streams.hr)
    if sport == "cycling":
        yield from _seconds_at("watts", streams.power_w)
        yield from (("best_power", seconds, watts) for seconds, watts in power_curve(streams).items())
    else:
        if streams.distance_m is not None:
            yield "distance", 0, streams.distance_m[-1]
        speed_ms = graded_speed(streams)
        yield from _seconds_at("pace", None if speed_ms is None else _paces(speed_ms))
        yield from (("best_time", effort.distance_m, effort.duration_s) for effort in best_efforts(streams))
    if (factor := efficiency_factor(streams, sport)) is not None:
        yield "efficiency", 0, factor
    if (fade_pct := decoupling_pct(streams, sport)) is not None:
        yield "decoupling", 0, fade_pct


def points_of_summary(summary: StreamSummary) -> Iterator[Point]:
    """The points of a session whose streams were not kept, with each bin's time spread evenly."""
    channels: dict[Kind, Histogram | None] = {
        "hr": summary.hr,
        "watts": summary.power_w,
        "pace": summary.graded_speed_ms,
    }
    yield "recorded", 0, max((sum(each.seconds) for each in channels.values() if each), default=0)
    for kind, histogram in channels.items():
        if histogram and histogram.seconds:
            slices = np.arange(len(histogram.seconds) * SLICES_PER_BIN) + 0.5
            values = histogram.first + slices * histogram.step / SLICES_PER_BIN
            held_s = np.repeat(histogram.seconds, SLICES_PER_BIN) / SLICES_PER_BIN
            # A summary's bins start half a unit below a whole reading, so round where streams are floored.
            readings = _paces(values) if kind == "pace" else values + (histogram.first % 1)
            yield from _seconds_at(kind, readings, held_s)
    if summary.best_20min_power_w:
        yield "best_power", TWENTY_MINUTES_S, summary.best_20min_power_w


def _paces(speed_ms: Series) -> Series:
    return np.minimum(1000 / np.maximum(speed_ms, STANDING_MS), SLOWEST_S_PER_KM)


def _seconds_at(kind: Kind, channel: Series | None, held_s: Series | None = None) -> Iterator[Point]:
    if channel is not None:
        readings, positions = np.unique(np.floor(present(channel)), return_inverse=True)
        seconds = np.bincount(positions, weights=held_s)
        yield from ((kind, at, held) for at, held in zip(readings.tolist(), seconds.tolist(), strict=True))


@dataclass(frozen=True)
class ZoneTime:
    """Seconds per zone, lowest first. With `missing_s` (no reading) they add up to the recorded time."""

    seconds: tuple[int, ...]
    missing_s: int


def seconds_in_zones(channel: Series, bounds: Sequence[float], held_s: Series | None = None) -> ZoneTime:
    """The seconds spent in each zone.

    `bounds` are the rising values at which each zone after the first begins. Each reading lasts one second,
    or as long as `held_s` says.
    """
    held_s = np.ones(channel.size) if held_s is None else held_s
    known = ~np.isnan(channel)
    zones = np.searchsorted(np.asarray(bounds, dtype=np.float64), channel[known], side="right")
    # Rounding the running total keeps the sum right when the seconds are fractions.
    totals = np.bincount(zones, held_s[known], minlength=len(bounds) + 1).cumsum().round().astype(np.int64)
    return ZoneTime(tuple(np.diff(totals, prepend=0).tolist()), round(held_s[~known].sum()))
