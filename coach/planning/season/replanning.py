"""When a new plan takes over from the last, and when one is worth offering."""

from collections.abc import Sequence
from datetime import date, timedelta, tzinfo

from coach.planning.adaptation.edits import with_workouts
from coach.planning.adaptation.recovery import days_earned
from coach.planning.baseline import is_cold_start
from coach.planning.breaks import Break
from coach.planning.needs import needs_of
from coach.planning.situation import Situation
from coach.records.calendar import monday_of
from coach.records.health import Flag
from coach.records.plan import Plan
from coach.records.profile import Goal
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Workout

LAST_TAKEOVER_WEEKDAY = 2
# Closer to the goal, a new plan would be little more than the same taper.
TOO_LATE_TO_REPLAN = timedelta(weeks=3)
INJURIES_LOOKED_BACK = timedelta(days=60)
AS_PLANNED_WITHIN = 0.15

# From its last Saturday, so that Sunday's review has a next week to show.
ROLLS_FROM_WEEKDAY = 5


def takeover_day(plan: Plan | None, goal: Goal, today: date) -> date:
    """The day on which a new plan starts.

    Today from Monday to Wednesday; else, and on race day, next Monday, unless the goal comes first.
    """
    monday = monday_of(today) + timedelta(weeks=1)
    if plan is None or (goal.date is not None and goal.date < monday):
        return today
    is_race_day = any(workout.kind == "race" for workout in plan.workouts_on(today))
    return monday if is_race_day or today.weekday() > LAST_TAKEOVER_WEEKDAY else today


def goal_race(plan: Plan) -> Workout | None:
    """Of a triathlon, the run that ends it."""
    workouts = plan.workouts_on(plan.goal.date) if plan.goal.date else []
    return next((workout for workout in reversed(workouts) if workout.kind == "race"), None)


def easy_days_after(race: Workout) -> int:
    return days_earned(race.sport, race.duration_min, race.distance_km or 0)


def has_time_to_replan(plan: Plan, day: date) -> bool:
    return plan.goal.date is None or plan.goal.date - day > TOO_LATE_TO_REPLAN


def can_recalibrate(plan: Plan, situation: Situation) -> bool:
    """Whether the plan was made from what the athlete reported, and their training now says more."""
    if not plan.cold_start or is_cold_start(situation):
        return False
    needs = needs_of(situation, situation.today)
    # Run-walk has its own stages, which a new plan would only start again.
    return any(need.baseline.source == "history" for need in needs) and not any(n.run_walk for n in needs)


def has_gone_as_planned(plan: Plan, situation: Situation) -> bool:
    """Whether the athlete has done about what the plan asked, and no more.

    All the history is the plan itself, so a new one would only start its progression again.
    """
    trained = [each for each in situation.sessions if each.sport in PLANNED_SPORTS]
    done_min = sum(each.duration_min for each in trained)
    planned_min = sum(
        each.duration_min for each in plan.workouts if not each.is_open and each.sport in PLANNED_SPORTS
    )
    is_all_recent = all(each.date >= plan.starts for each in trained)
    return is_all_recent and abs(done_min - planned_min) <= AS_PLANNED_WITHIN * planned_min


def days_flagged(flag: Flag, breaks: Sequence[Break], zone: tzinfo) -> int:
    """How long the spell of injury that holds this flag lasted; 0 until it is over."""
    raised = flag.raised_at.astimezone(zone).date()
    return max((each.days_off for each in breaks if each.injury and each.back >= raised), default=0)


def days_unlogged_after(flag: Flag, sport: str, situation: Situation) -> int:
    """From an injury to the next session; 0 once the athlete has said that it is better."""
    raised = flag.raised_at.astimezone(situation.profile.zone).date()
    since = (each.date for each in situation.sessions if each.date > raised and each.sport == sport)
    return 0 if flag.cleared_at else (next(since, situation.today) - raised).days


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
    done_days, done_ids = {_place(each) for each in done}, {workout.id for workout in done}
    fresh = [each for each in new.workouts if each.id not in done_ids and _place(each) not in done_days]
    return with_workouts(new, [*done, *fresh])


def _place(workout: Workout) -> tuple[date, str | None]:
    """A day's swim or strength session leaves room for its run or ride."""
    return workout.date, None if workout.sport in PLANNED_SPORTS else workout.sport


def is_made_for(plan: Plan, goal: Goal) -> bool:
    """Whether the plan's workouts also suit this goal.

    A name or a run's target time changes no workout; a ride's target time sets how long it takes.
    """
    own = plan.goal
    same_length = goal.type != "cycling_event" or own.target_time_s == goal.target_time_s
    same_length = same_length and own.climb_m == goal.climb_m
    return same_length and (own.type, own.date, own.distance_km) == (goal.type, goal.date, goal.distance_km)
