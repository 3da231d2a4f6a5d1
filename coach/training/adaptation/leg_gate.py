"""Whether the legs carry too much for a quality or long run. A heuristic, not validated on athletes."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import mean, median, quantiles

from coach.records.profile import Profile
from coach.training.history import BASELINE_DAYS, History

WINDOW_DAYS = 28
RECENT_DAYS = 3
TIMES_MEDIAN_DAY = 1.5
TIMES_UPPER_QUARTILE = 1.3
LOWEST_LIMIT = 40.0
COLD_START_LIMITS = (65.0, 55.0)
LEG_HARDENED_SPORTS = ("cycling", "climbing", "crossfit", "skiing")
LEG_HARDENED_FACTOR = 1.2
RUNNER_FACTOR = 0.9
TIMES_PLANNED = 1.25


@dataclass(frozen=True)
class HeavyLegs:
    """`load` is a daily mean over the `days` before the run; `sport` gave most of it."""

    load: float
    limit: float
    days: int
    sport: str


def heavy_legs(
    day: date, history: History, planned: Mapping[date, float], profile: Profile
) -> HeavyLegs | None:
    """`planned` is the leg load that the plan expected."""
    for days, limit in zip((1, RECENT_DAYS), leg_limits(day, history, profile), strict=True):
        span = _days_before(day, days)
        by_sport: dict[str, float] = defaultdict(float)
        for session in history.between(span[0], span[-1]):
            by_sport[session.sport] += session.leg_load / days
        load = sum(by_sport.values())
        if load > limit and load > TIMES_PLANNED * mean(planned.get(each, 0.0) for each in span):
            return HeavyLegs(load, limit, days, max(by_sport, key=lambda sport: by_sport[sport]))
    return None


def leg_limits(day: date, history: History, profile: Profile) -> tuple[float, float]:
    """The limits of yesterday's leg load and of the 3-day mean."""
    factor = _factor(profile)
    known_days = (day - history.today).days + history.days_of_history - 1
    if known_days < BASELINE_DAYS:
        return COLD_START_LIMITS[0] * factor, COLD_START_LIMITS[1] * factor
    loads = [history.leg_load_on(each) for each in _days_before(day, min(WINDOW_DAYS, known_days))]
    # Over all days, the median of someone who trains three times a week would be zero.
    usual_day = median([load for load in loads if load > 0] or [0.0])
    means = [sum(loads[end - RECENT_DAYS : end]) / RECENT_DAYS for end in range(RECENT_DAYS, len(loads) + 1)]
    upper_quartile = quantiles(means, n=4, method="inclusive")[2]
    return (
        max(LOWEST_LIMIT, TIMES_MEDIAN_DAY * usual_day * factor),
        max(LOWEST_LIMIT, TIMES_UPPER_QUARTILE * upper_quartile * factor),
    )


def _factor(profile: Profile) -> float:
    if profile.primary_sport in LEG_HARDENED_SPORTS:
        return LEG_HARDENED_FACTOR
    return RUNNER_FACTOR if profile.primary_sport == "running" else 1.0


def _days_before(day: date, count: int) -> list[date]:
    return [day - timedelta(days=offset) for offset in range(count, 0, -1)]
