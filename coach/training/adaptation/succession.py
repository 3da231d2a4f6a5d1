"""How one plan hands over to the next."""

from datetime import date, timedelta

from coach.records.calendar import monday_of
from coach.records.plan import Plan
from coach.records.profile import Goal
from coach.training.adaptation.edits import with_workouts

# From its last Saturday, so that Sunday's review has a next week to show.
ROLLS_FROM_WEEKDAY = 5


def is_due_to_roll(plan: Plan, today: date) -> bool:
    return plan.goal.date is None and today >= plan.weeks[-1].start + timedelta(days=ROLLS_FROM_WEEKDAY)


def with_this_week_of(old: Plan, new: Plan, today: date) -> Plan:
    """The new plan, keeping what was done this week. If it starts next week, this one stays whole."""
    week = old.week_of(today)
    if week is None:
        return new
    if new.weeks[0].start == monday_of(today) + timedelta(weeks=1):
        return new.replace(weeks=(week, *new.weeks))
    done = [workout for workout in week.workouts if workout.status == "completed"]
    done_days, done_ids = {workout.date for workout in done}, {workout.id for workout in done}
    fresh = [each for each in new.workouts if each.id not in done_ids and each.date not in done_days]
    return with_workouts(new, [*done, *fresh])


def is_made_for(plan: Plan, goal: Goal) -> bool:
    """A name or a run's target time changes no workout; a ride's target time sets how long it takes."""
    own = plan.goal
    same_length = goal.type != "cycling_event" or own.target_time_s == goal.target_time_s
    return same_length and (own.type, own.date, own.distance_km) == (goal.type, goal.date, goal.distance_km)
