"""Runs each test of agreement over one recording, and measures what is left."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from coach.analysis.plausibility.movement import Movement, idle_by_heart_rate
from coach.analysis.plausibility.sensors import (
    false_bursts,
    false_heart_rate,
    false_zeros,
    level_altitude,
    without,
)
from coach.analysis.power import weighted_power_w
from coach.analysis.series import Mask, mean_of, present, touching
from coach.analysis.summary import LEAST_COVERAGE, moving_s, with_streams
from coach.records.activity import Doubt, Measures, sound_mark
from coach.records.recording import Series, Streams
from coach.records.sports import ON_FOOT, PLANNED_SPORTS

SHORTEST_CHECKED_S = 120
# Less than this changes no advice, so it is left alone and the device's figures stand.
IDLE_SHARE, TIME_SHARE, DISTANCE_SHARE, POWER_SHARE = 0.10, 0.05, 0.03, 0.02
RECORD_DISTANCE_M = 60.0
LEAST_HR_S = 300
TIME_FIELDS = ("distance_m", "ascent_m", "avg_hr", "max_hr", "avg_power_w", "weighted_power_w")
POWER_FIELDS = ("avg_power_w", "weighted_power_w")


@dataclass(frozen=True, eq=False)
class Reading:
    """A session's measures and streams, with what was left out of them."""

    measures: Measures
    streams: Streams
    doubts: tuple[Doubt, ...] = ()

    @cached_property
    def movement(self) -> Movement | None:
        return Movement.of(self.streams, self.measures.sport)

    def remeasured(self, streams: Streams, stale: tuple[str, ...], *doubts: Doubt) -> "Reading":
        """The reading with new streams, from which the `stale` totals are worked out again."""
        measures = self.measures.replace(**dict.fromkeys(stale), streams=None)
        return Reading(with_streams(measures, streams), streams, (*self.doubts, *doubts))

    def only(self, keep: Mask, *doubts: Doubt) -> "Reading":
        """The reading with the other seconds cut out, as if the timer had been stopped."""
        streams = self.streams.only(keep)
        duration_s = min(moving_s(streams), self.measures.duration_s)
        elapsed_s = max(float(streams.time_s[-1] - streams.time_s[0]), duration_s)
        shorter = replace(self, measures=self.measures.replace(duration_s=duration_s, elapsed_s=elapsed_s))
        # A device's ascent is better than ours, and nothing is climbed while standing still.
        stood = any(doubt.kind == "idle" for doubt in doubts)
        stale = tuple(name for name in TIME_FIELDS if not (stood and name == "ascent_m"))
        return shorter.remeasured(streams, stale, *doubts)


def plausible_reading(measures: Measures, streams: Streams, *, damaged: bool = False) -> Reading:
    """The part of a recording that its channels agree on. With no doubts, it is the recording itself."""
    reading = Reading(measures, streams)
    if damaged:
        reading = _from_samples_alone(reading)
    if streams.time_s.size >= SHORTEST_CHECKED_S and reading.measures.streams is not None:
        for test in (_movement, _idle_time, _power, _altitude, _heart_rate):
            reading = test(reading)
    return reading


def checked(measures: Measures, streams: Streams | None, *, damaged: bool = False) -> Measures:
    """The measures as recorded, marked if the recording is sound so that it need not be read again."""
    if (
        streams is None
        or measures.streams is None
        or plausible_reading(measures, streams, damaged=damaged).doubts
    ):
        return measures
    summary = measures.streams.model_copy(update={"sound": sound_mark(measures.sport)})
    return measures.model_copy(update={"streams": summary})


def trimmed(reading: Reading, duration_s: float) -> Reading:
    """A recording cut to the time that the athlete gives: standing time goes first, and then its end."""
    extra_s = reading.streams.time_s.size - 1 - round(duration_s)
    if extra_s <= 0:
        return reading
    keep = np.ones(reading.streams.time_s.size, dtype=bool)
    if movement := reading.movement:
        keep[np.flatnonzero(movement.standing)[::-1][:extra_s]] = False
    keep &= np.cumsum(keep) <= round(duration_s) + 1
    return reading.only(keep)


def _from_samples_alone(reading: Reading) -> Reading:
    """In a damaged file any one number may be wrong, and a total has nothing beside it to outvote it."""
    measures, streams = reading.measures, reading.streams
    if measures.partial or measures.streams is None:
        return replace(reading, doubts=(Doubt(kind="damaged"),))
    recorded_s = moving_s(streams)
    if not (1 - IDLE_SHARE) * recorded_s <= measures.duration_s <= (1 + IDLE_SHARE) * recorded_s:
        measures = measures.replace(duration_s=recorded_s, elapsed_s=max(streams.time_s[-1], recorded_s))
    stale = tuple(name for name in TIME_FIELDS if name != "distance_m" or streams.distance_m is not None)
    return Reading(measures, streams).remeasured(streams, stale, Doubt(kind="damaged"))


