"""Fitness, fatigue, form and the load ratio, day by day (after Banister), and their conventional bands."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from math import exp, fsum

from coach.records.metrics import (
    ACUTE_DAYS,
    CHRONIC_DAYS,
    FATIGUE_DAYS,
    FITNESS_DAYS,
    FORM_OVERREACHED,
    DayMetrics,
    FitnessBand,
    FormBand,
    RatioBand,
)
from coach.training.interpolation import band_under

FITNESS_RATE = 1 - exp(-1 / FITNESS_DAYS)
FATIGUE_RATE = 1 - exp(-1 / FATIGUE_DAYS)
SEED_DAYS = 14
LEAST_CHRONIC_LOAD = 10

# Training is regular when this many days of a quarter have more load than a stroll gives.
REGULAR_DAYS, QUARTER_DAYS, STROLL_LOAD = 8, 90, 15
SHORT_GAP_DAYS, LONG_GAP_DAYS = 7, 28
# Fewer than this in two weeks are isolated sessions.
SESSIONS_IN_A_ROW = 3

RATIO_LOW, RATIO_CAUTION, RATIO_SPIKE = 0.8, 1.3, 1.5

FITNESS_UNDER: tuple[tuple[float, FitnessBand], ...] = (
    (20, "beginner"),
    (40, "developing"),
    (60, "recreational"),
    (80, "trained"),
    (100, "competitive"),
)
FORM_UP_TO: tuple[tuple[float, FormBand], ...] = (
    (-10, "productive"),
    (5, "neutral"),
    (15, "fresh"),
    (25, "race_ready"),
)


def next_fitness(fitness: float, load: float) -> float:
    return fitness + FITNESS_RATE * (load - fitness)


def next_fatigue(fatigue: float, load: float) -> float:
    return fatigue + FATIGUE_RATE * (load - fatigue)


def seed_of(loads: Sequence[float]) -> float:
    """Fitness and fatigue on the day before these daily loads."""
    # Days that have not happened yet count as zero, or one long run would make a newcomer an elite.
    return sum(loads[:SEED_DAYS]) / SEED_DAYS


def load_ratio(loads: Sequence[float], used_to: float = 0) -> float | None:
    """The ratio on the last day of these daily loads. `used_to` replaces a 28-day mean that is lower."""
    if len(loads) < CHRONIC_DAYS:
        return None
    acute, chronic = fsum(loads[-ACUTE_DAYS:]) / ACUTE_DAYS, fsum(loads[-CHRONIC_DAYS:]) / CHRONIC_DAYS
    return acute / max(chronic, used_to) if chronic >= LEAST_CHRONIC_LOAD else None


def block_starts(loads: Sequence[float]) -> list[int]:
    """Where recording starts, and starts afresh: after a gap, with no regular training in the quarter before.

    The empty days before such a start say nothing of the athlete, so they must not count as rest.
    """
    active = [at for at, load in enumerate(loads) if load]
    trained = [at for at in active if loads[at] >= STROLL_LOAD]
    starts = [0]
    for place, at in enumerate(active):
        gap = at - (active[place - 1] if place else 0) - 1
        after_strolls = (
            loads[at] >= STROLL_LOAD
            and not _count(trained, at - SHORT_GAP_DAYS, at)
            and 0 < _count(active, at - SEED_DAYS, at) < SESSIONS_IN_A_ROW
        )
        if (gap >= SHORT_GAP_DAYS or after_strolls) and _count(trained, at - QUARTER_DAYS, at) < REGULAR_DAYS:
            goes_on = _count(active, at, at + SEED_DAYS) >= SESSIONS_IN_A_ROW
            starts += [at] if goes_on or gap >= LONG_GAP_DAYS else []
    return starts


def _count(days: list[int], first: int, end: int) -> int:
    return bisect_left(days, end) - bisect_left(days, first)


class FitnessSeries:
    """The metrics of consecutive days. Each block of recording is seeded from its own first days."""

    def __init__(self, first: date, loads: list[float], leg_loads: list[float]) -> None:
        self.first, self.loads, self._leg_loads = first, loads, leg_loads
        self._starts = block_starts(loads)
        self._mornings: list[tuple[float, float]] = []
        fitness = fatigue = 0.0
        for start, end in self._blocks():
            seed = seed_of(loads[start : start + SEED_DAYS])
            if seed > fitness:
                fitness = fatigue = seed
            for load in loads[start:end]:
                self._mornings.append((fitness, fatigue))
                fitness, fatigue = next_fitness(fitness, load), next_fatigue(fatigue, load)

    @property
    def days_in_block(self) -> int:
        """The length of the newest block."""
        return len(self.loads) - self._starts[-1]

    @cached_property
    def regular_since(self) -> date:
        """The start of the first block that is more than a few stray sessions, or else of the newest."""
        regular = (
            start
            for start, end in self._blocks()
            if sum(load >= STROLL_LOAD for load in self.loads[start:end]) >= REGULAR_DAYS
        )
        return self.first + timedelta(days=next(regular, self._starts[-1]))

    def on(self, day: date) -> DayMetrics | None:
        at = (day - self.first).days
        if not 0 <= at < len(self.loads):
            return None
        fitness, fatigue = self._mornings[at]
        loads, by_evening = self.loads_until(day), next_fitness(fitness, self.loads[at])
        return DayMetrics(
            date=day,
            load=self.loads[at],
            leg_load=self._leg_loads[at],
            fitness=by_evening,
            fatigue=next_fatigue(fatigue, self.loads[at]),
            form=fitness - fatigue,
            acwr=load_ratio(loads),
            spike_ratio=load_ratio(loads, by_evening),
        )

    def loads_until(self, day: date) -> list[float]:
        """The daily loads of up to four weeks that end on `day`, within its block."""
        end = max((day - self.first).days + 1, 0)
        start = self._starts[bisect_right(self._starts, max(end - 1, 0)) - 1]
        return self.loads[max(end - CHRONIC_DAYS, start) : end]

    def _blocks(self) -> list[tuple[int, int]]:
        return list(zip(self._starts, [*self._starts[1:], len(self.loads)], strict=True))


def continued(last: DayMetrics, earlier_loads: Sequence[float], loads: Sequence[float]) -> list[DayMetrics]:
    """The days after `last`, if they bring these loads. Leg load is not projected."""
    window, days = list(earlier_loads), []
    for load in loads:
        window.append(load)
        last = DayMetrics(
            date=last.date + timedelta(days=1),
            load=load,
            leg_load=0.0,
            fitness=next_fitness(last.fitness, load),
            fatigue=next_fatigue(last.fatigue, load),
            form=last.fitness - last.fatigue,
            acwr=load_ratio(window),
            spike_ratio=load_ratio(window, next_fitness(last.fitness, load)),
        )
        days.append(last)
    return days


def fitness_band(fitness: float) -> FitnessBand:
    top: FitnessBand = "elite"
    return band_under(FITNESS_UNDER, fitness, top)


def form_band(form: float) -> FormBand:
    if form < FORM_OVERREACHED:
        return "overreached"
    return next((band for bound, band in FORM_UP_TO if form <= bound), "detraining")


def ratio_band(ratio: float) -> RatioBand:
    if ratio < RATIO_LOW:
        return "low"
    if ratio <= RATIO_CAUTION:
        return "normal"
    return "caution" if ratio <= RATIO_SPIKE else "spike"
