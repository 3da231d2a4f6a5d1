"""The fastest stretch of a run over each standard distance."""

from dataclasses import dataclass

import numpy as np

from coach.analysis.series import median, running_total
from coach.analysis.streams import TOP_SPEED_ON_FOOT_MS, without_jumps
from coach.records.recording import Series, Streams

# Each distance in metres, with a time just inside the world record: anything quicker was not run.
DISTANCES = {
    "400 m": (400.0, 42.0),
    "800 m": (800.0, 99.0),
    "1 km": (1000.0, 129.0),
    "1 mile": (1609.344, 219.0),
    "3 km": (3000.0, 430.0),
    "5 km": (5000.0, 745.0),
    "10 km": (10_000.0, 1550.0),
    "15 km": (15_000.0, 2340.0),
    "Half marathon": (21_097.5, 3350.0),
    "30 km": (30_000.0, 4980.0),
    "Marathon": (42_195.0, 7050.0),
}
# A GPS that finds itself again adds distance for a few seconds at a speed far above that around it.
SURROUNDING_STEPS = 31
LURCH_RATIO = 2.0
LURCH_FROM_MS = 7.0


@dataclass(frozen=True)
class BestEffort:
    """`duration_s` is clock time, so a stop inside the stretch counts. `start_s` is on the streams' clock."""

    name: str
    distance_m: float
    duration_s: float
    start_s: float


def best_efforts(streams: Streams) -> list[BestEffort]:
    """One effort for each standard distance that the run covers, shortest first."""
    if streams.distance_m is None:
        return []
    time_s = streams.time_s.astype(np.float64)
    distance_m = _as_run(time_s, streams.distance_m)
    efforts = []
    for name, (length_m, quickest_s) in DISTANCES.items():
        if best := fastest_stretch(time_s, distance_m, length_m, quickest_s):
            efforts.append(BestEffort(name, length_m, duration_s=best[0], start_s=best[1]))
    return efforts


def fastest_stretch(
    time_s: Series, distance_m: Series, length_m: float, quickest_s: float = 0.0
) -> tuple[float, float] | None:
    """(duration, start) of the quickest `length_m`, taking speed as steady between samples.

    The quickest stretch starts or ends on a sample, so those are the only ones tried.
    """
    from_samples = _durations(time_s, distance_m, length_m)
    to_samples = _durations(-time_s[::-1], -distance_m[::-1], length_m)
    durations = np.concatenate((from_samples, to_samples))
    starts = np.concatenate((time_s[: from_samples.size], time_s[::-1][: to_samples.size] - to_samples))
    possible = np.flatnonzero(durations >= quickest_s)
    if not possible.size:
        return None
    best = possible[np.argmin(durations[possible])]
    return float(durations[best]), float(starts[best])


def _durations(time_s: Series, distance_m: Series, length_m: float) -> Series:
    """The time from each sample until `length_m` more is first reached, for as long as it is."""
    targets_m = distance_m[distance_m + length_m <= distance_m[-1]] + length_m
    after = np.searchsorted(distance_m, targets_m)
    overshoot = (distance_m[after] - targets_m) / (distance_m[after] - distance_m[after - 1])
    reached_s: Series = time_s[after] - overshoot * (time_s[after] - time_s[after - 1])
    return reached_s - time_s[: targets_m.size]


def _as_run(time_s: Series, distance_m: Series) -> Series:
    """The distance with GPS jumps and lurches replaced by the speed around them."""
    steps_m = np.diff(without_jumps(time_s, distance_m, TOP_SPEED_ON_FOOT_MS))
    moved = np.flatnonzero(steps_m > 0)
    taken_s = np.diff(time_s[np.concatenate(([0], moved + 1))])
    speeds_ms = steps_m[moved] / taken_s
    reach = SURROUNDING_STEPS // 2
    for index in np.flatnonzero(speeds_ms > LURCH_FROM_MS).tolist():
        around_ms = median(speeds_ms[max(0, index - reach) : index + reach + 1])
        if speeds_ms[index] > LURCH_RATIO * around_ms:
            steps_m[moved[index]] = around_ms * taken_s[index]
    return running_total(steps_m)
