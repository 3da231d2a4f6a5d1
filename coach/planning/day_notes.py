"""The sentences that put a day's advice in context."""

from datetime import date
from math import inf

from coach.planning.adaptation.breaks import RETURN_STARTS_WITHIN, Break
from coach.planning.adaptation.other_sports import day_advice
from coach.planning.limits import why_closed
from coach.planning.season.turns import easy_days_after, goal_race
from coach.records.calendar import ONE_DAY, date_text, day_text, sunday_of
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.schedule import Day, Stage
from coach.records.sports import sport_text
from coach.records.units import count_text
from coach.records.workout import Workout
from coach.training.history import History

LIGHT_LEG_LOAD = 20
COUNTDOWN_DAYS = 14
LOW_AFTER_A_TRIP = (
    "Readiness reads this low only because your days away pull down your 4-week average. "
    "If you feel well, easy training is fine."
)
TIRED_ON_RACE_DAY = "You are far from rested. Not starting is a sound choice; if you do, go by feel."
RACE_DAY = "Race day. Eat and drink only what you have practised."


def stage_of(plan: Plan | None, day: date) -> Stage:
    if plan is None:
        return "no_plan"
    if day > (plan.goal.date or sunday_of(plan.weeks[-1].start)):
        return "finished"
    return "not_started" if day < plan.starts and plan.week_of(day) is None else "training"


def rest_reason(plan: Plan | None, day: Day, history: History) -> str | None:
    """Why there is nothing to do on a day."""
    if plan is None:
        return "You have no plan yet."
    stage = stage_of(plan, day.date)
    if stage == "not_started":
        return f"Your plan starts on {day_text(plan.starts)}. Until then, rest or keep it easy."
    if stage == "finished":
        return _after_the_plan(plan, day.date)
    if day.workouts:
        dropped = day.workouts[0]
        return (
            f"{dropped.title} was not done."
            if day.date < history.today
            else f"{dropped.title} is off. {dropped.adapted_because or ''}".strip()
        )
    if day.done:
        return "That is all for the day."
    if day.away:
        return "Nothing is planned, and nothing needs making up."
    if day.commitments:
        return "No run or ride: the plan works around this."
    yesterday = history.on(day.date - ONE_DAY)
    if any(session.hard for session in yesterday):
        return "Rest is when the last hard session turns into fitness."
    return "Rest is part of the plan. A walk or some mobility work is fine."


def race_note(plan: Plan, day: date, workouts: list[Workout]) -> str | None:
    if any(workout.kind == "race" for workout in workouts):
        return RACE_DAY
    race = next(
        (each for each in plan.workouts if each.kind == "race" and each.is_open and each.date > day), None
    )
    if race and (days := (race.date - day).days) <= COUNTDOWN_DAYS:
        return f"{count_text(days, 'day')} to your race."
    return None


def spare_yourself_note(plan: Plan, profile: Profile, day: date) -> str | None:
    return day_advice(plan, profile, day)


def yesterday_note(history: History, workouts: list[Workout]) -> str | None:
    """Before a key run, athletes wonder what another sport took out of their legs."""
    sessions = history.on(history.today - ONE_DAY)
    others = dict.fromkeys(sport_text(session.sport) for session in sessions)
    key_run = any(each.sport == "running" and each.is_key for each in workouts)
    if (
        key_run
        and others
        and "running" not in others
        and history.leg_load_on(history.today - ONE_DAY) < LIGHT_LEG_LOAD
    ):
        return f"Yesterday's {' and '.join(others)} barely loaded your legs."
    return None


def stale_note(history: History) -> str | None:
    if not history.is_stale or history.latest is None:
        return None
    latest = history.latest.date
    when = date_text(latest) + ("" if latest.year == history.today.year else f" {latest.year}")
    age = count_text(history.days_since_latest or 0, "day")
    return f"My newest data is {age} old ({when}), so I cannot tell how rested you are."


def outdated_note(
    plan: Plan, profile: Profile, workouts: list[Workout], returning: Break | None, today: date
) -> str | None:
    """Why the athlete would be better off with a new plan, if they would."""
    wanted = profile.goal
    is_ahead = wanted.date is None or wanted.date > today
    if is_ahead and (plan.goal.type, plan.goal.date) != (wanted.type, wanted.date):
        return "Your goal has changed since this plan was made."
    if returning and returning.outdates_the_plan and plan.starts < returning.back - RETURN_STARTS_WITHIN:
        return "After so long a break, a new plan will suit you better than this one."
    for workout in workouts:
        too_long = workout.duration_min > (profile.constraints.max_session_min.on(workout.date) or inf)
        as_generated = workout.status == "scheduled" and workout.kind != "race"
        if as_generated and (too_long or why_closed(profile, workout.date, workout.sport)):
            return "This workout is outside the limits now in your profile; a new plan would keep to them."
    return None


def _after_the_plan(plan: Plan, day: date) -> str:
    if plan.goal.date is None:
        return "Your plan does not reach that far yet; it rolls on by itself."
    race = goal_race(plan)
    if race and day <= (until := race.date + easy_days_after(race) * ONE_DAY):
        return (
            f"Your plan is complete. After the race, rest or keep it short and easy until {day_text(until)}."
        )
    return "Your plan is complete."
