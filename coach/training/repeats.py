"""Finds a workout's repeats in the per-second data, whether or not the lap button was pressed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from coach.records.recording import Series, Streams
from coach.records.workout import Step

Indexes = NDArray[np.int64]


def repeat_means(steps: Sequence[Step], signal: Series, streams: Streams) -> list[float]:
    """The mean of `signal` over each step, where the steps, in order, cover the most work.

    A session cut short has no room for them all, and gives fewer values.
    """
    totals = np.concatenate(([0.0], np.cumsum(np.nan_to_num(signal))))
    windows = [_windows(step, totals, streams) for step in steps]
    for count in range(len(steps), 0, -1):
        if means := _best_fit(steps[:count], windows[:count]):
            return means
    return []


def _windows(step: Step, totals: Series, streams: Streams) -> tuple[Indexes, Series]:
    """For each possible start: where the step would end, and its mean (-inf when it does not fit)."""
    seconds = len(totals) - 1
    starts = np.arange(seconds + 1)
    if step.distance_m and streams.distance_m is not None:
        covered = np.fmax.accumulate(np.nan_to_num(np.append(streams.distance_m, streams.distance_m[-1])))
        ends = np.searchsorted(covered, covered + step.distance_m).astype(np.int64)
    else:
        ends = starts + step.duration_s
    fits = ends <= seconds
    ends = np.minimum(ends, seconds)
    means = (totals[ends] - totals[starts]) / np.maximum(ends - starts, 1)
    return ends, np.where(fits, means, -np.inf)


def _best_fit(steps: Sequence[Step], windows: Sequence[tuple[Indexes, Series]]) -> list[float]:
    # Working backwards, scores[i][s] is the most work that steps i.. can cover when step i starts at s.
    scores: list[Series] = []
    best_from = np.zeros(len(windows[0][0]))
    for step, (ends, means) in zip(reversed(steps), reversed(windows), strict=True):
        scores.insert(0, means * step.duration_s + best_from[ends])
        best_from = np.maximum.accumulate(scores[0][::-1])[::-1]
    if best_from[0] == -np.inf:
        return []
    found, earliest = [], 0
    for score, (ends, means) in zip(scores, windows, strict=True):
        start = earliest + int(np.argmax(score[earliest:]))
        found.append(float(means[start]))
        earliest = int(ends[start])
    return found
