"""A sample athlete, made relative to today: months of running, a 10k race and a plan under way."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from coach.ops.context import Context
from coach.ops.metric_files import write_metric_files
from coach.ops.new_plan import new_plan
from coach.ops.plans import current_plan
from coach.ops.profile import save_profile
from coach.ops.registry import NoArguments
from coach.ops.wellness import record_wellness
from coach.records.activity import Activity
from coach.records.calendar import days_between, monday_of, weekday_of
from coach.records.errors import CoachError
from coach.records.profile import Commitment, Constraints, Goal, Profile, RaceResult
from coach.records.wellness import Wellness
from coach.records.workout import Workout
from coach.training.plans.builders import named_workout
from coach.training.plans.situation import Situation
from coach.training.sample_sessions import climb_on, race_of, run_of
from coach.training.thresholds import thresholds_of
from coach.training.zones import zones_for

SEED = 47
WEEKS_BEFORE_THE_PLAN, WEEKS_INTO_THE_PLAN, WEEKS_TO_GO = 18, 5, 9
CLIMBING = Commitment(sport="climbing", days=("wednesday",), duration_min=75)
# The kind and minutes of each run in a full week, before the plan began.
USUAL_WEEK = {
    "tuesday": ("threshold", 45),
    "thursday": ("easy", 45),
    "saturday": ("easy", 35),
    "sunday": ("long", 80),
}
FIRST_WEEK_SHARE, EASY_WEEK_SHARE, EASY_WEEK_EVERY = 0.75, 0.8, 4
MISSED_SHARE = 0.08
# The last weeks are trained in full, so that the demo opens on an ordinary day.
NOTHING_MISSED_FOR = timedelta(days=30)
DAYS_OF_WELLNESS = 42


def create_sample_athlete(context: Context) -> None:
    """The same athlete on the same day, every time."""
    if context.has_profile or context.activities.all():
        raise CoachError(
            "This athlete already has data. The sample needs an empty folder: run `coachline demo`."
        )
    today, dice = context.today, Random(SEED)
    plan_start = monday_of(today) - timedelta(weeks=WEEKS_INTO_THE_PLAN)
    profile = _profile(context.profile_or_default.timezone, plan_start)
    back_then = replace(context, now=datetime.combine(plan_start, time(5), profile.zone))
    save_profile(back_then, profile)
    context.activities.save(*_before_the_plan(profile, plan_start, dice), zone=profile.zone)
    new_plan(back_then, NoArguments())
    plan = current_plan(back_then)
    due = [workout for workout in plan.workouts if workout.date < today] if plan else []
    followed = [one for one in due if today - one.date < NOTHING_MISSED_FOR or dice.random() > MISSED_SHARE]
    context.activities.save(*_trained(profile, followed, plan_start, today, dice), zone=profile.zone)
    record_wellness(context, (_night(today - timedelta(days=ago), dice) for ago in range(DAYS_OF_WELLNESS)))
    write_metric_files(context)


def _profile(timezone: str, plan_start: date) -> Profile:
    race_day = plan_start + timedelta(weeks=WEEKS_INTO_THE_PLAN + WEEKS_TO_GO, days=-1)
    return Profile(
        name="Sample Athlete",
        age=36,
        weight_kg=66,
        timezone=timezone,
        hours_per_week=5,
        sports=("running", "climbing"),
        other_sports=(CLIMBING,),
        max_hr=188,
        resting_hr=52,
        lthr=169,
        recent_race=RaceResult(distance_km=10, time_s=47 * 60, date=plan_start - timedelta(days=8)),
        goal=Goal(type="half_marathon", date=race_day, target_time_s=103 * 60),
        constraints=Constraints(min_run_days_per_week=3, max_run_days_per_week=4),
    )


def _before_the_plan(profile: Profile, plan_start: date, dice: Random) -> list[Activity]:
    first, race = plan_start - timedelta(weeks=WEEKS_BEFORE_THE_PLAN), profile.recent_race
    situation = Situation(profile, zones_for(profile, thresholds_of(profile)), first)
    days = (day for day in days_between(first, plan_start) if weekday_of(day) in USUAL_WEEK)
    run_days = [day for day in days if (race is None or day != race.date) and dice.random() > MISSED_SHARE]
    activities = _trained(profile, [_usual_run(situation, day) for day in run_days], first, plan_start, dice)
    if race and race.date:
        activities.append(race_of(race, race.date, situation.zones.thresholds, profile.zone))
    return activities


def _usual_run(situation: Situation, day: date) -> Workout:
    kind, minutes = USUAL_WEEK[weekday_of(day)]
    week = (day - situation.today).days // 7 + 1
    share = FIRST_WEEK_SHARE + (1 - FIRST_WEEK_SHARE) * week / WEEKS_BEFORE_THE_PLAN
    if (WEEKS_BEFORE_THE_PLAN - week) % EASY_WEEK_EVERY == 0:
        kind, share = kind.replace("threshold", "easy"), share * EASY_WEEK_SHARE
    return named_workout(situation, day.isoformat(), day, "running", kind, round(minutes * share))


def _trained(
    profile: Profile, workouts: list[Workout], first: date, before: date, dice: Random
) -> list[Activity]:
    climbing_days = (day for day in days_between(first, before)[:-1] if weekday_of(day) in CLIMBING.days)
    runs = [run_of(workout, thresholds_of(profile), profile.zone, dice) for workout in workouts]
    return runs + [climb_on(day, profile.zone, dice) for day in climbing_days]


def _night(day: date, dice: Random) -> Wellness:
    return Wellness(
        date=day,
        sleep_hours=round(dice.uniform(6.6, 8), 1),
        hrv_rmssd_ms=round(dice.gauss(62, 5)),
        resting_hr=dice.randint(50, 54),
    )
