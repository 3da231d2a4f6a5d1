"""A session in parts: by distance, by the device's laps, and as a set of repeats."""

import datetime as dt
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from coach.records.activity import Doubt
from coach.records.base import Record


class Split(Record):
    distance_m: float | None
    duration_s: float
    avg_hr: float | None = None
    ascent_m: float | None = None
    avg_power_w: float | None = None
    avg_cadence: float | None = None

    @property
    def pace_s_per_km(self) -> float | None:
        return 1000 * self.duration_s / self.distance_m if self.distance_m else None


def joined(splits: Sequence[Split]) -> Split:
    """Several splits as one."""

    def total(name: str) -> float | None:
        known = [value for split in splits if (value := getattr(split, name)) is not None]
        return sum(known) if known else None

    def mean(name: str) -> float | None:
        known = [
            (getattr(split, name), split.duration_s) for split in splits if getattr(split, name) is not None
        ]
        seconds = sum(duration_s for _, duration_s in known)
        return sum(value * duration_s for value, duration_s in known) / seconds if seconds else None

    totals = {name: total(name) for name in ("distance_m", "duration_s", "ascent_m")}
    return Split(**totals, **{name: mean(name) for name in ("avg_hr", "avg_power_w", "avg_cadence")})


class Splits(Record):
    activity_id: str
    date: dt.date
    sport: str
    distance_m: float | None
    duration_s: float
    split_m: float = Field(description="A kilometre or a mile; for a swim, 100 metres or yards.")
    splits: tuple[Split, ...] = ()
    laps: tuple[Split, ...] = ()
    halves: tuple[Split, ...] = Field((), description="By distance, or by time where there is none.")
    drift_pct: float | None = Field(None, description="The fall in output per heart beat, if it was steady.")
    avg_cadence: float | None = None
    rest_s: float | None = Field(None, description="A pool swim's time at the wall, which is in no split.")
    no_splits_because: Literal["no_recording", "no_distance"] | None = None
    left_out: tuple[Doubt, ...] = ()
    garmin_credit: str | None = None


class RepeatSet(Record):
    """Like efforts with rests between. Each was a round `distance_m`, or else lasted about `duration_s`."""

    repeats: tuple[Split, ...]
    distance_m: int | None
    duration_s: int
    rest_s: int | None
    uphill: bool = False


class Structure(Record):
    """The hard work found in a recording, in order."""

    date: dt.date
    sport: str
    sets: tuple[RepeatSet, ...] = Field(min_length=1)

    @property
    def main(self) -> RepeatSet:
        return max(self.sets, key=lambda each: len(each.repeats) * each.duration_s)
