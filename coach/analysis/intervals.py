"""Whether a session's streams show real interval work. Every number here is a heuristic.

No threshold is known at this point, so work is judged against the session's own easy level.
"""

from dataclasses import dataclass

import numpy as np

from coach.analysis.grade import speed_of
from coach.analysis.series import Mask, mean_of, quantile, smoothed, stretches, zero_filled
from coach.records.recording import Series, Streams

SMOOTHING_S = 15
EASY_QUANTILE = 0.3
SHORTEST_SESSION_S = 600
# Slower than this is walking or standing, and weaker is coasting: neither is the easy level.
SLOWEST_RUN_MS = 1.9
SLOWEST_RUN_CADENCE = 135.0
WEAKEST_PEDALLING_W = 50.0
RUN_WORK_RATIOS = (1.17, 1.3)
RUN_FREE_WORK_RATIO = 1.22
RUN_REPETITION_RATIO = 1.5
RIDE_WORK_RATIOS = (1.3, 1.55, 1.9)
# Strides and sprints out of a corner are shorter than this.
SHORTEST_REPEAT_S = 28
SHORTEST_FREE_REPEAT_S = 50
LONGEST_DIP_S = 10
LEAST_WORK_S = 300
FEWEST_REPEATS = 3
FEWEST_SHORT_REPEATS = 4
LONG_REPEAT_S = 150
PAIRED_REPEAT_S = 480
ALIKE_DURATION = 1.25
ALIKE_PAIRED_DURATION = 1.08
ALIKE_LEVEL = 1.12
ALIKE_REST = 1.6
LONGEST_REST_S = 660
LEAST_HR_RISE = 8.0
HR_LAG_S = 15
SHORTEST_REPETITION_S = 12
# More than a set of strides comes to.
LEAST_REPETITION_WORK_S = 240


@dataclass(frozen=True)
class Bout:
    first: int
    end: int
    level: float

    @property
    def duration_s(self) -> int:
        return self.end - self.first


def has_run_intervals(streams: Streams, graded_ms: Series) -> bool:
    """A set of like repeats (hill repeats too), or several fast stretches that no slope explains."""
    speed_ms = speed_of(streams)
    if speed_ms is None or speed_ms.size < SHORTEST_SESSION_S:
        return False
    graded = smoothed(zero_filled(graded_ms), SMOOTHING_S)
    plain = smoothed(zero_filled(speed_ms), SMOOTHING_S)
    running = is_running(streams, graded)
    if running.sum() < LEAST_WORK_S:
        return False
    easy_ms = quantile(graded[running], EASY_QUANTILE)
    for ratio in RUN_WORK_RATIOS:
        # A repeat is never slower over the ground than easy running; an easy climb is.
        working = (graded > easy_ms * ratio) & (plain > easy_ms)
        if _has_set(streams, bouts_in(streams, working, graded), running):
            return True
    whatever_the_slope = np.minimum(graded, plain)
    # Short, very fast repeats are over before HR answers, so it is not asked.
    very_fast = whatever_the_slope > easy_ms * RUN_REPETITION_RATIO
    repetitions = bouts_in(streams, very_fast, graded, SHORTEST_REPETITION_S)
    if len(repetitions) >= FEWEST_SHORT_REPEATS and total_s(repetitions) >= LEAST_REPETITION_WORK_S:
        return True
    fast = bouts_in(streams, whatever_the_slope > easy_ms * RUN_FREE_WORK_RATIO, graded)
    fast = [bout for bout in fast if bout.duration_s >= SHORTEST_FREE_REPEAT_S]
    return len(fast) >= FEWEST_REPEATS and is_work(streams, fast, running)


def is_running(streams: Streams, speed_ms: Series) -> Mask:
    running = speed_ms > SLOWEST_RUN_MS
    if streams.cadence is not None:
        running &= ~((streams.cadence > 0) & (streams.cadence < SLOWEST_RUN_CADENCE))
    return running


