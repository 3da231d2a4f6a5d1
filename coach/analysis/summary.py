"""What is stored about a session's streams, so that a new threshold needs no file to be read again."""

import numpy as np

from coach.analysis import grade
from coach.analysis.intervals import has_ride_intervals, has_run_intervals
from coach.analysis.power import power_curve, weighted_power_w
from coach.analysis.series import mean_of, median, present, quantile, rolling_mean
from coach.analysis.streams import PAUSE_GAP_S
from coach.records.activity import TWENTY_MINUTES_S, Histogram, Measures, StreamSummary
from coach.records.recording import Series, Streams

MOST_BINS = 56
OUTLYING_SHARE = 0.005
HR_STEPS = (1.0, 2.0, 3.0, 4.0)
POWER_STEPS_W = (1.0, 2.0, 5.0, 10.0, 15.0)
SPEED_STEPS_MS = (0.02, 0.04, 0.06, 0.1)
# No pace zone divides speeds below a walk, so they share the first bin.
WALKING_MS = 1.5
SUSTAINED_HR_S = 60
# Streams or a channel that cover less of the session than this do not speak for it.
LEAST_COVERAGE = 0.5
# On a ride this short, how the first 30 s window is filled decides the weighted power.
SHORTEST_WEIGHTED_S = 300
# A stated mean this far under the recorded beats has counted a strap's dropouts as zeros.
DILUTED_HR_SHARE = 0.95


def with_streams(measures: Measures, streams: Streams | None) -> Measures:
    """The measures with their stream summary and weighted power, and any total the source left out."""
    if streams is None:
        return measures
    paused_s = _paused_s(measures, streams)
    if streams.time_s.size < LEAST_COVERAGE * (measures.duration_s - paused_s):
        return measures
    cadence = None if streams.cadence is None else streams.cadence[streams.cadence > 0]
    weighted_w = _rounded(weighted_power_w(streams)) if _covers(streams.power_w) else None
    if streams.time_s.size < SHORTEST_WEIGHTED_S:
        weighted_w = measures.weighted_power_w or weighted_w
    return measures.replace(
        distance_m=measures.distance_m or _rounded(_distance_m(streams)),
        ascent_m=measures.ascent_m or _rounded(None if measures.indoor else grade.ascent_m(streams)),
        avg_hr=measures.avg_hr or _rounded(mean_of(streams.hr)),
        max_hr=measures.max_hr or _rounded(None if streams.hr is None else present(streams.hr).max()),
        avg_cadence=_rounded(mean_of(cadence)) or measures.avg_cadence,
        avg_power_w=measures.avg_power_w or _rounded(mean_of(streams.power_w)),
        weighted_power_w=weighted_w or measures.weighted_power_w,
        streams=summarize(streams, measures.sport, measures.duration_s).replace(
            paused_s=paused_s or None, undiluted_hr=_undiluted_hr(measures.avg_hr, streams.hr)
        ),
    )


def _undiluted_hr(stated: float | None, hr: Series | None) -> float | None:
    recorded = _rounded(mean_of(hr))
    if hr is None or not stated or not recorded:
        return None
    has_dropouts = present(hr).size < DILUTED_HR_SHARE * hr.size
    return recorded if has_dropouts and stated < DILUTED_HR_SHARE * recorded else None


