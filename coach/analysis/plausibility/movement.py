"""Movement against effort: time spent idle or carried, and distance that no steps explain."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from coach.analysis.grade import STANDING_MS, rise_ms, speed_of
from coach.analysis.series import (
    Mask,
    lasting,
    mean_of,
    median,
    rolling_mean,
    smoothed,
    spans,
    touching,
    zero_filled,
)
from coach.records.recording import Series, Streams
from coach.records.sports import DOWNHILL_SPORTS, ON_FOOT

TRAVELLING_SPORTS = (*ON_FOOT, *DOWNHILL_SPORTS, "cycling", "cross_country_skiing", "ski_touring")
# Heart rate shows work from this share of its level while moving, and never under this rate.
WORKING_HR_SHARE, LOWEST_WORKING_HR = 0.85, 92.0
# Shorter stops belong to the session: rests between repeats, traffic lights, stretching.
IDLE_AT_AN_END_S, IDLE_WITHIN_S, IDLE_BY_HR_ALONE_S = 300, 480, 1800
IDLE_SHARE = 0.7
# Under a quarter of the best speed is still, within these bounds.
STILL_MS = (0.4, 1.2)
CLIMBING_MS = 0.05
# Mean speeds just over the world records, by the seconds that they are held for.
FASTEST_ON_FOOT_MS = {20: 11.0, 60: 8.8, 300: 7.2}
FASTEST_USUAL_ON_FOOT_MS = 6.5
FASTEST_ON_THE_FLAT_MS, FAST_FREEWHEELING_MS = 20.0, 13.0
FASTEST_CLIMB_MS, LIFT_MS = 0.7, 0.4
DESCENT_GRADE = -0.03
# How far over the usual speed a stretch must be to need an answer, by the sensors that could give one.
SURGE_RATIO = {("cadence", "hr"): 1.35, ("cadence",): 1.5, ("hr",): 1.7}
SURGE_S, SURGE_FROM_MS = 40, 4.0
# The least rise in each for a doubling of the speed.
ANSWERING_CADENCE_SHARE, ANSWERING_BEATS = 0.05, 10.0


@dataclass(frozen=True, eq=False)
class Movement:
    """A recording's speed beside the signs of work. Every number in it is a heuristic."""

    streams: Streams
    sport: str
    speed_ms: Series

    @classmethod
    def of(cls, streams: Streams, sport: str) -> "Movement | None":
        """None for a sport that stays in one place, or a recording with no speed."""
        speed_ms = speed_of(streams) if sport in TRAVELLING_SPORTS else None
        if speed_ms is None:
            return None
        return cls(streams, sport, np.fmax(zero_filled(speed_ms), streams.jumps_ms))

    @cached_property
    def steady_ms(self) -> Series:
        return smoothed(self.speed_ms, 20)

    @cached_property
    def rise_ms(self) -> Series:
        return rise_ms(self.streams)

    @cached_property
    def descending(self) -> Mask:
        return self.rise_ms < DESCENT_GRADE * np.maximum(self.steady_ms, 1.0)

    @cached_property
    def turning(self) -> Mask | None:
        """Where the legs are stepping or pedalling; None if no sensor says."""
        channels = [self.streams.cadence, self.streams.power_w if self.sport == "cycling" else None]
        signs = [channel > 0 for channel in channels if channel is not None]
        return smoothed(np.logical_or.reduce(signs).astype(np.float64), 10) > 0.5 if signs else None

    @cached_property
    def usual(self) -> Mask:
        """The seconds that show how this athlete moves under their own power."""
        fastest_ms = FASTEST_USUAL_ON_FOOT_MS if self.sport in ON_FOOT else FAST_FREEWHEELING_MS
        moving = (self.steady_ms > 2 * STANDING_MS) & (self.steady_ms < fastest_ms)
        if self.turning is not None and (moving & self.turning).any():
            return moving & self.turning
        if self.streams.hr is not None and (level := mean_of(self.streams.hr[moving])):
            return moving & (self.streams.hr >= WORKING_HR_SHARE * level)
        return moving

    @cached_property
    def usual_ms(self) -> float:
        return median(self.steady_ms[self.usual]) if self.usual.any() else 0.0

    @cached_property
    def heart_working(self) -> Mask:
        hr = self.streams.hr
        if hr is None:
            return np.zeros(self.speed_ms.size, dtype=bool)
        level = mean_of(hr[self.usual]) or 0.0
        return smoothed(zero_filled(hr), 30) >= max(WORKING_HR_SHARE * level, LOWEST_WORKING_HR)

    @cached_property
    def working(self) -> Mask:
        return self.heart_working if self.turning is None else self.heart_working | self.turning

    @property
    def has_sensors(self) -> bool:
        return self.turning is not None or self.streams.hr is not None

    @property
    def standing(self) -> Mask:
        return self.steady_ms < STANDING_MS

    def idle(self) -> Mask:
        """Long stops with no sign of work, as when a watch is left running."""
        idle = np.zeros(self.speed_ms.size, dtype=bool)
        if (self.steady_ms < STILL_MS[1]).sum() < IDLE_SHARE * IDLE_AT_AN_END_S:
            return idle
        slow_ms = smoothed(self.speed_ms, 60)
        best_ms = rolling_mean(self.speed_ms, min(600, self.speed_ms.size)).max()
        best_ms = min(best_ms, 1.5 * self.usual_ms) if self.sport in ON_FOOT else best_ms
        slack = ~self.heart_working & (slow_ms < best_ms / 2)
        # A drifting GPS moves, and so does someone pottering about at home.
        still = (slow_ms < np.clip(best_ms / 4, *STILL_MS)) & (np.abs(self.rise_ms) < CLIMBING_MS)
        if self.turning is not None:
            still &= ~self.turning
            slack &= ~lasting(self.turning, 120)
        for first, end in spans(slack):
            least_s = IDLE_AT_AN_END_S if first == 0 or end == slack.size else IDLE_WITHIN_S
            idle[first:end] = end - first >= least_s and still[first:end].mean() >= IDLE_SHARE
        return idle

    def off_the_slopes(self) -> Mask | None:
        """For a day that lifts served, all but the descents."""
        if self.sport not in DOWNHILL_SPORTS:
            return None
        by_lift_m = self.rise_ms[lasting(self.rise_ms > LIFT_MS, 60)].sum()
        if by_lift_m <= self.rise_ms[self.rise_ms > 0].sum() / 2:
            return None
        return ~((self.rise_ms < -CLIMBING_MS) & (self.steady_ms > 2 * STANDING_MS))

    @cached_property
    def unexplained(self) -> Mask:
        """Speed or climbing that this body did not produce."""
        too_fast = self._too_fast_on_foot() if self.sport in ON_FOOT else self._too_fast_otherwise()
        lifted = lasting(self.rise_ms > FASTEST_CLIMB_MS, 120)
        return too_fast | (lifted & ~self.working) if lifted.any() else too_fast

    def is_a_ride(self) -> bool:
        """Whether a run is too fast all through, and not in one stretch that can be left out."""
        if self.sport != "running" or not self.unexplained.any():
            return False
        share = self.unexplained.sum() / max((~self.standing).sum(), 1)
        if self.turning is not None:
            return bool(share > 0.6 and self.turning[self.unexplained].mean() > 0.5)
        if share < 0.15 or lasting(self._at_usual_speed() & ~self.unexplained, 600).any():
            return False
        return self.streams.hr is None or bool(self.heart_working[self.unexplained].mean() > 0.5)

    def carried(self) -> Mask:
        """Each spell in a vehicle or on a lift, with the stops around it."""
        if self.has_sensors:
            working = self.turning if self.sport in ON_FOOT and self.turning is not None else self.working
            return touching(~lasting(working, 30), self.unexplained)
        carried = touching(~lasting(self._at_usual_speed(), 90), self.unexplained)
        for first, end in spans(carried):
            # Nobody gets into a vehicle in mid-stride.
            stopped_s = (self.speed_ms[first:end] < STANDING_MS).sum()
            carried[first:end] = first == 0 or end == carried.size or stopped_s >= 15
        return carried

    def with_usual_speed(self, wrong: Mask) -> Streams:
        """The streams with the usual speed in place of a stretch where the GPS wandered."""
        usual_ms = mean_of(self.speed_ms[self.usual & ~wrong]) or self.usual_ms
        streams, speed_ms = self.streams, np.where(wrong, usual_ms, self.speed_ms)
        if streams.distance_m is None:
            return replace(streams, speed_ms=speed_ms)
        steps_m = np.where(wrong, usual_ms, np.diff(streams.distance_m, prepend=0.0))
        return replace(streams, speed_ms=speed_ms, distance_m=np.cumsum(steps_m), jumps_ms=0.0)

    def _at_usual_speed(self) -> Mask:
        return (self.steady_ms > 0.4 * self.usual_ms) & (self.steady_ms < 1.4 * self.usual_ms)

    def _too_fast_on_foot(self) -> Mask:
        seeds = np.zeros(self.speed_ms.size, dtype=bool)
        surges = self.steady_ms > max(min(SURGE_RATIO.values()) * self.usual_ms, SURGE_FROM_MS)
        if not surges.any() and self.steady_ms.max() < min(FASTEST_ON_FOOT_MS.values()):
            return seeds
        # By the clock, since a runner who stops the timer between sprints has rested all the same.
        time_s, along_m = self.streams.time_s, np.cumsum(self.speed_ms)
        for seconds, fastest_ms in FASTEST_ON_FOOT_MS.items():
            if self.steady_ms.max() > fastest_ms:
                start_m, end_m = (np.interp(time_s + side * seconds / 2, time_s, along_m) for side in (-1, 1))
                seeds |= end_m - start_m > fastest_ms * seconds
        surges &= self.streams.unbroken
        if not self.has_sensors:
            seeds |= lasting(surges & (self.steady_ms > max(2 * self.usual_ms, 7.0)), 90)
        elif self.turning is not None:
            seeds |= lasting(surges & ~self.working, SURGE_S)
        sensors = tuple(name for name in ("cadence", "hr") if getattr(self.streams, name) is not None)
        if sensors:
            surges &= (self.steady_ms > SURGE_RATIO[sensors] * self.usual_ms) & ~self.descending
            fast = spans(lasting(surges, SURGE_S))
            for first, end in () if _are_repeats(fast) else fast:
                seeds[first:end] |= not self._is_answered(first, end)
        return touching(self.steady_ms > 1.15 * self.usual_ms, seeds)

    def _is_answered(self, first: int, end: int) -> bool:
        """Whether steps or heart rate rose with the speed, over their level in steady running before it."""
        level = self.usual & self.streams.unbroken & (self.steady_ms < 1.15 * self.usual_ms)
        before = slice(max(first - 140, 0), max(first - 20, 0))
        was_steady = (
            first >= 140 and level[before].mean() > 0.9 and self.streams.unbroken[before.start : first].all()
        )
        faster = min(self.steady_ms[first:end].mean() / self.usual_ms - 1, 1.0) if self.usual_ms else 0.0
        for channel, ratio, more in (
            (self.streams.cadence, 1 + ANSWERING_CADENCE_SHARE * faster, 0.0),
            (self.streams.hr, 1.0, ANSWERING_BEATS * faster),
        ):
            if channel is not None:
                during = mean_of(channel[(first + end) // 2 : end])
                easy = mean_of(channel[before] if was_steady else channel[level])
                if during is None or easy is None or during >= easy * ratio + more:
                    return True
        return False

    def _too_fast_otherwise(self) -> Mask:
        if self.sport != "cycling" or self.steady_ms.max() < FAST_FREEWHEELING_MS:
            return np.zeros(self.speed_ms.size, dtype=bool)
        if self.streams.altitude_m is None:
            # Any speed that a descent could give has to be believed.
            return lasting(self.steady_ms > 1.5 * FASTEST_ON_THE_FLAT_MS, 60)
        fastest_ms = FAST_FREEWHEELING_MS if self.has_sensors else FASTEST_ON_THE_FLAT_MS
        level = (self.rise_ms > DESCENT_GRADE / 3 * self.steady_ms) & ~np.isnan(self.streams.altitude_m)
        return lasting((self.steady_ms > fastest_ms) & level & ~self.working, 45)


def _are_repeats(stretches: list[tuple[int, int]]) -> bool:
    """A GPS does not wander several times for the same time, whatever a stuck sensor says."""
    lengths = [end - first for first, end in stretches]
    return len(lengths) >= 3 and max(lengths) <= 1.25 * min(lengths)


def idle_by_heart_rate(streams: Streams) -> Mask:
    """For a recording with no movement: hours at a resting rate beside a spell of real work."""
    idle = np.zeros(streams.time_s.size, dtype=bool)
    if streams.hr is None or streams.hr.size < 2 * IDLE_BY_HR_ALONE_S:
        return idle
    hr = smoothed(zero_filled(streams.hr), 300)
    resting = (hr < min(LOWEST_WORKING_HR, 0.72 * rolling_mean(hr, 900).max())) & ~np.isnan(streams.hr)
    for channel in (streams.cadence, streams.power_w):
        if channel is not None:
            resting &= ~lasting(channel > 0, 60)
    return lasting(resting, IDLE_BY_HR_ALONE_S)
