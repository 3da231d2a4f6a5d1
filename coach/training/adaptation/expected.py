"""The load that the plan expected of each day, so that following it raises no alarm."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta

from coach.records.calendar import days_between
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.training.adaptation.race_week import fixed_sessions_in
from coach.training.effort import HIGHEST_EASY_RPE, LOWEST_QUALITY_RPE
from coach.training.history import History
from coach.training.plans.commitments import rated_load
from coach.training.sport_factors import factors_of_sport

DAYS_LOOKED_BACK = 7


@dataclass(frozen=True)
class Expected:
    load: dict[date, float] = field(default_factory=lambda: defaultdict(float))
    leg_load: dict[date, float] = field(default_factory=lambda: defaultdict(float))
    hard_days: set[date] = field(default_factory=set)


def expected_of(plan: Plan, history: History, profile: Profile) -> Expected:
    """The last week and today, commitments included. A late workout counts on the day it was done."""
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
