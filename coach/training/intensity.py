"""How a week's time splits into low, moderate and high intensity, and what else the week adds up to."""

from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean, pstdev

from coach.records.activity import EffortClass, Histogram, Session
from coach.records.calendar import days_between
from coach.records.metrics import IntensitySplit, WeekSummary
from coach.records.sports import PLANNED_SPORTS
from coach.records.zones import Zones
from coach.training.history import History
from coach.training.load import active_s, has_trusted_pace
from coach.training.thresholds import intensity_bounds

# A stream that covers less of the session than this says too little about it.
LEAST_COVERAGE = 0.5
# Seven identical days have no spread at all, which would make monotony infinite.
HIGHEST_MONOTONY = 10.0

Shares = tuple[float, float, float]
_BY_CLASS: dict[EffortClass, Shares] = {
    "easy": (1, 0, 0),
    "moderate": (0, 1, 0),
    "quality": (0, 0, 1),
    "race": (0, 0, 1),
}


def intensity_split(history: History, first: date, last: date) -> IntensitySplit:
    """Runs and rides only: the 80% target says nothing about climbing or yoga."""
    minutes = [0.0, 0.0, 0.0]
    for session in history.between(first, last):
        if session.sport in PLANNED_SPORTS:
            for level, share in enumerate(_shares(session, history.zones_on(session.date))):
                minutes[level] += share * active_s(session.activity) / 60
    low, moderate, high = (round(value, 1) for value in minutes)
    return IntensitySplit(low_min=low, moderate_min=moderate, high_min=high)


def week_summary(history: History, start: date) -> WeekSummary:
    """The seven days from `start`, which need not be a Monday."""
    last = start + timedelta(days=6)
    sessions = history.between(start, last)
    loads = [history.load_on(day) for day in days_between(start, last)]
    sameness = monotony(loads)
    return WeekSummary(
        start=start,
        sessions=len(sessions),
        hard_sessions=sum(session.hard for session in sessions),
        duration_min=round(sum(session.duration_min for session in sessions), 1),
        run_km=_distance_km(sessions, "running"),
        ride_km=_distance_km(sessions, "cycling"),
        load=round(sum(loads), 1),
        leg_load=round(sum(session.leg_load for session in sessions), 1),
        split=intensity_split(history, start, last),
        monotony=None if sameness is None else round(sameness, 2),
        strain=None if sameness is None else round(sameness * sum(loads), 1),
    )


def monotony(daily_loads: Sequence[float]) -> float | None:
    """Mean daily load over its standard deviation (Foster, 1998)."""
    mean = fmean(daily_loads)
    return mean / max(pstdev(daily_loads), mean / HIGHEST_MONOTONY) if mean else None


def _distance_km(sessions: Sequence[Session], sport: str) -> float:
    return round(sum(session.distance_km or 0 for session in sessions if session.sport == sport), 1)


def _shares(session: Session, zones: Zones) -> Shares:
    for histogram, limits in _evidence(session, zones):
        if histogram and limits and sum(histogram.seconds) > LEAST_COVERAGE * active_s(session.activity):
            return _time_shares(histogram, *limits)
    return _BY_CLASS[session.effort_class]


def _evidence(session: Session, zones: Zones) -> list[tuple[Histogram | None, tuple[float, float] | None]]:
    """The session's streams, best first, each with where moderate and high begin."""
    streams = session.activity.streams
    if streams is None:
        return []
    if session.sport == "cycling":
        return [
            (streams.power_w, intensity_bounds(zones.power_w)),
            (streams.hr, intensity_bounds(zones.ride_hr)),
        ]
    speeds = None
    if zones.paces and has_trusted_pace(session.activity):
        moderate_pace = (zones.paces.easy.low + zones.paces.marathon.high) / 2
        speeds = 1000 / moderate_pace, 1000 / zones.paces.threshold.high
    return [(streams.hr, intensity_bounds(zones.run_hr)), (streams.graded_speed_ms, speeds)]


def _time_shares(histogram: Histogram, moderate_from: float, high_from: float) -> Shares:
    total = sum(histogram.seconds)
    low, not_high = histogram.seconds_under(moderate_from) / total, histogram.seconds_under(high_from) / total
    return low, not_high - low, 1 - not_high
