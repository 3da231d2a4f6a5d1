"""Weighted power, the power curve and critical power."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from coach.analysis.series import present, rolling_mean, running_total, zero_filled
from coach.records.recording import Streams

WEIGHTING_WINDOW_S = 30
CURVE_DURATIONS_S = (
    *(1, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 360, 480, 600, 720, 900, 1200),
    *(1800, 2700, 3600, 5400, 7200, 10800, 14400, 18000),
)
FIT_RANGE_S = (180, 1200)
FEWEST_FIT_POINTS = 3
SHORTEST_FIT_SPREAD = 2.5
CRITICAL_POWER_RANGE_W = (50.0, 550.0)
W_PRIME_RANGE_J = (4_000.0, 45_000.0)
WORST_FIT_ERROR = 0.08


@dataclass(frozen=True)
class CriticalPower:
    """`error` is the largest gap between the model and a best effort, as a share of that effort."""

    power_w: float
    w_prime_j: float
    error: float


def weighted_power_w(streams: Streams) -> float | None:
    """The fourth root of the mean fourth power of the 30 s rolling mean (Coggan), without pauses."""
    if streams.power_w is None:
        return None
    rolling = rolling_mean(present(streams.power_w), WEIGHTING_WINDOW_S)
    return float(np.square(np.square(rolling)).mean() ** 0.25) if rolling.size else None


def power_curve(streams: Streams, durations_s: Iterable[int] = CURVE_DURATIONS_S) -> dict[int, float]:
    """The best mean power for each duration that fits in the session. Pauses and dropouts count as zero."""
    if streams.power_w is None:
        return {}
    durations_s = list(durations_s)
    time_s = streams.time_s
    span_s = int(time_s[-1] - time_s[0]) + 1
    work_j = running_total(zero_filled(streams.power_w))
    curve = {}
    for duration_s in durations_s:
        if duration_s > span_s:
            continue
        if span_s == time_s.size:
            windows_j = work_j[duration_s:] - work_j[:-duration_s]
        else:
            # Power is never negative, so some best window starts on a recorded second.
            windows_j = work_j[np.searchsorted(time_s, time_s + duration_s)] - work_j[:-1]
        curve[duration_s] = float(windows_j.max()) / duration_s
    return curve


def critical_power(curve: Mapping[int, float]) -> CriticalPower | None:
    """Fits work = CP x time + W' (Monod and Scherrer, 1965) to the bests from 3 to 20 min.

    None when the efforts are too few, or when they do not look like all-out ones.
    """
    durations = sorted(seconds for seconds in curve if FIT_RANGE_S[0] <= seconds <= FIT_RANGE_S[1])
    if len(durations) < FEWEST_FIT_POINTS or durations[-1] < SHORTEST_FIT_SPREAD * durations[0]:
        return None
    time_s = np.array(durations, dtype=np.float64)
    best_w = np.array([curve[seconds] for seconds in durations])
    if not (best_w > 0).all():
        return None
    power_w, w_prime_j = (float(value) for value in np.polyfit(time_s, best_w * time_s, 1))
    error = float(np.abs((power_w + w_prime_j / time_s) / best_w - 1).max())
    plausible = (
        CRITICAL_POWER_RANGE_W[0] <= power_w <= CRITICAL_POWER_RANGE_W[1]
        and W_PRIME_RANGE_J[0] <= w_prime_j <= W_PRIME_RANGE_J[1]
        and error <= WORST_FIT_ERROR
    )
    return CriticalPower(power_w, w_prime_j, error) if plausible else None
