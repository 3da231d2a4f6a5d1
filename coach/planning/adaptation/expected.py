"""The load that the plan expected and that the athlete is used to, so that neither raises an alarm."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import fmean

from coach.planning.adaptation.other_sports import fixed_sessions_in
from coach.planning.commitments import rated_load
from coach.records.activity import Session
from coach.records.calendar import ONE_DAY, days_between, weekday_of
from coach.records.metrics import ACUTE_DAYS, CHRONIC_DAYS
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.sports import PLANNED_SPORTS
from coach.training.effort import HIGHEST_EASY_RPE, LOWEST_QUALITY_RPE
from coach.training.fitness import RATIO_SPIKE
from coach.training.history import History
from coach.training.sport_factors import factors_of_sport

DAYS_LOOKED_BACK = 7
# Nobody trains to the minute.
MOST_UNPLANNED_SHARE, LEAST_DONE_SHARE = 0.1, 0.7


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
        leg_rpe = LOWEST_QUALITY_RPE if workout.is_strength else HIGHEST_EASY_RPE
        expected.load[day] += load
        leg_base = max(load, rated_load(workout.duration_min, leg_rpe))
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


def spike_ratio(history: History, profile: Profile, day: date) -> float | None:
    """The day's spike ratio. A commitment that is only now being logged is no news to the body."""
    metrics = history.metrics_on(day)
    if metrics is None or not metrics.spike_ratio:
        return metrics.spike_ratio if metrics else None
    days = _four_weeks_to(day)
    week = fmean(map(history.load_on, days[-ACUTE_DAYS:]))
    return week / (week / metrics.spike_ratio + _unlogged_commitments(days, history, profile) / CHRONIC_DAYS)


def trained_as_planned(
    plan: Plan, history: History, profile: Profile, day: date, excused: Collection[date] = ()
) -> bool:
    """Whether the seven days to `day` held what the plan asked, and the weeks that led up to them were done.

    Nothing was due on the `excused` days. Training from before the plan counts as asked for, unless it
    was a spike already.
    """
    days = _four_weeks_to(day)
    week, first = days[-ACUTE_DAYS:], max(days[0], plan.starts)
    due = [
        each
        for each in plan.workouts
        if first <= each.date <= day and each.status != "skipped" and each.date not in excused
    ]
    due_min = sum(each.duration_min for each in due if each.date < day and each.sport in PLANNED_SPORTS)
    done = [each for each in history.between(first, day) if each.sport in PLANNED_SPORTS]
    if not due_min or sum(each.duration_min for each in done) < LEAST_DONE_SHARE * due_min:
        return False
    began_in_a_spike = (spike_ratio(history, profile, plan.starts - ONE_DAY) or 0) > RATIO_SPIKE
    since = week[0] if began_in_a_spike else max(week[0], plan.starts)
    sessions, unplanned = history.between(since, day), 0.0
    for sport in {each.sport for each in sessions}:
        own = [each for each in sessions if each.sport == sport]
        last = own[-1].date
        asked = [each for each in due if each.sport == sport and since <= each.date <= last]
        # The workout of the day before may have been done late.
        late = [each for each in due if each.sport == sport and each.date == since - ONE_DAY]
        asked += [] if history.between(since - ONE_DAY, since - ONE_DAY, sport) else late
        fixed = [one for each in days_between(since, last) for one in profile.commitments_on(each)]
        fixed = [each for each in fixed if each.sport == sport]
        minutes = sum(each.duration_min for each in asked) + sum(each.duration_min for each in fixed)
        may_be_hard = sum(each.is_key or each.hard or each.is_strength for each in asked) + len(fixed)
        unplanned += _beyond(own, minutes, may_be_hard)
    return unplanned <= MOST_UNPLANNED_SHARE * sum(map(history.load_on, week))


def _beyond(sessions: list[Session], planned_min: float, key_sessions: int) -> float:
    """The load of the time, and of the hard sessions, that nobody asked for."""
    done_min = sum(each.duration_min for each in sessions)
    extra_share = max(0, 1 - planned_min / done_min) if done_min else 0
    hard = sorted((each.load for each in sessions if each.rpe >= LOWEST_QUALITY_RPE), reverse=True)
    return extra_share * sum(each.load for each in sessions) + sum(hard[key_sessions:])


def _unlogged_commitments(days: list[date], history: History, profile: Profile) -> float:
    """A commitment's days before its first record count at its usual load."""
    load = 0.0
    for commitment in profile.other_sports:
        sessions = history.between(days[0] - timedelta(days=CHRONIC_DAYS), history.today, commitment.sport)
        if sessions:
            before = [day for day in days if day < sessions[0].date and weekday_of(day) in commitment.days]
            load += len(before) * fmean(session.load for session in sessions)
    return load


def _four_weeks_to(day: date) -> list[date]:
    return days_between(day - timedelta(days=CHRONIC_DAYS - 1), day)
