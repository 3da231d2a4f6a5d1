"""A recording cut by distance or by the device's laps."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from coach.analysis import grade
from coach.analysis.series import filled, mean_of, median, running_total, smoothed, zero_filled
from coach.records.activity import Measures
from coach.records.recording import Lap, Series, Streams
from coach.records.splits import Split

# A recording whose time is this near the session's is of the whole session, and is fitted to its totals.
WHOLE_WITHIN = 0.1
# Less than this share of a split is left over from rounding, and joins the split before it.
LEAST_REMAINDER = 0.01


@dataclass(frozen=True, eq=False)
class RunningTotals:
    """Running totals of time, distance and climbing at each sample, which end on the session's own totals."""

    streams: Streams
    measures: Measures

    @cached_property
    def clock_s(self) -> Series:
        clock_s = running_total(_counted_steps_s(self.streams, self.measures.duration_s))
        is_whole = abs(clock_s[-1] - self.measures.duration_s) <= WHOLE_WITHIN * self.measures.duration_s
        return _ending_on(clock_s, self.measures.duration_s if is_whole else None)

    @cached_property
    def along_m(self) -> Series | None:
        streams, total_m = self.streams, self.measures.distance_m
        along_m = streams.distance_m
        if along_m is None and streams.speed_ms is not None:
            along_m = running_total(zero_filled(streams.speed_ms)[1:])
        if along_m is None or not total_m or along_m[-1] <= along_m[0]:
            return None
        is_whole = math.isclose(self.clock_s[-1], self.measures.duration_s)
        return _ending_on(along_m - along_m[0], total_m if is_whole else None)

    @cached_property
    def climbed_m(self) -> Series | None:
        if self.streams.altitude_m is None or not self.measures.ascent_m:
            return None
        rises_m = np.diff(smoothed(filled(self.streams.altitude_m), grade.RISE_SMOOTHING_S))
        return _ending_on(
            running_total(rises_m.clip(min=0) * self.streams.unbroken[1:]), self.measures.ascent_m
        )

    def splits(self, every_m: float) -> tuple[Split, ...]:
        if self.along_m is None:
            return ()
        return self._cut(self.along_m, _marks(float(self.along_m[-1]), every_m))

    def halves(self) -> tuple[Split, ...]:
        total = self.clock_s if self.along_m is None else self.along_m
        return self._cut(total, [total[-1] / 2])

    def between(self, first: float, end: float) -> Split:
        """The part between two places in the samples, which need not be whole numbers."""

        def gained(total: Series | None) -> float | None:
            return (
                None if total is None else round(round(_at(total, end), 1) - round(_at(total, first), 1), 1)
            )

        streams, part = self.streams, slice(round(first), max(round(end), round(first) + 1))
        hr, power_w, cadence = (
            None if channel is None else channel[part]
            for channel in (streams.hr, streams.power_w, streams.cadence)
        )
        return Split(
            distance_m=gained(self.along_m),
            duration_s=gained(self.clock_s) or 0.0,
            avg_hr=_rounded(mean_of(hr)),
            ascent_m=gained(self.climbed_m),
            avg_power_w=_rounded(mean_of(power_w)),
            avg_cadence=_rounded(None if cadence is None else mean_of(cadence[cadence > 0])),
        )

    def during(self, lap: Lap) -> Split | None:
        """What the samples say of a lap; None if there are none in it."""
        times = self.streams.time_s
        first, end = np.searchsorted(times, (round(lap.start_s), round(lap.start_s + lap.elapsed_s))).tolist()
        end = min(end, times.size - 1)
        return self.between(first, end) if end > first else None

    def _cut(self, total: Series, marks: Sequence[float]) -> tuple[Split, ...]:
        after = np.searchsorted(total, marks).clip(1, total.size - 1)
        places = after - (total[after] - marks) / np.maximum(total[after] - total[after - 1], 1e-9)
        return tuple(self.between(*ends) for ends in pairwise([0, *places.tolist(), total.size - 1]))


