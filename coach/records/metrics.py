"""What an athlete's training adds up to."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from coach.records.base import Record

Confidence = Literal["low", "medium", "high"]
ReadinessBand = Literal["primed", "as_planned", "hold_back", "easy_only", "rest"]
ReadinessInput = Literal["form", "recent_load", "sleep", "wellness", "hrv"]
FITNESS_DAYS, FATIGUE_DAYS = 42, 7
ACUTE_DAYS, CHRONIC_DAYS = 7, 28
FORM_OVERREACHED = -25

FitnessBand = Literal["beginner", "developing", "recreational", "trained", "competitive", "elite"]
FormBand = Literal["overreached", "productive", "neutral", "fresh", "race_ready", "detraining"]
RatioBand = Literal["low", "normal", "caution", "spike"]
BASELINE_DAYS = 14
TARGET_LOW_SHARE = 0.80
HIGH_MONOTONY = 2.0


@dataclass(frozen=True, slots=True)
class DayMetrics:
    """Fitness, fatigue and the load ratio include the day's load; form is how the day began."""

    date: dt.date
    load: float
    leg_load: float
    fitness: float
    fatigue: float
    form: float
    acwr: float | None
    spike_ratio: float | None = None
    """The 7-day mean over what the athlete is used to: the higher of the 28-day mean and fitness."""


class Readiness(Record):
    """`score` is None when nothing is known. `uncapped_score` leaves out the cap of a health flag."""

    score: float | None
    uncapped_score: float | None
    band: ReadinessBand | None
    confidence: Confidence
    inputs: dict[ReadinessInput, float]
    limited_by: Literal["health", "load_ratio"] | None = None


class IntensitySplit(Record):
    low_min: float = 0
    moderate_min: float = 0
    high_min: float = 0

    @property
    def total_min(self) -> float:
        return self.low_min + self.moderate_min + self.high_min

    @property
    def low_share(self) -> float | None:
        return self.low_min / self.total_min if self.total_min else None


class WeekSummary(Record):
    """Seven days from `start`. The split covers runs and rides; the rest covers every sport."""

    start: dt.date
    sessions: int
    hard_sessions: int
    duration_min: float
    run_km: float
    ride_km: float
    load: float
    leg_load: float
    split: IntensitySplit
    monotony: float | None
    strain: float | None