def summarize(streams: Streams, sport: str, duration_s: float) -> StreamSummary:
    """The summary of a session's streams.

    Power is summarised for rides only and graded speed for runs only: zones exist for no others.
    """
    hr = present(streams.hr) if streams.hr is not None and _covers(streams.hr) else np.empty(0)
    held_hr = rolling_mean(hr, SUSTAINED_HR_S)
    summary = StreamSummary(
        hr=histogram(hr, HR_STEPS), sustained_peak_hr=_rounded(held_hr.max()) if held_hr.size else None
    )
    if sport == "cycling" and streams.power_w is not None:
        return summary.replace(
            power_w=histogram(present(streams.power_w), POWER_STEPS_W) if _covers(streams.power_w) else None,
            best_20min_power_w=_rounded(power_curve(streams, [TWENTY_MINUTES_S]).get(TWENTY_MINUTES_S)),
            has_intervals=has_ride_intervals(streams),
        )
    graded_ms = grade.graded_speed(streams) if sport == "running" else None
    if graded_ms is None or not _covers(graded_ms):
        return summary
    return summary.replace(
        graded_speed_ms=histogram(np.maximum(present(graded_ms), WALKING_MS), SPEED_STEPS_MS),
        avg_graded_speed_ms=_load_speed_ms(present(graded_ms), duration_s),
        grade_factor=grade.course_factor(streams),
        has_intervals=has_run_intervals(streams, graded_ms),
    )


def moving_s(streams: Streams) -> float:
    """The recorded seconds, and the gaps crossed at about the usual speed: a lost signal is not a rest."""
    steps_s = np.diff(streams.time_s)
    counted = steps_s == 1
    if streams.distance_m is not None and counted.any():
        speeds_ms = np.diff(streams.distance_m) / steps_s
        counted |= speeds_ms > max(grade.STANDING_MS, median(speeds_ms[counted]) / 2)
    return float(steps_s[counted].sum())


def _paused_s(measures: Measures, streams: Streams) -> float:
    """Pauses that the source left inside its duration, as apps with no timer of their own do."""
    # In a pool, or with a strap alone, a gap in the samples does not show that the athlete stopped.
    if measures.sport == "swimming" or (streams.distance_m is None and streams.power_w is None):
        return 0.0
    # A sample far past the stated end has a wild time stamp, and the gap before it is no pause.
    if streams.time_s[-1] > 2 * (measures.elapsed_s or measures.duration_s):
        return 0.0
    active_s = moving_s(streams)
    gaps_s = float(streams.time_s[-1] - streams.time_s[0]) - active_s
    already_out_s = (measures.elapsed_s or measures.duration_s) - measures.duration_s
    paused_s = min(measures.duration_s - active_s, gaps_s - already_out_s)
    return float(round(paused_s)) if paused_s >= PAUSE_GAP_S else 0.0


def histogram(values: Series, steps: tuple[float, ...]) -> Histogram | None:
    """Seconds by value, with the finest of `steps` that keeps it short. Outliers join the end bins."""
    if not values.size:
        return None
    low, high = quantile(values, OUTLYING_SHARE), quantile(values, 1 - OUTLYING_SHARE)
    step = next((step for step in steps if high - low < step * (MOST_BINS - 1)), steps[-1])
    # Edges fall between whole readings, so the middle of a bin is a fair value for it.
    first = round((round(low / steps[0]) - 0.5) * steps[0], 3)
    last_bin = min(int((high - first) / step), MOST_BINS - 1)
    bins = np.clip((values - first) / step, 0, last_bin).astype(np.intp)
    return Histogram(first=first, step=step, seconds=tuple(np.bincount(bins).tolist()))


def _load_speed_ms(graded_ms: Series, duration_s: float) -> float | None:
    """The speed that, held for `duration_s`, gives the load of the time spent moving.

    Load goes with time x speed squared, so standing with the timer running neither adds nor takes away.
    """
    moving = graded_ms[graded_ms >= grade.STANDING_MS]
    if not moving.size:
        return None
    moving_share = min(1.0, moving.size / max(1.0, min(duration_s, graded_ms.size)))
    return round(float(moving.mean() * moving_share**0.5), 3)


def _distance_m(streams: Streams) -> float | None:
    if streams.distance_m is not None:
        return float(streams.distance_m[-1])
    return None if streams.speed_ms is None else float(present(streams.speed_ms).sum())


def _covers(channel: Series | None) -> bool:
    return channel is not None and bool(np.isnan(channel).mean() <= 1 - LEAST_COVERAGE)


def _rounded(value: float | None) -> float | None:
    return (round(float(value), 1) or None) if value else None
