"""Height against effort. Every number here is a heuristic."""

import numpy as np

from coach.analysis.grade import speed_of
from coach.analysis.series import filled, quantile, smoothed, zero_filled
from coach.records.recording import Series, Streams

# Ups and downs quicker than each of these are tested in turn; a longer hill is believed.
HILL_S = (500, 130)
SLOPE_OVER_S = 20
# Ups and downs add to the load once this quantile of their grades passes this.
ROLLING_FOR, ROLLING_GRADE = 0.8, 0.04
RUNNING_MS = 1.5
# On real hills a runner slows, or their heart rate rises, by far more than this for each percent of grade.
ANSWERING_SPEED_SHARE, ANSWERING_BEATS = 0.003, 0.15
HR_LAG_S = 20


def level_altitude(streams: Streams, altitude_m: Series) -> Series | None:
    """A run's altitude without quick ups and downs that pace and heart rate ignore; else None."""
    if altitude_m.size < 2 * max(HILL_S):
        return None
    altitude_m = filled(altitude_m)
    for hill_s in HILL_S:
        level_m = smoothed(altitude_m, hill_s)
        if _is_unfelt(streams, altitude_m - level_m):
            return smoothed(level_m, hill_s)
    return None


def _is_unfelt(streams: Streams, wobble_m: Series) -> bool:
    wobble_ms = np.gradient(smoothed(wobble_m, SLOPE_OVER_S))
    if (
        quantile(np.abs(wobble_ms), ROLLING_FOR) < ROLLING_GRADE * RUNNING_MS
        or (speed_ms := speed_of(streams)) is None
    ):
        return False
    speed_ms = smoothed(zero_filled(speed_ms), SLOPE_OVER_S)
    running = (speed_ms > RUNNING_MS) & streams.unbroken
    # On a mountain much of the way is walked, and the ups and downs are real.
    if running.mean() < ROLLING_FOR:
        return False
    grade = wobble_ms[running] / speed_ms[running]
    if quantile(np.abs(grade), ROLLING_FOR) < ROLLING_GRADE:
        return False
    slowing = -_per_percent(grade, speed_ms[running]) / speed_ms[running].mean()
    beats = (
        0.0 if streams.hr is None else _per_percent(grade, np.roll(filled(streams.hr), -HR_LAG_S)[running])
    )
    return bool(slowing < ANSWERING_SPEED_SHARE and beats < ANSWERING_BEATS)


def _per_percent(grade: Series, values: Series) -> float:
    """The slope of the least-squares line."""
    return float(((grade - grade.mean()) * values).mean() / grade.var() / 100)
