"""Readings that no athlete produces, turned into missing samples."""

import numpy as np

from coach.analysis.series import median, running_total
from coach.records.recording import Series
from coach.records.sports import ON_FOOT

HR_RANGE = (25.0, 240.0)
POWER_RANGE_W = (0.0, 2500.0)
CADENCE_RANGE = (0.0, 254.0)
ALTITUDE_RANGE_M = (-500.0, 9000.0)
DISTANCE_RANGE_M = (0.0, 2e7)
HR_SPIKE = 35.0
POWER_SPIKE_W = 900.0
ALTITUDE_SPIKE_M = 50.0
# A little over the best sprinters' top speed; anything on wheels or snow gets the general limit.
TOP_SPEED_ON_FOOT_MS = 12.5
TOP_SPEED_MS = 45.0


def top_speed_ms(sport: str) -> float:
    return TOP_SPEED_ON_FOOT_MS if sport in ON_FOOT else TOP_SPEED_MS


def within(values: Series, bounds: tuple[float, float]) -> Series:
    return np.where((values >= bounds[0]) & (values <= bounds[1]), values, np.nan)


def without_lone_spikes(values: Series, height: float, *, dips: bool = True) -> Series:
    """Drops each sample that stands more than `height` away from both of its neighbours."""
    steps = np.diff(values)
    lone = (steps[:-1] > height) & (steps[1:] < -height)
    if dips:
        lone |= (steps[:-1] < -height) & (steps[1:] > height)
    cleaned = values.copy()
    cleaned[1:-1][lone] = np.nan
    return cleaned


def without_jumps(time_s: Series, distance_m: Series, top_ms: float) -> Series:
    """Distance from zero, with each impossibly fast step replaced by one at the usual speed."""
    steps_m = np.maximum(np.diff(distance_m), 0.0)
    moved = np.flatnonzero(steps_m > 0)
    # Some devices update distance every few seconds, so a step is timed from the previous change.
    taken_s = np.maximum(np.diff(time_s[np.concatenate(([0], moved + 1))]), 1.0)
    speeds_ms = steps_m[moved] / taken_s
    jumps = speeds_ms > top_ms
    if jumps.any():
        usual_ms = 0.0 if jumps.all() else median(speeds_ms[~jumps])
        steps_m[moved[jumps]] = usual_ms * taken_s[jumps]
    return running_total(steps_m)
