"""Warnings for a plan that will not raise fitness: it has no room to grow, or a long trip in it."""

from collections.abc import Iterator, Sequence
from datetime import date
from math import exp

from coach.records.calendar import date_text, sunday_of
from coach.records.plan import Plan, Week
from coach.records.profile import Profile
from coach.records.sports import DOING
from coach.records.units import count_text, duration_text
from coach.training.fitness import FITNESS_DAYS
from coach.training.plans.lengths import about_text
from coach.training.plans.limits import loading_weeks_allowed
from coach.training.plans.needs import Need

FEWEST_WEEKS_TO_JUDGE = 6
# Faster work makes up for a little less time, and more of the goal's sport for less of the other.
KEEPS_FITNESS_SHARE, SECOND_SPORT_SHARE = 0.95, 0.8
COSTLY_TRIP_DAYS = 10


def lost_fitness_warnings(plan: Plan, profile: Profile, needs: Sequence[Need]) -> list[str]:
    return [*_less_than_now(plan, profile, needs), *_long_trips(plan, profile)]


def _less_than_now(plan: Plan, profile: Profile, needs: Sequence[Need]) -> Iterator[str]:
    weeks = [week for week in plan.weeks if _is_ordinary(week, plan, profile)]
    if len(plan.weeks) < FEWEST_WEEKS_TO_JUDGE or not weeks:
        return
    last_block = weeks[-loading_weeks_allowed(profile) - 1 :]
    for need, enough_share in zip(needs, (KEEPS_FITNESS_SHARE, SECOND_SPORT_SHARE), strict=False):
        now_min = need.baseline.week_min
        own = [each for week in last_block for each in week.workouts if each.sport == need.sport]
        planned_min = sum(each.duration_min for each in own) / len(last_block)
        if need.upkeep_min and planned_min < enough_share * now_min:
            activity = DOING[need.sport]
            yield (
                f"You do about {about_text(now_min)} of {activity} a week now, and this plan reaches about "
                f"{about_text(planned_min)} on average, so expect to lose some {activity} fitness. "
                f"{_limits_text(profile, need, shares_hours=len(needs) > 1)}"
            )
        elif len(needs) == 1 and planned_min <= need.start_min:
            yield (
                f"This plan cannot grow past the {about_text(need.start_min)} a week that it starts with, so "
                "it keeps your fitness rather than raising it. "
                f"{_limits_text(profile, need, shares_hours=False)}"
            )


def _is_ordinary(week: Week, plan: Plan, profile: Profile) -> bool:
    is_whole = plan.starts <= week.start and sunday_of(week.start) <= (plan.goal.date or date.max)
    return is_whole and week.phase != "taper" and not profile.constraints.is_away_in(week.start)


def _limits_text(profile: Profile, need: Need, *, shares_hours: bool) -> str:
    constraints, is_run = profile.constraints, need.sport == "running"
    sessions, most_runs = constraints.max_session_min, constraints.max_run_days_per_week
    closed = {*constraints.rest_days, *(constraints.unavailable_run_days if is_run else ())}
    shared = " for runs and rides together" if shares_hours else ""
    limits = [
        f"{duration_text(profile.hours_per_week * 60)} a week{shared}",
        is_run and most_runs and f"at most {count_text(most_runs, 'run')}",
        closed and f"{count_text(len(closed), 'day')} off",
        sessions.weekday and f"{duration_text(sessions.weekday)} on weekdays",
        sessions.weekend and f"{duration_text(sessions.weekend)} at weekends",
        shares_hours and "the days of your " + ("rides" if is_run else "runs"),
        profile.other_sports and "the days of your other sports",
    ]
    named = ", ".join(limit for limit in limits if isinstance(limit, str))
    return f"That is what fits your goal and your limits: {named}. You can change them in /profile."


def _long_trips(plan: Plan, profile: Profile) -> Iterator[str]:
    last_day = max((workout.date for workout in plan.workouts), default=plan.starts)
    for trip in profile.constraints.away:
        days = (trip.last - trip.first).days + 1
        if days >= COSTLY_TRIP_DAYS and plan.starts <= trip.last < last_day:
            yield (
                f"Your {days} days away from {date_text(trip.first)} will take about "
                f"{1 - exp(-days / FITNESS_DAYS):.0%} off your Fitness if you do not train. "
                "The plan eases you back in, and may not have time to win it all back."
            )