def _movement(reading: Reading) -> Reading:
    measures, movement = reading.measures, reading.movement
    if movement is None:
        return reading
    # A heart rate already prices the time on lifts.
    if not measures.avg_hr and (off := movement.off_the_slopes()) is not None:
        return _cut(reading, off, Doubt(kind="lifts", seconds=off.sum()), TIME_SHARE)
    # A trainer's speed is made up, and a treadmill's is not judged.
    if measures.indoor or measures.surface == "treadmill" or not movement.unexplained.any():
        return reading
    if movement.is_a_ride():
        ride = replace(reading, measures=measures.replace(sport="cycling", surface=None, race=False))
        return ride.remeasured(replace(reading.streams, cadence=None), (), Doubt(kind="ride"))
    carried = movement.carried()
    wandered = movement.unexplained & ~touching(movement.unexplained, carried)
    mended = reading
    if wandered.any() and measures.sport in ON_FOOT:
        doubt = Doubt(kind="distance", seconds=wandered.sum())
        mended = reading.remeasured(movement.with_usual_speed(wandered), ("distance_m",), doubt)
    mended = _cut(mended, carried, Doubt(kind="carried", seconds=carried.sum()), 0.0)
    return mended if _matters(reading, mended) else reading


def _matters(before: Reading, after: Reading) -> bool:
    """Whether the totals change, or a run's track changes by enough to have set a record."""
    old, new = before.measures, after.measures
    if (new.distance_m or 0) < (1 - DISTANCE_SHARE) * (old.distance_m or 0):
        return True
    if new.duration_s < (1 - TIME_SHARE) * old.duration_s:
        return True
    old_m, new_m = before.streams.distance_m, after.streams.distance_m
    if old.sport != "running" or old_m is None or new_m is None:
        return False
    return bool(old_m[-1] - new_m[-1] >= RECORD_DISTANCE_M)


def _idle_time(reading: Reading) -> Reading:
    idle = reading.movement.idle() if reading.movement else idle_by_heart_rate(reading.streams)
    return _cut(reading, idle, Doubt(kind="idle", seconds=idle.sum()), IDLE_SHARE)


def _cut(reading: Reading, wrong: Mask, doubt: Doubt, least_share: float) -> Reading:
    """A source whose moving time already leaves those seconds out needs no correction."""
    left_s = wrong.size - doubt.seconds
    if not doubt.seconds or left_s < SHORTEST_CHECKED_S:
        return reading
    matters = not least_share or left_s < (1 - least_share) * min(reading.measures.duration_s, wrong.size)
    return reading.only(~wrong, doubt) if matters else reading


def _power(reading: Reading) -> Reading:
    streams = reading.streams
    if reading.measures.sport != "cycling" or streams.power_w is None:
        return reading
    if (bursts := false_bursts(streams, streams.power_w)).any():
        streams = replace(streams, power_w=without(streams.power_w, bursts))
        reading = reading.remeasured(streams, POWER_FIELDS, Doubt(kind="power_burst", seconds=bursts.sum()))
    if streams.power_w is not None and (zeros := false_zeros(streams, streams.power_w)).any():
        mended = replace(streams, power_w=without(streams.power_w, zeros))
        if _moves_power(streams, mended):
            doubt = Doubt(kind="power_missing", seconds=zeros.sum())
            reading = _without_thin_power(reading.remeasured(mended, POWER_FIELDS, doubt))
    return reading


def _moves_power(before: Streams, after: Streams) -> bool:
    pairs = [
        (mean_of(before.power_w), mean_of(after.power_w)),
        (weighted_power_w(before), weighted_power_w(after)),
    ]
    return any(new is None or new > (1 + POWER_SHARE) * (old or 0) for old, new in pairs)


def _without_thin_power(reading: Reading) -> Reading:
    """The mean of a small part of a ride does not speak for the whole."""
    if _share_known(reading.streams.power_w) >= LEAST_COVERAGE:
        return reading
    return replace(reading, measures=reading.measures.replace(avg_power_w=None))


def _altitude(reading: Reading) -> Reading:
    streams = reading.streams
    if reading.measures.sport != "running" or reading.measures.indoor or streams.altitude_m is None:
        return reading
    # False hills matter only where hills add to the load.
    if _graded_ms(reading) * reading.measures.duration_s < (1 + DISTANCE_SHARE) * (
        reading.measures.distance_m or 0
    ):
        return reading
    level_m = level_altitude(streams, streams.altitude_m)
    if level_m is None:
        return reading
    level = reading.remeasured(replace(streams, altitude_m=level_m), ("ascent_m",), Doubt(kind="altitude"))
    return level if _graded_ms(level) < (1 - DISTANCE_SHARE) * _graded_ms(reading) else reading


def _graded_ms(reading: Reading) -> float:
    return (reading.measures.streams and reading.measures.streams.avg_graded_speed_ms) or 0.0


def _heart_rate(reading: Reading) -> Reading:
    streams = reading.streams
    if reading.measures.sport not in PLANNED_SPORTS or streams.hr is None or not present(streams.hr).size:
        return reading
    false = false_heart_rate(streams, reading.measures.sport, streams.hr)
    if not false.any():
        return reading
    hr = np.where(false, np.nan, streams.hr)
    mended = replace(streams, hr=hr if present(hr).size >= LEAST_HR_S else None)
    stale = ("avg_hr", "max_hr", "relative_effort")
    return reading.remeasured(mended, stale, Doubt(kind="heart_rate", seconds=false.sum()))


def _share_known(channel: Series | None) -> float:
    return 0.0 if channel is None else present(channel).size / channel.size
