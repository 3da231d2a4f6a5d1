"""An athlete's thresholds on one day, and the target ranges that follow from them."""

from coach.records.base import Record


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
    weight_kg: float | None = None
    estimated: tuple[str, ...] = ()


class Paces(Record):
    """Training paces in s/km."""

    easy: Range
    marathon: Range
    threshold: Range
    interval: Range
    repetition: Range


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
    power_w: tuple[Zone, ...] = ()
    run_hr: tuple[Zone, ...] = ()
    ride_hr: tuple[Zone, ...] = ()
