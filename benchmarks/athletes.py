"""Generated athletes: a runner who also climbs, with any length of history and a plan under way."""

import os
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from random import Random

from bot.core.message import Address
from bot.features.account import people
from coach.athlete.context import Athlete, Clock, Context
from coach.athlete.demo import climb_on, run_of
from coach.athlete.health import record_wellness
from coach.athlete.profile import save_profile
from coach.athlete.schedule import require_plan
from coach.ops import NoArguments
from coach.ops.plan import new_plan
from coach.ops.today import today
from coach.planning.situation import Situation
from coach.planning.workouts.builders import named_workout
from coach.records.activity import Activity
from coach.records.calendar import days_between, monday_of, weekday_of
from coach.records.health import Wellness
from coach.records.profile import Profile
from coach.records.schedule import WhichDay
from coach.store.folder import DataFolder
from coach.store.transaction import Transaction
from coach.training.thresholds import thresholds_of, zones_for

PROFILE = Profile.model_validate(
    {
        "name": "Runner",
        "age": 36,
        "weight_kg": 66,
        "timezone": "Europe/Berlin",
        "hours_per_week": 6,
        "sports": ["running", "climbing"],
        "other_sports": [{"sport": "climbing", "days": ["wednesday"], "duration_min": 75}],
        "max_hr": 188,
        "lthr": 169,
        "recent_race": {"distance_km": 10, "time_s": 47 * 60, "date": "2026-11-15"},
        "goal": {"type": "half_marathon", "date": "2027-04-11"},
        "constraints": {"min_run_days_per_week": 4, "max_run_days_per_week": 5},
    }
)
TODAY = date(2027, 1, 5)
PUSH_TIME = datetime.combine(TODAY, time.fromisoformat(PROFILE.push_time), PROFILE.zone)
# Too late for the morning's push to be caught up.
AFTERNOON = datetime.combine(TODAY, time(14), PROFILE.zone)
PLAN_START = monday_of(TODAY) - timedelta(weeks=2)
ONE_MONTH, FOUR_MONTHS, TEN_YEARS = 30, 122, 3653
USUAL_RUNS = {
    "tuesday": ("threshold", 45),
    "thursday": ("easy", 45),
    "friday": ("easy", 30),
    "saturday": ("easy", 35),
    "sunday": ("long", 80),
}


def usual_training(first: date, last: date) -> list[Activity]:
    thresholds, dice = thresholds_of(PROFILE), Random(1)
    situation = Situation(PROFILE, zones_for(PROFILE, thresholds), first)
    activities = []
    for day in days_between(first, last):
        if weekday_of(day) in USUAL_RUNS:
            workout = named_workout(situation, str(day), day, "running", *USUAL_RUNS[weekday_of(day)])
            activities.append(run_of(workout, thresholds, PROFILE.zone, dice))
        elif weekday_of(day) == "wednesday":
            activities.append(climb_on(day, PROFILE.zone, dice))
    return activities


@cache
def athlete_with(days: int, scratch: Path) -> Athlete:
    """In a data folder of their own. They last used the coach yesterday."""
    athlete = Athlete(DataFolder(scratch / f"{days}-days"), "me", Clock(AFTERNOON - timedelta(days=1)))
    athlete.transact(lambda context: _fill(context, TODAY - timedelta(days=days)))
    athlete.transact(lambda context: today(context, WhichDay()))
    return athlete


def enrol(athlete: Athlete, data: DataFolder, chat_ids: range) -> None:
    """A copy of the athlete for each Telegram chat. Files are linked: the store never writes in place."""
    root, server = athlete.folder.root, Transaction(data.server)
    contents = [(str(path.relative_to(root)), path.is_dir()) for path in sorted(root.rglob("*"))]
    for chat_id in chat_ids:
        copy = data.athlete(f"a{chat_id}").root
        copy.mkdir(parents=True)
        for name, is_folder in contents:
            if is_folder:
                (copy / name).mkdir()
            else:
                os.link(f"{root}/{name}", f"{copy}/{name}")
        people.tie(server, copy.name, Address(channel="telegram", chat_id=str(chat_id)))
    # A commit would sync each of these thousands of files.
    for name, content in server.written("").items():
        (data.server.root / name).parent.mkdir(parents=True, exist_ok=True)
        (data.server.root / name).write_bytes(content or b"")
    os.sync()


def _fill(context: Context, first: date) -> None:
    back_then, dice = replace(context, now=datetime.combine(PLAN_START, time(5), PROFILE.zone)), Random(2)
    save_profile(back_then, PROFILE)
    context.activities.save(*usual_training(first, PLAN_START - timedelta(days=1)), zone=PROFILE.zone)
    new_plan(back_then, NoArguments())
    due = [workout for workout in require_plan(back_then).workouts if workout.date < TODAY]
    runs = [run_of(workout, thresholds_of(PROFILE), PROFILE.zone, dice) for workout in due]
    climbs = [each for each in usual_training(PLAN_START, TODAY) if each.sport == "climbing"]
    context.activities.save(*runs, *climbs, zone=PROFILE.zone)
    record_wellness(context, [_night(day, dice) for day in days_between(first, TODAY)])


def _night(day: date, dice: Random) -> Wellness:
    return Wellness(
        date=day, sleep_hours=7.5, hrv_rmssd_ms=dice.randint(58, 66), resting_hr=dice.randint(50, 54)
    )
