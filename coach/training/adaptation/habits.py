"""The load ratio, allowing for what an athlete is used to but the last four weeks do not show."""

from datetime import date, timedelta
from statistics import fmean

from coach.records.calendar import ONE_DAY, days_between, weekday_of
from coach.records.profile import Profile
from coach.training.fitness import ACUTE_DAYS, CHRONIC_DAYS, RATIO_SPIKE
from coach.training.history import History

# With empty weeks in the mean, even a return at half the usual load reads as a spike.
AWAY_SHARE_OF_USUAL = 0.5


def ratio_given_habits(ratio: float, history: History, profile: Profile, day: date | None = None) -> float:
    days = _four_weeks_to(day or history.today)
    unseen = _unlogged_commitments(days, history, profile) + _days_away(days, history, profile)
    recorded = sum(map(history.load_on, days))
    return ratio * recorded / (recorded + unseen) if unseen else ratio


def is_a_false_spike(day: date, history: History, profile: Profile) -> bool:
    """Whether the load ratio is a spike only for the trips and unlogged commitments in its mean."""
    metrics = history.metrics_on(day)
    ratio = (metrics.acwr if metrics else None) or 0
    return ratio > RATIO_SPIKE >= ratio_given_habits(ratio, history, profile, day)


def only_a_trip_makes_a_spike(history: History, profile: Profile) -> bool:
    was_away = _days_away(_four_weeks_to(history.today), history, profile)
    return bool(was_away) and is_a_false_spike(history.today, history, profile)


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
