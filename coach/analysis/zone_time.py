"""Exact time in zones, from per-second data."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from coach.analysis.series import present
from coach.records.recording import Series


@dataclass(frozen=True)
class ZoneTime:
    """Seconds per zone, lowest first. With `missing_s` (no reading) they add up to the recorded time."""

    seconds: tuple[int, ...]
    missing_s: int


def seconds_in_zones(channel: Series, bounds: Sequence[float]) -> ZoneTime:
    """`bounds` are the rising values at which each zone after the first begins."""
    readings = present(channel)
    zones = np.searchsorted(np.asarray(bounds, dtype=np.float64), readings, side="right")
    seconds = np.bincount(zones, minlength=len(bounds) + 1)
    return ZoneTime(tuple(seconds.tolist()), channel.size - readings.size)
