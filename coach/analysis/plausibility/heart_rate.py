"""Heart rate against the work done. Every number here is a heuristic."""

import numpy as np

from coach.analysis.grade import graded_speed
from coach.analysis.series import (
    Mask,
    bridged,
    lasting,
    mean_of,
    median,
    present,
    smoothed,
    spans,
    zero_filled,
)
from coach.records.recording import Series, Streams

FOLLOWS_STEPS_WITHIN, LOCK_S, RUNNING_CADENCE = 5.0, 90, 140.0
FAR_ABOVE_USUAL, HIGH_FROM = 35.0, 180.0
# A heart takes a minute or more to move this far, and only when the work changes.
LEAP_BEATS, LEAP_WITHIN_S = 14.0, 20
SAME_WORK_RATIO, HARD_WORK_RATIO = 1.1, 1.2
COMPARED_S = 60


def false_heart_rate(streams: Streams, sport: str, hr: Series) -> Mask:
    """Stretches that follow the steps or stand far above the rest, with a leap at level effort at one end."""
    suspect = hr > max(median(present(hr)) + FAR_ABOVE_USUAL, HIGH_FROM)
    if sport == "running" and streams.cadence is not None:
        follows = (np.abs(hr - streams.cadence) <= FOLLOWS_STEPS_WITHIN) & (hr >= RUNNING_CADENCE)
        if follows.any():
            suspect |= lasting(smoothed(follows.astype(np.float64), 10) > 0.5, LOCK_S)
    false = np.zeros(hr.size, dtype=bool)
    if not suspect.any():
        return false
    output = graded_speed(streams) if sport == "running" else streams.power_w if sport == "cycling" else None
    if output is None:
        return false
    output = zero_filled(output)
    for first, end in spans(bridged(suspect, LEAP_WITHIN_S)):
        entered = (first, first - LEAP_WITHIN_S - COMPARED_S)
        left = (max(end - COMPARED_S, first), end + LEAP_WITHIN_S)
        if any(_leaps(streams, hr, output, *starts) for starts in (entered, left)):
            false[max(first - LEAP_WITHIN_S, 0) : end + LEAP_WITHIN_S] = True
    return false


def _leaps(streams: Streams, hr: Series, output: Series, inside: int, outside: int) -> bool:
    """Whether the minute from `outside` has a far lower heart rate than that from `inside`, at like work."""
    # Heart rate lags, so the work of the minute before counts too, and the first minutes say nothing.
    first, end = min(inside, outside) - COMPARED_S, max(inside, outside) + COMPARED_S
    if first < COMPARED_S or end > hr.size or not streams.unbroken[first:end].all():
        return False
    high, low = mean_of(hr[inside : inside + COMPARED_S]), present(hr[outside : outside + COMPARED_S])
    if high is None or not low.size:
        return False
    work = max(output[at : at + COMPARED_S].mean() for at in (inside, inside - COMPARED_S))
    lesser_work = min(output[at : at + COMPARED_S].mean() for at in (outside, outside - COMPARED_S))
    # In a hard repeat a wrist sensor often lags, and then leaps to the truth.
    is_ordinary = work <= HARD_WORK_RATIO * median(output)
    return bool(is_ordinary and work <= SAME_WORK_RATIO * lesser_work and high - low.max() >= LEAP_BEATS)
