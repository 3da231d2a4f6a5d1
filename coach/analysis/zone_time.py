"""Exact time in zones, from per-second data."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from coach.records.recording import Series


@dataclass(frozen=True)
class ZoneTime:
    """Seconds per zone, lowest first. With `missing_s` (no reading) they add up to the recorded time."""

    seconds: tuple[int, ...]
    missing_s: int


def seconds_in_zones(channel: Series, bounds: Sequence[float], held_s: Series | None = None) -> ZoneTime:
    """`bounds` are the rising values at which each zone after the first begins.

    Each reading lasts one second, or as long as `held_s` says.
    """
    held_s = np.ones(channel.size) if held_s is None else held_s
    known = ~np.isnan(channel)
    zones = np.searchsorted(np.asarray(bounds, dtype=np.float64), channel[known], side="right")
    # Rounding the running total keeps the sum right when the seconds are fractions.
    totals = np.bincount(zones, held_s[known], minlength=len(bounds) + 1).cumsum().round().astype(np.int64)
    return ZoneTime(tuple(np.diff(totals, prepend=0).tolist()), round(held_s[~known].sum()))
