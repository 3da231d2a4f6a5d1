"""Scoring 1,000 activities, and working out every day's fitness, fatigue, form and load ratio."""

import time
from datetime import date, timedelta
from statistics import median

from benchmarks.athletes import PROFILE, TEN_YEARS, TODAY, usual_training
from benchmarks.figure import Figure, Setup, ms, require
from coach.records.activity import Activity
from coach.training.history import History

ACTIVITIES = 1000
FEW_ACTIVITIES = 100
RUNS = 9
MOST_S = 0.1


def measure(setup: Setup) -> list[Figure]:
    activities = usual_training(TODAY - timedelta(days=TEN_YEARS), TODAY)
    many_s = median(_recompute(activities[-ACTIVITIES:]) for _ in range(RUNS))
    few_s = median(_recompute(activities[-FEW_ACTIVITIES:]) for _ in range(RUNS))
    return [
        Figure(
            f"Recomputing all metrics for {ACTIVITIES:,} activities",
            ms(many_s),
            f"{FEW_ACTIVITIES} activities: {ms(few_s)}",
            f"under {ms(MOST_S)}",
            many_s < MOST_S,
        )
    ]


def _recompute(activities: list[Activity]) -> float:
    started = time.perf_counter()
    days = History(activities, PROFILE, TODAY).metrics_between(date.min, TODAY)
    seconds = time.perf_counter() - started
    require(len(days) >= len(activities) and days[-1].fitness > 0, "the metrics are incomplete")
    return seconds
