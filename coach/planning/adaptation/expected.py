"""The load that the plan expected and that the athlete is used to, so that neither raises an alarm."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import fmean

from coach.planning.adaptation.other_sports import fixed_sessions_in
from coach.planning.commitments import rated_load
from coach.records.calendar import ONE_DAY, days_between, weekday_of
from coach.records.metrics import ACUTE_DAYS, CHRONIC_DAYS
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.training.effort import HIGHEST_EASY_RPE, LOWEST_QUALITY_RPE
from coach.training.fitness import RATIO_SPIKE
from coach.training.history import History
from coach.training.sport_factors import factors_of_sport

DAYS_LOOKED_BACK = 7

# With empty weeks in the mean, even a return at half the usual load reads as a spike.
AWAY_SHARE_OF_USUAL = 0.5


@dataclass(frozen=True)
class Expected:
    load: dict[date, float] = field(default_factory=lambda: defaultdict(float))
    leg_load: dict[date, float] = field(default_factory=lambda: defaultdict(float))
    hard_days: set[date] = field(default_factory=set)


def expected_of(plan: Plan, history: History, profile: Profile) -> Expected:
    """The load that the plan expected on each day.

    The last week and today, commitments included. A late workout counts on the day it was done.
    """
    expected = Expected()
    first = history.today - timedelta(days=DAYS_LOOKED_BACK)
    for workout in plan.workouts:
        session = history.get(workout.activity_id) if workout.activity_id else None
        day = session.date if session else workout.date
        if not first <= day <= history.today or (day == history.today and session is None):
            continue
        # One rating for a whole hard session, or an easy ride, scores higher than the sum of its steps.
        load = max(workout.load, rated_load(workout.duration_min, LOWEST_QUALITY_RPE) if workout.hard else 0)
        expected.load[day] += load
        leg_base = max(load, rated_load(workout.duration_min, HIGHEST_EASY_RPE))
        expected.leg_load[day] += leg_base * factors_of_sport(workout.sport, profile.multipliers).legs
        if workout.hard:
            expected.hard_days.add(day)
    for day in days_between(first, history.today):
        for fixed in fixed_sessions_in(plan, profile, day):
            legs = factors_of_sport(fixed.commitment.sport, profile.multipliers).legs
            expected.load[day] += fixed.load(profile)
            expected.leg_load[day] += fixed.base_load(profile) * legs
            if fixed.commitment.hard and fixed.care == "usual":
                expected.hard_days.add(day)
    return expected


def loads_ahead(plan: Plan, profile: Profile, today: date) -> dict[date, float]:
    """Each day's load from today to the plan's last open workout, commitments included.

    A race on that last day adds nothing, so that a projection ends on how the athlete starts it.
    """
    ahead = [workout for workout in plan.workouts if workout.is_open and workout.date >= today]
    if not ahead:
        return {}
    last = max(workout.date for workout in ahead)
    loads = dict.fromkeys(days_between(today, last), 0.0)
    for workout in ahead:
        loads[workout.date] += 0 if workout.kind == "race" and workout.date == last else workout.load
    for day in days_between(today, last)[1:-1]:
        loads[day] += sum(fixed.load(profile) for fixed in fixed_sessions_in(plan, profile, day))
    return loads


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
