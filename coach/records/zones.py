"""An athlete's thresholds over time, and the target ranges that follow from them."""

import datetime as dt
from typing import Literal, get_args

from pydantic import Field

from coach.records.base import Record
from coach.records.calendar import ZoneName
from coach.records.conditions import DatedAllowance

DatedName = Literal["ftp", "lthr", "weight_kg", "vdot", "max_hr", "resting_hr", "css"]
DATED_NAMES: tuple[DatedName, ...] = get_args(DatedName)
# A new value of these is a correction of all the past, until the athlete gives one for a period.
DATED_ON_REQUEST: tuple[DatedName, ...] = ("max_hr", "resting_hr")
BodyFocus = Literal["whole_body", "upper_body", "legs"]
# A watch needs a lower end even for "anything up to"; this one is about a brisk walk.
EASY_HR_FLOOR = 0.6


class Range(Record):
    """Both ends included. For a pace in s/km, `low` is the faster end."""

    low: float
    high: float

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


class Thresholds(Record):
    max_hr: float | None = None
    resting_hr: float
    lthr: float | None = None
    ftp: float | None = None
    vdot: float | None = None
    css: float | None = Field(None, description="Critical swim speed, in seconds per 100 m.")
    weight_kg: float | None = None
    estimated: tuple[str, ...] = ()


class Paces(Record):
    """Training paces in s/km."""

    easy: Range
    marathon: Range
    threshold: Range
    interval: Range
    repetition: Range


class SwimPaces(Record):
    """In seconds per 100 m."""

    recovery: Range
    aerobic: Range
    tempo: Range
    threshold: Range
    fast: Range


class Zone(Record):
    """From `low` up to `high`; the top zone has no `high`."""

    number: int
    name: str
    low: float
    high: float | None


class Zones(Record):
    """Everything needed to give a workout its targets. A table is empty when its threshold is unknown."""

    thresholds: Thresholds
    paces: Paces | None = None
    swim_paces: SwimPaces | None = None
    power_w: tuple[Zone, ...] = ()
    run_hr: tuple[Zone, ...] = ()
    ride_hr: tuple[Zone, ...] = ()
    vdot_from_km: float | None = Field(None, description="The length of the result that gave the VDOT.")
    weekly_run_km: float | None = Field(None, description="The volume that marathon pace assumes.")


class DatedValue(Record):
    """In force from `date` until the next one. No value means that the athlete withdrew it."""

    date: dt.date
    value: float | None = Field(None, gt=0)
    estimated: bool = False


DatedValues = dict[DatedName, tuple[DatedValue, ...]]


class TrainingHistory(Record):
    thresholds: DatedValues = Field(default_factory=dict)
    body_focus: dict[str, BodyFocus] = Field(default_factory=dict, description="By sport, as answered.")
    hidden_days: tuple[dt.date, ...] = Field((), description="Days with training that a service withheld.")
    timezone: ZoneName | None = Field(None, description="The profile's, when it was last read.")
    allowances: tuple[DatedAllowance, ...] = Field((), description="What standing conditions allowed.")
    zones_digest: str | None = Field(None, description="Of the zones that the plan's targets were set from.")