def laps_of(laps: Sequence[Lap], totals: RunningTotals | None, *, doubted: bool) -> tuple[Split, ...]:
    """The device's figures, with what it left out taken from the samples.

    Where part of the recording was left out, the device's figures include that part, so only samples count.
    """
    found = []
    for lap in laps:
        sampled = totals.during(lap) if totals else None
        stated = {
            "distance_m": lap.distance_m,
            "duration_s": lap.duration_s,
            "avg_hr": lap.avg_hr or None,
            "ascent_m": lap.ascent_m,
            "avg_power_w": lap.avg_power_w or None,
        }
        known = {name: round(value, 2) for name, value in stated.items() if value is not None}
        if not doubted:
            found.append((sampled or Split(distance_m=None, duration_s=0)).replace(**known))
        elif sampled:
            found.append(sampled)
    return tuple(found)


def swum_splits(
    lengths: Sequence[Lap], streams: Streams | None, total_m: float, every_m: float
) -> tuple[Split, ...]:
    """Splits of a pool swim from its lengths, so that no rest is in them."""
    along_m = np.linspace(0, total_m, len(lengths) + 1)
    seconds = np.array([length.duration_s for length in lengths])
    hr = np.array([_hr_during(length, streams) for length in lengths], dtype=np.float64)
    strokes = np.array([length.avg_cadence for length in lengths], dtype=np.float64)
    marks = np.array([0, *_marks(total_m, every_m), total_m])
    clock_s = np.interp(marks, along_m, running_total(seconds))
    places = (marks / along_m[1]).round().astype(int).tolist()
    return tuple(
        Split(
            distance_m=round(metres, 2),
            duration_s=round(taken_s, 1),
            avg_hr=_rounded(mean_of(hr[first:end])),
            avg_cadence=_rounded(mean_of(strokes[first:end])),
        )
        for metres, taken_s, (first, end) in zip(
            np.diff(marks).tolist(), np.diff(clock_s).tolist(), pairwise(places), strict=True
        )
    )


def _hr_during(length: Lap, streams: Streams | None) -> float | None:
    if streams is None or streams.hr is None:
        return None
    first, end = np.searchsorted(streams.time_s, (length.start_s, length.start_s + length.elapsed_s))
    return mean_of(streams.hr[first:end])


def _counted_steps_s(streams: Streams, duration_s: float) -> Series:
    """How much of each step between samples is in `duration_s`: timer, moving or elapsed time."""
    steps_s = np.diff(streams.time_s).astype(np.float64)
    counted_s = np.ones(steps_s.size)
    standing = np.zeros(steps_s.size)
    if streams.distance_m is not None:
        # A gap takes at least the time that its ground took at the usual speed: the signal was lost.
        steps_m = np.diff(streams.distance_m)
        usual_ms = max(median(steps_m / steps_s), grade.STANDING_MS)
        counted_s = (steps_m / usual_ms).clip(1, steps_s)
        standing = (steps_m < grade.STANDING_MS).astype(np.float64)
    missing_s = duration_s - counted_s.sum()
    slack_s = steps_s - counted_s if missing_s > 0 else counted_s - 1 + standing
    share = np.clip(missing_s / slack_s.sum(), -1, 1) if slack_s.any() else 0.0
    fitted_s: Series = counted_s + share * slack_s
    return fitted_s


def _marks(total_m: float, every_m: float) -> list[float]:
    return [every_m * number for number in range(1, math.ceil(total_m / every_m - LEAST_REMAINDER))]


def _ending_on(total: Series, end: float | None) -> Series:
    return total * (end / total[-1]) if end and total[-1] > 0 else total


def _at(total: Series, place: float) -> float:
    before = min(int(place), total.size - 2)
    return float(total[before] + (place - before) * (total[before + 1] - total[before]))


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 1)