def has_ride_intervals(streams: Streams) -> bool:
    """A set of like repeats. Terrain and traffic make surges too, but not alike and evenly spaced."""
    if streams.power_w is None or streams.power_w.size < SHORTEST_SESSION_S:
        return False
    raw_w = zero_filled(streams.power_w)
    power_w = smoothed(raw_w, SMOOTHING_S)
    pedalling = raw_w > WEAKEST_PEDALLING_W
    if pedalling.sum() < LEAST_WORK_S:
        return False
    easy_w = quantile(raw_w[pedalling], EASY_QUANTILE / 2)
    return any(
        _has_set(streams, bouts_in(streams, power_w > easy_w * ratio, power_w), pedalling)
        for ratio in RIDE_WORK_RATIOS
    )


def bouts_in(streams: Streams, working: Mask, level: Series, least_s: int = SHORTEST_REPEAT_S) -> list[Bout]:
    # A rest taken with the timer stopped ends a repeat just as a recorded one does.
    working[1:] &= np.diff(streams.time_s) <= LONGEST_DIP_S
    firsts, ends = stretches(working)
    if not firsts.size:
        return []
    apart = streams.time_s[firsts[1:]] - streams.time_s[ends[:-1] - 1] > LONGEST_DIP_S
    firsts, ends = firsts[np.append(True, apart)], ends[np.append(apart, True)]
    long_enough = ends - firsts >= least_s
    spans = zip(firsts[long_enough].tolist(), ends[long_enough].tolist(), strict=True)
    return [Bout(first, end, float(level[first:end].mean())) for first, end in spans]


def _has_set(streams: Streams, bouts: list[Bout], active: Mask) -> bool:
    return is_work(streams, like_sets(streams, bouts), active)


def like_sets(streams: Streams, bouts: list[Bout]) -> list[Bout]:
    """The bouts that belong to a set of like repeats, in order."""
    in_sets: set[Bout] = set()
    first = 0
    while first < len(bouts):
        repeats = _like_repeats(streams, bouts, first)
        if _are_enough(repeats):
            in_sets.update(repeats)
        first += max(1, len(repeats) - 1)
    return [bout for bout in bouts if bout in in_sets]


def _like_repeats(streams: Streams, bouts: list[Bout], first: int) -> list[Bout]:
    """The bout at `first`, and those right after it that match it in length, level and rest."""
    repeats = [bouts[first]]
    rests_s: list[int] = []
    for index in range(first + 1, len(bouts)):
        bout = bouts[index]
        rests_s.append(int(streams.time_s[bout.first] - streams.time_s[repeats[-1].end - 1]))
        if not (
            alike(bout.duration_s, repeats[0].duration_s, ALIKE_DURATION)
            and alike(bout.level, repeats[0].level, ALIKE_LEVEL)
            and alike(rests_s[-1], rests_s[0], ALIKE_REST)
            and rests_s[-1] <= LONGEST_REST_S
        ):
            break
        repeats.append(bout)
    return repeats


def _are_enough(repeats: list[Bout]) -> bool:
    duration_s = repeats[0].duration_s
    if len(repeats) == 2:
        is_pair = alike(duration_s, repeats[1].duration_s, ALIKE_PAIRED_DURATION)
        return is_pair and duration_s >= PAIRED_REPEAT_S
    return len(repeats) >= (FEWEST_REPEATS if duration_s >= LONG_REPEAT_S else FEWEST_SHORT_REPEATS)


def is_work(streams: Streams, bouts: list[Bout], active: Mask) -> bool:
    """Long enough in all and, where HR was recorded, harder on the heart than the rest of the session."""
    if total_s(bouts) < LEAST_WORK_S:
        return False
    if streams.hr is None:
        return True
    elsewhere, late = active.copy(), np.zeros(active.size, dtype=bool)
    for bout in bouts:
        elsewhere[bout.first : bout.end + 2 * HR_LAG_S] = False
        # HR lags effort, so only the end of a repeat shows what it cost.
        late[bout.end - bout.duration_s // 3 : bout.end + HR_LAG_S] = True
    work_hr, easy_hr = mean_of(streams.hr[late]), mean_of(streams.hr[elsewhere])
    return work_hr is None or easy_hr is None or work_hr - easy_hr >= LEAST_HR_RISE


def total_s(bouts: list[Bout]) -> int:
    return sum(bout.duration_s for bout in bouts)


def alike(one: float, other: float, ratio: float) -> bool:
    return max(one, other) <= ratio * min(one, other)
