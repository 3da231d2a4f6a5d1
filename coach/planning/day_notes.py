"""What puts a day's advice in context: why it holds no workout, and notes for its card."""

from collections.abc import Mapping
from datetime import date
from math import inf

from coach.planning.adaptation.recovery import Recovery
from coach.planning.breaks import RETURN_STARTS_WITHIN, Break
from coach.planning.limits import why_closed
from coach.planning.season.replanning import easy_days_after, goal_race
from coach.records.base import Reason
from coach.records.calendar import ONE_DAY, sunday_of
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.schedule import Day, Stage
from coach.records.workout import Workout
from coach.training.history import History

LIGHT_LEG_LOAD = 20
COUNTDOWN_DAYS = 14
PLAN_COMPLETE = Reason("plan_complete")


def stage_of(plan: Plan | None, day: date) -> Stage:
    if plan is None:
        return "no_plan"
    if day > (plan.goal.date or sunday_of(plan.weeks[-1].start)):
        return "finished"
    return "not_started" if day < plan.starts and plan.week_of(day) is None else "training"


def rest_reason(
    plan: Plan, day: Day, history: History, recovery: Recovery | None, imposed: Mapping[str, Reason]
) -> Reason:
    """Why there is nothing to do on a day. `imposed` holds why a flag or a race ruled a workout out."""
    stage = stage_of(plan, day.date)
    if recovery and day.date >= history.today and not day.workouts:
        recovering = recovery.reason_on(day.date)
        return Reason("several", parts=(PLAN_COMPLETE, recovering)) if stage == "finished" else recovering
    if stage == "not_started":
        return Reason("plan_not_started", day=plan.starts)
    if stage == "finished":
        return _after_the_plan(plan, day.date)
    if dropped := next((each for each in plan.workouts_on(day.date) if each.status != "completed"), None):
        if dropped.lapsed:
            return Reason("workout_missed", title=dropped.title)
        because = imposed.get(dropped.id) or dropped.adapted_because or ""
        return Reason("workout_off", title=dropped.title, because=because)
    if day.done:
        return Reason("day_done")
    if day.away:
        return Reason("day_away")
    if day.commitments:
        return Reason("day_of_other_sport")
    was_hard = any(session.hard for session in history.on(day.date - ONE_DAY))
    return Reason("rest_after_hard_day" if was_hard else "planned_rest")


def race_note(plan: Plan, day: date, workouts: list[Workout]) -> Reason | None:
    if any(workout.kind == "race" for workout in workouts):
        return Reason("race_day")
    race = next(
        (each for each in plan.workouts if each.kind == "race" and each.is_open and each.date > day), None
    )
    if race and (days := (race.date - day).days) <= COUNTDOWN_DAYS:
        return Reason("race_countdown", days=days)
    return None


def yesterday_note(history: History, workouts: list[Workout]) -> Reason | None:
    """Before a key run, a note that yesterday's other sport spared the legs."""
    yesterday = history.today - ONE_DAY
    sports = tuple(dict.fromkeys(session.sport for session in history.on(yesterday)))
    key_run = any(each.sport == "running" and each.is_key for each in workouts)
    if key_run and sports and "running" not in sports and history.leg_load_on(yesterday) < LIGHT_LEG_LOAD:
        return Reason("legs_spared", sports=sports)
    return None


def stale_note(history: History) -> Reason | None:
    if not history.is_stale or history.latest is None:
        return None
    latest, days = history.latest.date, history.days_since_latest or 0
    this_year = latest.year == history.today.year
    return Reason("stale_data" if this_year else "stale_data_other_year", days=days, day=latest)


def outdated_note(
    plan: Plan, profile: Profile, workouts: list[Workout], returning: Break | None, today: date
) -> Reason | None:
    """Why the athlete would be better off with a new plan, if they would."""
    wanted = profile.goal
    is_ahead = wanted.date is None or wanted.date > today
    is_another = (plan.goal.type, plan.goal.date, plan.goal.race_km, plan.goal.climb_m) != (
        wanted.type,
        wanted.date,
        wanted.race_km,
        wanted.climb_m,
    )
    if is_ahead and is_another:
        return Reason("goal_changed")
    is_outdated = (
        returning and returning.outdates_the_plan and plan.starts < returning.back - RETURN_STARTS_WITHIN
    )
    if is_outdated and today != plan.goal.date and not any(each.kind == "race" for each in workouts):
        return Reason("long_break")
    for workout in workouts:
        too_long = workout.duration_min > (profile.constraints.max_session_min.on(workout.date) or inf)
        as_generated = workout.status == "scheduled" and workout.kind != "race"
        if as_generated and (too_long or why_closed(profile, workout.date, workout.sport)):
            return Reason("outside_limits")
    return None


def _after_the_plan(plan: Plan, day: date) -> Reason:
    if plan.goal.date is None:
        return Reason("plan_rolls_on")
    race = goal_race(plan)
    if race and day <= (until := race.date + easy_days_after(race) * ONE_DAY):
        return Reason("several", parts=(PLAN_COMPLETE, Reason("easy_after_race", day=until)))
    return PLAN_COMPLETE
