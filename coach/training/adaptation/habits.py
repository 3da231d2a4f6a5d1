"""The load ratio, allowing for what an athlete is used to but the last four weeks do not show."""

from datetime import date, timedelta
from statistics import fmean

from coach.records.calendar import ONE_DAY, days_between, weekday_of
from coach.records.metrics import Readiness
from coach.records.profile import Profile
from coach.training.fitness import ACUTE_DAYS, CHRONIC_DAYS, RATIO_SPIKE
from coach.training.history import History
from coach.training.readiness import EASY_ONLY, HOLD_BACK, weighted_score

# With empty weeks in the mean, even a return at half the usual load reads as a spike.
AWAY_SHARE_OF_USUAL = 0.5


def ratio_given_habits(ratio: float, history: History, profile: Profile) -> float:
    days = _four_weeks_to(history.today)
    unseen = _unlogged_commitments(days, history, profile) + _days_away(days, history, profile)
    recorded = sum(map(history.load_on, days))
    return ratio * recorded / (recorded + unseen) if unseen else ratio


def only_a_trip_says_rest(readiness: Readiness, history: History, profile: Profile) -> bool:
    """Whether readiness is down at rest for no reason but the empty days in the load ratio's mean."""
    if readiness.limited_by != "load_ratio" or (readiness.score or 0) >= EASY_ONLY:
        return False
    metrics = history.metrics_on(history.today)
    if not (metrics and metrics.acwr and _days_away(_four_weeks_to(history.today), history, profile)):
        return False
    feels_able = weighted_score(readiness.inputs) >= HOLD_BACK
    return feels_able and ratio_given_habits(metrics.acwr, history, profile) <= RATIO_SPIKE


def _unlogged_commitments(days: list[date], history: History, profile: Profile) -> float:
    """A commitment's days before its first record count at its usual load."""
    load = 0.0
    for commitment in profile.other_sports:
        sessions = history.between(days[0] - timedelta(days=CHRONIC_DAYS), history.today, commitment.sport)
        if sessions:
            before = [day for day in days if day < sessions[0].date and weekday_of(day) in commitment.days]
            load += len(before) * fmean(session.load for session in sessions)
    return load


def _days_away(days: list[date], history: History, profile: Profile) -> float:
    """A trip before this week counts at no less than a share of the training that came before it."""
    load = 0.0
    for trip in profile.constraints.away:
        if away := [day for day in days[:-ACUTE_DAYS] if trip.covers(day)]:
            usual = fmean(map(history.load_on, _four_weeks_to(trip.first - ONE_DAY)))
            load += max(0, AWAY_SHARE_OF_USUAL * usual * len(away) - sum(map(history.load_on, away)))
    return load


def _four_weeks_to(day: date) -> list[date]:
    return days_between(day - timedelta(days=CHRONIC_DAYS - 1), day)
