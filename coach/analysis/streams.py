"""Raw samples from a file or a service, turned into one clean sample per recorded second."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from coach.analysis import spikes
from coach.analysis.series import Indexes, median, present, running_total
from coach.analysis.timeline import Pauses, pause_gap_s, recorded_seconds, steady_clock
from coach.records.recording import Series, Streams

LATEST_TIME_S = 1e10
# Most devices count one foot; a usual cadence under these values cannot be counting both.
ONE_FOOT_CADENCE = {"running": 120.0, "walking": 80.0, "hiking": 75.0}
DISTANCE_SPIKE_M = 100.0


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
        values = spikes.within(values[self.order], bounds)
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
    top_ms = spikes.top_speed_ms(sport)
    hr = clock.read(samples.hr, spikes.HR_RANGE)
    if hr is not None:
        hr = spikes.without_lone_spikes(hr, spikes.HR_SPIKE)
    power_w = clock.read(samples.power_w, spikes.POWER_RANGE_W)
    if power_w is not None:
        power_w = spikes.without_lone_spikes(power_w, spikes.POWER_SPIKE_W, dips=False)
    altitude_m = clock.read(samples.altitude_m, spikes.ALTITUDE_RANGE_M)
    if altitude_m is not None:
        altitude_m = spikes.without_lone_spikes(altitude_m, spikes.ALTITUDE_SPIKE_M)
    distance_m, jumps_ms = _distance(clock, clock.read(samples.distance_m, spikes.DISTANCE_RANGE_M), top_ms)
    return Streams(
        time_s=clock.seconds.astype(np.int64),
        hr=clock.each_second(hr),
        power_w=clock.each_second(power_w),
        speed_ms=clock.each_second(clock.read(samples.speed_ms, (0.0, top_ms))),
        distance_m=distance_m,
        jumps_ms=jumps_ms,
        altitude_m=clock.each_second(altitude_m),
        cadence=_both_feet(clock.each_second(clock.read(samples.cadence, spikes.CADENCE_RANGE)), sport),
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
    raw_m = spikes.without_lone_spikes(raw_m, DISTANCE_SPIKE_M)
    # After the first metre, a zero is a device's way of saying that it has no reading.
    known = (raw_m > 0) | ((raw_m == 0) & ~np.maximum.accumulate(raw_m > 0))
    times, steps_m = clock.times[known], np.diff(raw_m[known])
    # A fall most of the way to zero is a counter that restarted with a lap; a smaller one is a correction.
    steps_m[-steps_m > np.maximum(raw_m[known][1:], DISTANCE_SPIKE_M)] = 0.0
    rising_m = np.maximum.accumulate(running_total(steps_m))
    possible_m = spikes.without_jumps(times, rising_m, top_ms)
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
