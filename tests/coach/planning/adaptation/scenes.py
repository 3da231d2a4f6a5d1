"""Situations that the schedule's tests start from. The plan is fixed, so the generator may change freely."""

from datetime import date, datetime, timedelta

from coach.athlete.changes import latest_changes
from coach.athlete.proposals import pending_proposals
from coach.athlete.schedule import current_plan, install_plan, situation_of
from coach.planning.workouts.builders import named_workout
from coach.records.plan import Plan, Week
from tests.chat import activity

MONDAY = date(2027, 1, 4)
TUE, WED, THU, FRI, SAT, SUN = (MONDAY + timedelta(days=offset) for offset in range(1, 7))
USUAL_WEEK = {1: ("threshold", 45), 3: ("easy", 40), 4: ("easy", 40), 6: ("long", 70)}


def did(day, minutes=45, sport="running", rpe=4, **fields):
    return activity(f"{day}T06:00:00+01:00", minutes, sport, rpe=rpe, **fields)


def usual_history(weeks=6):
    return [
        did(MONDAY - timedelta(weeks=back, days=-offset), minutes, rpe=7 if kind == "threshold" else 4)
        for back in range(1, weeks + 1)
        for offset, (kind, minutes) in USUAL_WEEK.items()
    ]


def with_plan(chat, week=USUAL_WEEK, weeks=3, history=True, **profile):
    """A runner with no goal date who has done this same week six times."""
    given = {"goal": {"type": "general_fitness"}, "constraints": {"max_run_days_per_week": 5}}
    chat.with_profile(**given | profile)
    if history:
        chat.add(*usual_history())

    def install(context):
        situation = situation_of(context)
        built = []
        for start in (MONDAY + timedelta(weeks=number) for number in range(weeks)):
            days = {start + timedelta(days=offset): shape for offset, shape in week.items()}
            workouts = [named_workout(situation, f"w{day:%m%d}", day, "running", *days[day]) for day in days]
            built.append(Week(start=start, phase="build", workouts=workouts))
        install_plan(context, Plan(id="first", goal=context.profile.goal, starts=MONDAY, weeks=built))

    chat.athlete.transact(install)
    return chat


def go(chat, day, time="08:00"):
    chat.go_to(datetime.fromisoformat(f"{day}T{time}:00+01:00"))
    return chat


def plan_of(chat):
    return chat.athlete.transact(current_plan)


def on(chat, day):
    """What is still to do on a day, as (kind, minutes)."""
    return [(each.kind, round(each.duration_min)) for each in plan_of(chat).workouts_on(day) if each.is_open]


def pending(chat):
    return chat.athlete.transact(pending_proposals)


def log(chat):
    return chat.athlete.transact(latest_changes)
