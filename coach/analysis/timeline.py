"""Which seconds of a session were recorded, given its sample times and timer stops."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from coach.analysis.series import quantile
from coach.records.activity import MAX_RECORDED_DAYS, MAX_RECORDED_S
from coach.records.errors import UnreadableFileError
from coach.records.recording import Series

Pauses = Sequence[tuple[float, float]]

PAUSE_GAP_S = 25.0
CLOCK_JUMP_S = 1800.0
# Battery-saving modes take a sample every minute or so; there, only a much longer gap is a pause.
SPARSE_STEP_S = 20.0
SPARSE_QUANTILE = 0.7
SPARSE_STEPS_PER_PAUSE = 4
LONGEST_SPARSE_GAP_S = 2 * 3600.0


def check_length(seconds: float) -> None:
    if seconds > MAX_RECORDED_S:
        raise UnreadableFileError(
            f"It holds more than {MAX_RECORDED_DAYS} days of samples in one activity, which is the limit. "
            "Split it into shorter activities."
        )


def steady_clock(time_s: Series) -> Series:
    """Times with lone wild stamps made missing, and a clock that was set far back carried on."""
    known = np.flatnonzero(np.isfinite(time_s))
    steps = np.diff(time_s[known])
    if not (steps < -CLOCK_JUMP_S).any():
        return time_s
    far = np.abs(steps) > CLOCK_JUMP_S
    wild = far[:-1] & far[1:] & (steps[:-1] * steps[1:] < 0)
    known = np.delete(known, np.flatnonzero(wild) + 1)
    times = time_s[known]
    steps = np.diff(times)
    # A step back into time already covered is a repeat, which sorting merges.
    set_back = (steps < -CLOCK_JUMP_S) & (times[1:] < times[0])
    times[1:] += np.cumsum(np.where(set_back, 1 - steps, 0.0))
    steady = np.full(time_s.size, np.nan)
    steady[known] = times
    return steady


def pause_gap_s(times: Series) -> float:
    """The shortest gap between these distinct, rising times that is a pause."""
    usual_s = quantile(np.diff(times), SPARSE_QUANTILE) if times.size > 1 else 1.0
    if usual_s < SPARSE_STEP_S:
        return PAUSE_GAP_S
    return min(usual_s * SPARSE_STEPS_PER_PAUSE, LONGEST_SPARSE_GAP_S)


def recorded_seconds(times: Series, gap_s: float, pauses: Pauses) -> NDArray[np.int64]:
    """Every whole second covered by these distinct, rising times, without gaps and timer stops."""
    breaks = np.flatnonzero(np.diff(times) >= gap_s)
    firsts = times[np.concatenate(([0], breaks + 1))].astype(np.int64)
    lengths = times[np.concatenate((breaks, [-1]))].astype(np.int64) - firsts + 1
    check_length(int(lengths.sum()) - 1)
    earlier = np.cumsum(lengths) - lengths
    seconds: NDArray[np.int64] = np.arange(lengths.sum()) + np.repeat(firsts - earlier, lengths)
    if not pauses:
        return seconds
    stops, resumes = np.sort(np.array(pauses, dtype=np.float64), axis=0).T
    running = np.searchsorted(stops, seconds, "right") == np.searchsorted(resumes, seconds, "right")
    return np.compress(running, seconds)
