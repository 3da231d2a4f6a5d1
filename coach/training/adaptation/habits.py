"""The load ratio for someone who has only just begun to log a sport that they have long done."""

from datetime import timedelta
from statistics import fmean

from coach.records.calendar import days_between, weekday_of
from coach.records.profile import Profile
from coach.training.fitness import CHRONIC_DAYS
from coach.training.history import History


def ratio_given_habits(ratio: float, history: History, profile: Profile) -> float:
    """A commitment's days before its first record count in the 4-week mean, at its usual load."""
    days = days_between(history.today - timedelta(days=CHRONIC_DAYS - 1), history.today)
    unrecorded = 0.0
    for commitment in profile.other_sports:
        sessions = history.between(days[0] - timedelta(days=CHRONIC_DAYS), history.today, commitment.sport)
        if sessions:
            before = [day for day in days if day < sessions[0].date and weekday_of(day) in commitment.days]
            unrecorded += len(before) * fmean(session.load for session in sessions)
    recorded = sum(map(history.load_on, days))
    return ratio * recorded / (recorded + unrecorded) if unrecorded else ratio
