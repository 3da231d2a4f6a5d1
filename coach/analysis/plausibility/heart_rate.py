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
    false, output = np.zeros(hr.size, dtype=bool), None
    for first, end in spans(bridged(suspect, LEAP_WITHIN_S)) if suspect.any() else ():
        entered = (first, first - LEAP_WITHIN_S - COMPARED_S)
        left = (max(end - COMPARED_S, first), end + LEAP_WITHIN_S)
        leaps = [starts for starts in (entered, left) if _leaps(streams, hr, *starts)]
        if leaps and output is None:
            output = graded_speed(streams) if sport == "running" else streams.power_w
        if output is not None and any(_is_level_work(zero_filled(output), *starts) for starts in leaps):
            false[max(first - LEAP_WITHIN_S, 0) : end + LEAP_WITHIN_S] = True
    return false


def _leaps(streams: Streams, hr: Series, inside: int, outside: int) -> bool:
    """Whether the minute from `outside` has a far lower heart rate than that from `inside`, with no pause."""
    first, end = min(inside, outside) - COMPARED_S, max(inside, outside) + COMPARED_S
    # In the first minutes the heart is still catching up.
    if first < COMPARED_S or end > hr.size or streams.time_s[end - 1] - streams.time_s[first] >= end - first:
        return False
    high, low = mean_of(hr[inside : inside + COMPARED_S]), present(hr[outside : outside + COMPARED_S])
    return bool(high and low.size and high - low.max() >= LEAP_BEATS)


def _is_level_work(output: Series, inside: int, outside: int) -> bool:
    """Heart rate lags, so the minute before each of the two counts as well."""
    work = max(output[at : at + COMPARED_S].mean() for at in (inside, inside - COMPARED_S))
    lesser_work = min(output[at : at + COMPARED_S].mean() for at in (outside, outside - COMPARED_S))
    # In a hard repeat a wrist sensor often lags, and then leaps to the truth.
    return bool(work <= HARD_WORK_RATIO * median(output) and work <= SAME_WORK_RATIO * lesser_work)
