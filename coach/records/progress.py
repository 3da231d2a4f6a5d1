"""What a stretch of training adds up to. Unknown values are None, never 0."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.records.base import Record
from coach.records.calendar import dated_text
from coach.records.metrics import IntensitySplit
from coach.records.profile import DateRange
from coach.records.zones import Zone

ZoneChannel = Literal["power", "ride_hr", "pace", "run_hr"]
CHANNEL_NAMES: dict[ZoneChannel, str] = {
    "power": "Power zones",
    "ride_hr": "Heart-rate zones, riding",
    "pace": "Pace zones",
    "run_hr": "Heart-rate zones, running",
}
KEY_DURATIONS_S = (5, 15, 30, 60, 180, 300, 600, 1200, 1800, 3600, 7200)


def zone_limits(zone: Zone) -> str:
    if zone.high is None:
        return f"over {zone.low:.0f}"
    return f"{zone.low:.0f}-{zone.high:.0f}" if zone.low else f"under {zone.high:.0f}"


def hold_text(seconds: int) -> str:
    """`30 s`, `20 min`, `1.5 h`."""
    if seconds < 60 or seconds % 60:
        return f"{seconds} s"
    return f"{seconds // 60} min" if seconds < 3600 else f"{seconds / 3600:g} h"


class Period(DateRange):
    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def text(self) -> str:
        """`4 to 10 Jan 2027`, with no month or year said twice."""
        first, last = self.first, self.last
        if first == last:
            return dated_text(last)
        shared = 0 if first.year != last.year else 1 if first.month != last.month else 2
        return f"{dated_text(first).rsplit(' ', shared)[0]} to {dated_text(last)}"


class Volume(Record):
    sessions: int
    duration_min: float
    distance_km: float | None
    load: float
    swim_s_per_100m: float | None = Field(None, description="Of the swims with a distance.")


class PeriodTotals(Volume):
    period: Period
    leg_load: float
    hard_sessions: int
    longest_min: float | None
    weekly_min: float | None = Field(description="The weekly mean; null under two weeks of history.")
    weekly_load: float | None
    easy_pct: float | None = Field(description="The share of running and riding time at low intensity.")
    fitness_at_end: float | None
    sports: dict[str, Volume]


class Difference(Record):
    """The period less the one it is set against."""

    sessions: int
    duration_min: float
    duration_pct: float | None
    distance_km: float | None
    load: float
    load_pct: float | None


class Comparison(Record):
    current: PeriodTotals
    previous: PeriodTotals
    change: Difference
    previous_to_same_day: Volume | None = Field(
        None, description="While the period is under way: as many days of the other one."
    )
    change_to_same_day: Difference | None = None
    notes: tuple[str, ...] = ()


class Stretch(Volume):
    """One week, month or year of a trend."""

    start: dt.date
    whole: bool = Field(description="False when the period cuts it short.")
    run_km: float | None = None
    fitness_at_end: float | None


class Consistency(Record):
    """Weeks are whole ones, Monday to Sunday, since the first activity."""

    weeks: int
    active_weeks: int
    longest_streak_weeks: int
    days_a_week: float | None
    longest_break: Period | None


class Compliance(Record):
    """The current plan's workouts that were due in the period."""

    planned: int
    completed: int
    completed_pct: float
    missed_hard: int


class Sameness(Record):
    """Foster's monotony and strain for the week from `start`."""

    start: dt.date
    monotony: float
    strain: float


class Trends(Record):
    period: Period
    sport: str | None
    by: Literal["week", "month", "year"]
    stretches: tuple[Stretch, ...]
    consistency: Consistency
    compliance: Compliance | None
    latest_week: Sameness | None
    highest_strain: Sameness | None
    notes: tuple[str, ...] = ()


class BestRun(Record):
    name: str
    distance_m: float
    time_s: int
    time: str
    pace: str
    date: dt.date
    whole_run: bool = Field(description="Taken from a run's totals, as it has no per-second data.")


class BestPower(Record):
    duration_s: int
    power_w: int
    w_per_kg: float | None
    date: dt.date


class CriticalPowerFit(Record):
    power_w: int
    w_per_kg: float | None
    w_prime_kj: float


class Longest(Record):
    sport: str
    date: dt.date
    duration_min: float
    distance_km: float | None
    name: str | None


class Bests(Record):
    period: Period
    runs: tuple[BestRun, ...] = ()
    power: tuple[BestPower, ...] = ()
    critical_power: CriticalPowerFit | None = Field(None, description="Null unless the efforts look all-out.")
    longest: tuple[Longest, ...] = ()
    notes: tuple[str, ...] = ()


class ZoneShare(Record):
    name: str
    range: str
    seconds: int
    pct: float


class ZoneTable(Record):
    """The zones and `missing_s` add up to the time recorded. Ranges are those at the period's end."""

    channel: ZoneChannel
    sessions: int
    zones: tuple[ZoneShare, ...]
    missing_s: int
    estimated: bool = Field(description="The threshold that the zones follow from is an estimate.")


class Efficiency(Record):
    """Output per heart beat in sessions that were not hard: watts, or metres a minute, per bpm."""

    sport: str
    sessions: int
    factor: float
    change_pct: float | None = Field(description="The later half of those sessions against the earlier.")
    steady_sessions: int
    decoupling_pct: float | None = Field(description="The median over steady sessions; under 5 is good.")


class Intensity(Record):
    period: Period
    split: IntensitySplit
    easy_pct: float | None
    tables: tuple[ZoneTable, ...] = ()
    efficiency: tuple[Efficiency, ...] = ()
    notes: tuple[str, ...] = ()


class EfficiencyReading(Record):
    """One session's efficiency factor, and its decoupling if it was steady."""

    sport: str
    date: dt.date
    factor: float
    decoupling_pct: float | None
