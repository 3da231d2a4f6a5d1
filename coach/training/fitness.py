"""Fitness, fatigue, form and the load ratio, day by day (after Banister's impulse-response model)."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import exp, fsum

from coach.records.metrics import DayMetrics

FITNESS_DAYS, FATIGUE_DAYS = 42, 7
FITNESS_RATE = 1 - exp(-1 / FITNESS_DAYS)
FATIGUE_RATE = 1 - exp(-1 / FATIGUE_DAYS)
SEED_DAYS = 14
ACUTE_DAYS, CHRONIC_DAYS = 7, 28
LEAST_CHRONIC_LOAD = 10

RATIO_LOW, RATIO_CAUTION, RATIO_SPIKE = 0.8, 1.3, 1.5
FORM_OVERREACHED = -25


def next_fitness(fitness: float, load: float) -> float:
    return fitness + FITNESS_RATE * (load - fitness)


def next_fatigue(fatigue: float, load: float) -> float:
    return fatigue + FATIGUE_RATE * (load - fatigue)


def seed_of(loads: Sequence[float]) -> float:
    """Fitness and fatigue on the day before these daily loads."""
    # Days that have not happened yet count as zero, or one long run would make a newcomer an elite.
    return sum(loads[:SEED_DAYS]) / SEED_DAYS


def load_ratio(loads: Sequence[float]) -> float | None:
    """The ratio on the last day of these daily loads."""
    if len(loads) < CHRONIC_DAYS:
        return None
    chronic = fsum(loads[-CHRONIC_DAYS:]) / CHRONIC_DAYS
    return fsum(loads[-ACUTE_DAYS:]) / ACUTE_DAYS / chronic if chronic >= LEAST_CHRONIC_LOAD else None


class FitnessSeries:
    """The metrics of consecutive days. Position 0 of the two curves is the day before `first`."""

    def __init__(self, first: date, loads: list[float], leg_loads: list[float]) -> None:
        self.first, self.loads, self._leg_loads = first, loads, leg_loads
        seed = seed_of(loads)
        self._fitness, self._fatigue = [seed], [seed]
        for load in loads:
            self._fitness.append(next_fitness(self._fitness[-1], load))
            self._fatigue.append(next_fatigue(self._fatigue[-1], load))

    def on(self, day: date) -> DayMetrics | None:
        at = (day - self.first).days
        if not 0 <= at < len(self.loads):
            return None
        return DayMetrics(
            date=day,
            load=self.loads[at],
            leg_load=self._leg_loads[at],
            fitness=self._fitness[at + 1],
            fatigue=self._fatigue[at + 1],
            form=self._fitness[at] - self._fatigue[at],
            acwr=load_ratio(self.loads_until(day)),
        )

    def loads_until(self, day: date) -> list[float]:
        """The daily loads of up to four weeks that end on `day`."""
        end = max((day - self.first).days + 1, 0)
        return self.loads[max(end - CHRONIC_DAYS, 0) : end]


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
        )
        days.append(last)
    return days
