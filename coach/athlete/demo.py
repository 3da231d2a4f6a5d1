"""A sample athlete, made relative to today: months of running, a 10k race and a plan under way."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from random import Random

from coach.athlete.context import Context
from coach.athlete.health import record_wellness
from coach.athlete.metric_files import write_metric_files
from coach.athlete.new_plans import make_plan
from coach.athlete.profile import save_profile
from coach.athlete.schedule import current_plan
from coach.planning.situation import Situation
from coach.planning.workouts.builders import named_workout
from coach.records.activity import Activity, Histogram, Origin, StreamSummary
from coach.records.base import CoachError
from coach.records.calendar import days_between, is_weekend, monday_of, weekday_of
from coach.records.health import Wellness
from coach.records.profile import Commitment, Constraints, Goal, Profile, RaceResult
from coach.records.workout import EASY_EFFORTS, Step, Workout
from coach.records.zones import Thresholds
from coach.training.interpolation import interpolate
from coach.training.thresholds import thresholds_of, zones_for

# Heart rate as a share of threshold HR, by a step's intensity.
HR_BY_INTENSITY = ((0.5, 0.72), (0.75, 0.84), (0.85, 0.88), (1.0, 0.99), (1.1, 1.04))
HR_SPREAD = {-6: 0.1, -3: 0.2, 0: 0.4, 3: 0.2, 6: 0.1}
WALKING_S_PER_KM = 600
EASY_RUN_NAMES = ("Morning run", "River loop", "Park laps", "Around the lake", "Canal and back")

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


def run_of(workout: Workout, thresholds: Thresholds, zone: tzinfo, dice: Random) -> Activity:
    """The workout as someone would run it: close to the plan, never exactly."""
    stretch, pace_factor, hr_shift = dice.uniform(0.97, 1.04), dice.uniform(0.98, 1.02), dice.randint(-3, 3)
    beats: Counter[int] = Counter()
    distance_km = 0.0
    for step in workout.flat_steps:
        distance_km += _distance_km(step) * stretch / pace_factor
        hr = round(interpolate(HR_BY_INTENSITY, step.intensity) * (thresholds.lthr or 0)) + hr_shift
        for offset, share in HR_SPREAD.items():
            beats[hr + offset] += round(step.duration_s * stretch * share)
    seconds = tuple(beats[hr] for hr in range(min(beats), max(beats) + 1))
    return _activity(
        workout.date,
        time(9 if is_weekend(workout.date) else 6, dice.randrange(60), tzinfo=zone),
        sport="running",
        surface="road",
        name=dice.choice(EASY_RUN_NAMES) if workout.kind == "easy" else workout.title,
        duration_s=beats.total(),
        distance_m=round(distance_km * 1000),
        ascent_m=round(distance_km * dice.uniform(3, 10)),
        avg_hr=round(sum(hr * held_s for hr, held_s in beats.items()) / beats.total()),
        streams=StreamSummary(
            hr=Histogram(first=min(beats), step=1, seconds=seconds),
            has_intervals=workout.hard and sum(s.effort not in EASY_EFFORTS for s in workout.flat_steps) > 1,
        ),
    )


def race_of(result: RaceResult, day: date, thresholds: Thresholds, zone: tzinfo) -> Activity:
    return _activity(
        day,
        time(10, tzinfo=zone),
        sport="running",
        surface="road",
        name="City 10k",
        race=True,
        duration_s=result.time_s,
        distance_m=result.distance_km * 1000,
        avg_hr=(thresholds.lthr or 0) + 4,
    )


def climb_on(day: date, zone: tzinfo, dice: Random) -> Activity:
    start, minutes = time(19, dice.randrange(30), tzinfo=zone), dice.randrange(65, 90, 5)
    return _activity(
        day, start, sport="climbing", name="Bouldering", duration_s=minutes * 60, rpe=dice.randint(5, 6)
    )


def _distance_km(step: Step) -> float:
    return step.expected_km or step.duration_s / WALKING_S_PER_KM


def _activity(day: date, start: time, sport: str, **measures: object) -> Activity:
    key = f"{sport[:3]}{day:%y%m%d}"
    identity = {"id": key, "origins": [Origin(source="file", id=f"sample-{key}")], "own_offset": True}
    return Activity.model_validate(
        {"sport": sport, "start": datetime.combine(day, start)} | identity | measures
    )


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
    make_plan(back_then)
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
