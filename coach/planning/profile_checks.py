"""Whether a profile makes sense, and whether its goal and limits leave room for a plan."""

from datetime import date
from itertools import pairwise

from coach.records.base import Reason
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Profile

FURTHEST_GOAL_DAYS = 3 * 366


def planning_errors(profile: Profile, today: date, *, goal_is_new: bool = True) -> list[Reason]:
    """The faults that stop a plan from being made.

    Pass `goal_is_new=False` when the goal is unchanged, so that its date may have gone by.
    """
    return _day_errors(profile) + (_date_errors(profile.goal.date, today) if goal_is_new else [])


def heart_rate_errors(profile: Profile) -> list[Reason]:
    most = None if "max_hr" in profile.estimated else profile.max_hr
    rates = (("resting_hr", profile.resting_hr), ("lthr", profile.lthr), ("max_hr", most))
    known = [(name, rate) for name, rate in rates if rate]
    return [
        Reason("heart_rates_out_of_order", lower=lower, low=low, higher=higher, high=high)
        for (lower, low), (higher, high) in pairwise(known)
        if low >= high
    ]


def free_run_weekdays(profile: Profile) -> list[int]:
    closed = (*profile.constraints.rest_days, *profile.constraints.unavailable_run_days)
    return [number for number, name in enumerate(WEEKDAYS) if name not in closed]


def day_warnings(profile: Profile) -> list[Reason]:
    free = free_run_weekdays(profile)
    if not profile.runs or not free:
        return []
    warnings = []
    fewest = profile.constraints.min_run_days_per_week or 0
    if len(free) < fewest:
        warnings.append(Reason("too_few_run_days", fewest=fewest, free=len(free)))
    stretches = sum((day - 1) % 7 not in free for day in free)
    if stretches == 1 and 2 <= len(free) <= 4:
        warnings.append(Reason("run_days_in_a_row", count=len(free)))
    return warnings


def goal_warnings(profile: Profile) -> list[Reason]:
    """Warns when the goal's sport is not one that the athlete named, or not their main one."""
    is_ride = profile.goal.is_for_riding
    sport = profile.goal.spec.sport
    if sport and profile.sports and sport not in (*profile.sports, profile.primary_sport):
        return [Reason("goal_sport_added", sport=sport)]
    comes_second = profile.running_priority == ("primary" if is_ride else "secondary")
    if sport and profile.runs and profile.rides and comes_second:
        return [Reason("goal_sport_second", sport=sport)]
    return []


def _day_errors(profile: Profile) -> list[Reason]:
    errors = []
    fewest, most = profile.constraints.min_run_days_per_week, profile.constraints.max_run_days_per_week
    if fewest is not None and most is not None and most < fewest:
        errors.append(Reason("most_runs_below_fewest", most=most, fewest=fewest))
    fewest_rides, most_rides = profile.constraints.fewest("cycling"), profile.constraints.most("cycling")
    if most_rides is not None and most_rides < fewest_rides:
        errors.append(Reason("most_rides_below_fewest", most=most_rides, fewest=fewest_rides))
    is_triathlon, rest_days = profile.goal.is_triathlon, set(profile.constraints.rest_days)
    if is_triathlon and set(profile.constraints.swim_days or WEEKDAYS) <= rest_days:
        errors.append(Reason("no_day_to_swim"))
    if (profile.goal.is_for_riding or is_triathlon) and most_rides == 0:
        errors.append(Reason("no_day_to_ride"))
    if (profile.goal.race_km or is_triathlon) and (most == 0 or not free_run_weekdays(profile)):
        errors.append(Reason("no_day_to_run"))
    elif rest_days == set(WEEKDAYS):
        errors.append(Reason("no_day_to_train"))
    return errors


def _date_errors(goal_date: date | None, today: date) -> list[Reason]:
    if goal_date and goal_date < today:
        return [Reason("goal_in_the_past", day=goal_date)]
    if goal_date and (goal_date - today).days > FURTHEST_GOAL_DAYS:
        return [Reason("goal_too_far", day=goal_date)]
    return []
