"""Raw samples from a file or a service, turned into one clean sample per recorded second."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coach.analysis.series import Indexes, median, present, quantile, running_total
from coach.records.activity import MAX_RECORDED_DAYS, MAX_RECORDED_S
from coach.records.base import UnreadableFileError
from coach.records.recording import Series, Streams
from coach.records.sports import ON_FOOT

HR_RANGE = (25.0, 240.0)
POWER_RANGE_W = (0.0, 2500.0)
CADENCE_RANGE = (0.0, 254.0)
ALTITUDE_RANGE_M = (-500.0, 9000.0)
DISTANCE_RANGE_M = (0.0, 2e7)
HR_SPIKE = 35.0
POWER_SPIKE_W = 900.0
ALTITUDE_SPIKE_M = 50.0
# A little over the best sprinters' top speed; anything on wheels or snow gets the general limit.
TOP_SPEED_ON_FOOT_MS = 12.5
TOP_SPEED_MS = 45.0

Pauses = Sequence[tuple[float, float]]

PAUSE_GAP_S = 25.0
CLOCK_JUMP_S = 1800.0
# Battery-saving modes take a sample every minute or so; there, only a much longer gap is a pause.
SPARSE_STEP_S = 20.0
SPARSE_QUANTILE = 0.7
SPARSE_STEPS_PER_PAUSE = 4
LONGEST_SPARSE_GAP_S = 2 * 3600.0

LATEST_TIME_S = 1e10
# Most devices count one foot; a usual cadence under these values cannot be counting both.
ONE_FOOT_CADENCE = {"running": 120.0, "walking": 80.0, "hiking": 75.0}
DISTANCE_SPIKE_M = 100.0

EARTH_RADIUS_M = 6_371_008.8


def top_speed_ms(sport: str) -> float:
    return TOP_SPEED_ON_FOOT_MS if sport in ON_FOOT else TOP_SPEED_MS


def within(values: Series, bounds: tuple[float, float]) -> Series:
    return np.where((values >= bounds[0]) & (values <= bounds[1]), values, np.nan)


def without_lone_spikes(values: Series, height: float, *, dips: bool = True) -> Series:
    """Drops each sample that stands more than `height` away from both of its neighbours."""
    steps = np.diff(values)
    lone = (steps[:-1] > height) & (steps[1:] < -height)
    if dips:
        lone |= (steps[:-1] < -height) & (steps[1:] > height)
    cleaned = values.copy()
    cleaned[1:-1][lone] = np.nan
    return cleaned


def without_jumps(time_s: Series, distance_m: Series, top_ms: float) -> Series:
    """Distance from zero, with each impossibly fast step replaced by one at the usual speed."""
    steps_m = np.maximum(np.diff(distance_m), 0.0)
    moved = np.flatnonzero(steps_m > 0)
    # Some devices update distance every few seconds, so a step is timed from the previous change.
    taken_s = np.maximum(np.diff(time_s[np.concatenate(([0], moved + 1))]), 1.0)
    speeds_ms = steps_m[moved] / taken_s
    jumps = speeds_ms > top_ms
    if jumps.any():
        usual_ms = 0.0 if jumps.all() else median(speeds_ms[~jumps])
        steps_m[moved[jumps]] = usual_ms * taken_s[jumps]
    return running_total(steps_m)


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


@dataclass(frozen=True, eq=False)
class Samples:
    """Channels as they were recorded: any rate, any order, None or NaN where a reading is missing.

    `time_s` counts from the start. `pauses` are the timer's (stop, resume) times on that clock.
    A channel whose length differs from that of `time_s` cannot be placed in time and is ignored.
    """

    time_s: ArrayLike
    hr: ArrayLike | None = None
    power_w: ArrayLike | None = None
    speed_ms: ArrayLike | None = None
    distance_m: ArrayLike | None = None
    altitude_m: ArrayLike | None = None
    cadence: ArrayLike | None = None
    pauses: Pauses = ()


@dataclass(frozen=True, eq=False)
class _Clock:
    """How the raw samples map to the recorded seconds."""

    raw_count: int
    order: Indexes
    times: Series
    seconds: Series
    gap_s: float

    def read(self, raw: ArrayLike | None, bounds: tuple[float, float]) -> Series | None:
        """A channel in time order, or None if it holds nothing but zeros and impossible values."""
        values = np.asarray(() if raw is None else raw, dtype=np.float64)
        if values.shape != (self.raw_count,):
            return None
        values = within(values[self.order], bounds)
        return values if (np.abs(values) > 0).any() else None

    def each_second(self, values: Series | None) -> Series | None:
        if values is None:
            return None
        known = ~np.isnan(values)
        times = self.times[known]
        if not times.size:
            return None
        filled: Series = np.interp(self.seconds, times, values[known], left=np.nan, right=np.nan)
        if times.size < known.size:
            before = np.maximum(np.searchsorted(times, self.seconds, "right") - 1, 0)
            in_dropout = np.diff(times, append=np.inf)[before] >= self.gap_s
            filled[in_dropout & (times[before] != self.seconds)] = np.nan
        return None if np.isnan(filled).all() else filled


def to_streams(samples: Samples, sport: str) -> Streams | None:
    """One sample a second with pauses cut out and spikes dropped; None with under two seconds of data."""
    clock = _clock_of(samples)
    if clock is None:
        return None
    top_ms = top_speed_ms(sport)
    hr = clock.read(samples.hr, HR_RANGE)
    if hr is not None:
        hr = without_lone_spikes(hr, HR_SPIKE)
    power_w = clock.read(samples.power_w, POWER_RANGE_W)
    if power_w is not None:
        power_w = without_lone_spikes(power_w, POWER_SPIKE_W, dips=False)
    altitude_m = clock.read(samples.altitude_m, ALTITUDE_RANGE_M)
    if altitude_m is not None:
        altitude_m = without_lone_spikes(altitude_m, ALTITUDE_SPIKE_M)
    distance_m, jumps_ms = _distance(clock, clock.read(samples.distance_m, DISTANCE_RANGE_M), top_ms)
    return Streams(
        time_s=clock.seconds.astype(np.int64),
        hr=clock.each_second(hr),
        power_w=clock.each_second(power_w),
        speed_ms=clock.each_second(clock.read(samples.speed_ms, (0.0, top_ms))),
        distance_m=distance_m,
        jumps_ms=jumps_ms,
        altitude_m=clock.each_second(altitude_m),
        cadence=_both_feet(clock.each_second(clock.read(samples.cadence, CADENCE_RANGE)), sport),
    )


def _clock_of(samples: Samples) -> _Clock | None:
    raw = np.floor(steady_clock(np.asarray(samples.time_s, dtype=np.float64)))
    usable = np.flatnonzero((raw >= 0) & (raw < LATEST_TIME_S))
    if usable.size < 2:
        return None
    order = usable[np.argsort(raw[usable], kind="stable")]
    times = raw[order]
    distinct = times[np.diff(times, prepend=-1.0) > 0]
    gap_s = pause_gap_s(distinct)
    seconds = recorded_seconds(distinct, gap_s, samples.pauses)
    return _Clock(raw.size, order, times, seconds.astype(np.float64), gap_s) if seconds.size > 1 else None


def _distance(clock: _Clock, raw_m: Series | None, top_ms: float) -> tuple[Series | None, Series | float]:
    """Metres since the first sample, never falling or missing, and the speed of the jumps taken out."""
    if raw_m is None:
        return None, 0.0
    raw_m = without_lone_spikes(raw_m, DISTANCE_SPIKE_M)
    # After the first metre, a zero is a device's way of saying that it has no reading.
    known = (raw_m > 0) | ((raw_m == 0) & ~np.maximum.accumulate(raw_m > 0))
    times, steps_m = clock.times[known], np.diff(raw_m[known])
    # A fall most of the way to zero is a counter that restarted with a lap; a smaller one is a correction.
    steps_m[-steps_m > np.maximum(raw_m[known][1:], DISTANCE_SPIKE_M)] = 0.0
    rising_m = np.maximum.accumulate(running_total(steps_m))
    possible_m = without_jumps(times, rising_m, top_ms)
    distance_m: Series = np.interp(clock.seconds, times, possible_m)
    if distance_m[-1] <= 0:
        return None, 0.0
    if rising_m[-1] - possible_m[-1] < 1:
        return distance_m, 0.0
    raw_ms = np.diff(np.interp(clock.seconds, times, rising_m), prepend=0.0)
    jumped = (raw_ms > np.diff(distance_m, prepend=0.0) + 1) & (np.diff(clock.seconds, prepend=-2.0) == 1)
    return distance_m, np.where(jumped, raw_ms, 0.0)


def _both_feet(cadence: Series | None, sport: str) -> Series | None:
    if cadence is None or sport not in ONE_FOOT_CADENCE:
        return cadence
    stepping = present(cadence[cadence > 0])
    return cadence * 2 if stepping.size and median(stepping) < ONE_FOOT_CADENCE[sport] else cadence


def distance_along(latitude: Series, longitude: Series) -> Series:
    """Metres from the first fix to each sample (haversine formula); missing where there is no fix."""
    # Receivers with no fix often report 0, 0.
    fixed = (np.abs(latitude) <= 90) & (np.abs(longitude) <= 180) & ((latitude != 0) | (longitude != 0))
    distance_m = np.full(latitude.size, np.nan)
    if fixed.any():
        north, east = np.radians(latitude[fixed]), np.radians(longitude[fixed])
        across = np.cos(north[:-1]) * np.cos(north[1:]) * np.sin(np.diff(east) / 2) ** 2
        haversine = np.minimum(np.sin(np.diff(north) / 2) ** 2 + across, 1.0)
        distance_m[fixed] = running_total(2 * EARTH_RADIUS_M * np.arcsin(np.sqrt(haversine)))
    return distance_m
