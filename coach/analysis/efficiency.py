"""Output per heart beat, and how far it fades in a steady session (Friel's efficiency and decoupling)."""

import numpy as np

from coach.analysis.grade import STANDING_MS, graded_speed
from coach.analysis.intervals import has_ride_intervals, has_run_intervals
from coach.analysis.series import rolling_mean
from coach.records.recording import Series, Streams

SHORTEST_EFFICIENCY_S = 20 * 60
SHORTEST_DECOUPLING_S = 45 * 60
# HR is still climbing to its level at the start, which would look like fading.
WARM_UP_S = 10 * 60
STEADINESS_WINDOW_S = 5 * 60
MOST_VARIATION = {"running": 0.10, "cycling": 0.15}
LEAST_PAIRED_SHARE = 0.8
SECONDS_PER_MINUTE = 60


def efficiency_factor(streams: Streams, sport: str) -> float | None:
    """Watts (rides) or grade-adjusted metres a minute (runs) per beat a minute, after the warm-up."""
    paired = _output_and_hr(streams, sport) if streams.time_s.size >= SHORTEST_EFFICIENCY_S else None
    return None if paired is None else _per_beat(*paired)


def decoupling_pct(streams: Streams, sport: str) -> float | None:
    """The fall in efficiency from the first half to the second; None unless steady and over 45 min."""
    paired = _output_and_hr(streams, sport) if streams.time_s.size > SHORTEST_DECOUPLING_S else None
    if paired is None or not _is_steady(streams, sport, paired[0]):
        return None
    output, hr = paired
    half = output.size // 2
    first, second = _per_beat(output[:half], hr[:half]), _per_beat(output[half:], hr[half:])
    return 100 * (first - second) / first


def _output_and_hr(streams: Streams, sport: str) -> tuple[Series, Series] | None:
    """The seconds after the warm-up that have both. Coasting is part of riding; standing is not running."""
    if sport == "running" and (speed_ms := graded_speed(streams)) is not None:
        output = np.where(speed_ms >= STANDING_MS, speed_ms * SECONDS_PER_MINUTE, np.nan)
    elif sport == "cycling" and streams.power_w is not None:
        output = streams.power_w
    else:
        return None
    if streams.hr is None:
        return None
    output, hr = output[WARM_UP_S:], streams.hr[WARM_UP_S:]
    both = ~np.isnan(output + hr)
    return (output[both], hr[both]) if both.mean() >= LEAST_PAIRED_SHARE and output[both].any() else None


def _per_beat(output: Series, hr: Series) -> float:
    return float(output.mean() / hr.mean())


def _is_steady(streams: Streams, sport: str, output: Series) -> bool:
    levels = rolling_mean(output, STEADINESS_WINDOW_S)
    if levels.std() > MOST_VARIATION[sport] * levels.mean():
        return False
    if sport == "cycling":
        return not has_ride_intervals(streams)
    graded_ms = graded_speed(streams)
    return graded_ms is not None and not has_run_intervals(streams, graded_ms)
