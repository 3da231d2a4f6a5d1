"""Triathlon plans, judged by the checker, by a separate reading of the rules and by coaching convention."""

import random
from collections import Counter
from datetime import timedelta

import pytest

from coach.planning.generator import generate_plan
from coach.planning.rules import check_plan
from coach.records.calendar import WEEKDAYS, weekday_of
from coach.records.profile import Constraints, Goal, Profile, RaceResult, Regular
from tests.athletes import MONDAY, random_profile, situation_of, steady_weeks
from tests.coach.planning import literal

SPORTS = ("swimming", "cycling", "running")
# Hours, usual weeks, and the longest swim in metres, ride and run in minutes.
TABLE = {
    "triathlon_sprint": ((4, 9), 8, (1000, 90, 55)),
    "triathlon_olympic": ((6, 12), 12, (1800, 150, 85)),
    "triathlon_half": ((8, 15), 20, (2500, 200, 115)),
    "triathlon_full": ((12, 20), 30, (3800, 330, 170)),
}
# The hours that hold all three long sessions, within their shares of the week.
ENOUGH_HOURS = {"triathlon_sprint": 6, "triathlon_olympic": 8, "triathlon_half": 10, "triathlon_full": 16}
SHARES = {"swimming": (0.12, 0.25), "cycling": (0.42, 0.58), "running": (0.25, 0.38)}


def triathlete(kind="triathlon_half", weeks=20, **fields):
    usual = {
        "age": 38, "weight_kg": 76, "hours_per_week": 10, "ftp": 230, "css": 115,
        "current_weekly_run_km": 25, "current_longest_run_min": 70, "current_weekly_ride_hours": 3.5,
        "current_weekly_swim_min": 70, "recent_race": RaceResult(distance_km=10, time_s=3000),
        "constraints": Constraints(rest_days=("monday",), swim_days=("tuesday", "friday")),
    }  # fmt: skip
    return Profile(goal=Goal(type=kind, date=MONDAY + timedelta(weeks=weeks, days=-1)), **usual | fields)


def usual_triathlete(seed):
    """Within the table's hours and weeks, and training about half to two thirds of those hours already."""
    rng, kind = random.Random(seed), list(TABLE)[seed % 4]
    (fewest, most), weeks, _ = TABLE[kind]
    hours = rng.randint(2 * fewest, 2 * most) / 2
    now_min, race_min = 60 * hours * rng.uniform(0.55, 0.75), rng.randint(40, 62)
    profile = triathlete(
        kind, weeks + rng.randint(0, 6), age=rng.randint(20, 65), hours_per_week=hours,
        experience=("beginner", "intermediate", "advanced")[int(2.99 * (hours - fewest) / (most - fewest))],
        ftp=rng.choice([None, 170, 230, 300]), css=rng.choice([None, 90, 110, 130]),
        pool_length_m=rng.choice([None, 22.86, 50]), current_weekly_swim_min=0.2 * now_min,
        current_weekly_ride_hours=0.47 * now_min / 60, current_weekly_run_km=0.33 * now_min / (race_min / 8),
        current_longest_run_min=0.14 * now_min, recent_race=RaceResult(distance_km=10, time_s=60 * race_min),
        strength_per_week=rng.choice([0, 0, 1, 2]),
        constraints=Constraints(
            rest_days=rng.choice([(), ("monday",), ("friday",)]),
            swim_days=rng.choice([(), ("tuesday", "thursday"), ("tuesday", "wednesday", "sunday")]),
        ),
    )  # fmt: skip
    return situation_of(profile)


def awkward_triathlete(seed):
    """Any hours, days, limits, regulars and history."""
    rng = random.Random(seed)
    today = MONDAY + timedelta(days=rng.randrange(365))
    profile = random_profile(rng, today, "half_marathon")
    free = [day for day in WEEKDAYS if day not in profile.constraints.rest_days]
    clubs = [
        Regular(name="Club", sport=sport, day=day, duration_min=60, hard=rng.random() < 0.5)
        for sport, day in zip(rng.sample(SPORTS, rng.choice([0, 0, 1, 2])), rng.sample(free, 2), strict=False)
    ]
    profile = profile.replace(
        goal=Goal(type=list(TABLE)[seed % 4], date=profile.goal.date),
        hours_per_week=rng.choice([2, 3, 4, 5, 6, 8, 10, 12, 15, 20]),
        ftp=rng.choice([None, 160, 280]),
        css=rng.choice([None, 85, 120, 190]),
        current_weekly_ride_hours=rng.choice([None, 0, 2, 5, 10]),
        current_weekly_swim_min=rng.choice([None, 0, 45, 120, 300]),
        regulars=clubs,
        constraints=profile.constraints.replace(swim_days=rng.sample(free, rng.randint(0, 3))),
    )
    weeks = {"swimming": {1: 45, 4: 40}, "cycling": {2: 60, 5: 130}, "running": {0: 40, 3: 45, 6: 75}}
    sports = rng.sample(SPORTS, rng.choice([0, 0, 1, 2, 3, 3]))
    return situation_of(
        profile, today, [s for each in sports for s in steady_weeks(today, weeks[each], 8, each)]
    )


def longest_of(plan, profile):
    """A club swim goes by time. At most, 85% of it is swum at CSS, or at 1:55 if there is none."""
    own = [[w for w in plan.workouts if w.sport == sport and w.kind != "race"] for sport in SPORTS]
    club_km = [0.85 * 6 * swim.duration_min / (profile.css or 115) for swim in own[0] if swim.regular]
    metres = 1000 * max([*club_km, *(swim.distance_km or 0 for swim in own[0])], default=0)
    return metres, *(max((each.duration_min for each in sport), default=0) for sport in own[1:])


def shortfalls(plan, profile):
    wanted, nouns = TABLE[plan.goal.type][2], ("swim", "ride", "run")
    return [
        noun
        for noun, has, want in zip(nouns, longest_of(plan, profile), wanted, strict=True)
        if has < 0.95 * want
    ]


def loading_weeks(plan):
    return [week for week in plan.weeks if not week.recovery and week.phase != "taper"]


def days_and_bricks(facts):
    plan, profile = facts.plan, facts.profile
    training = [each for each in plan.workouts if each.kind != "race" and not each.is_strength]
    hard = [each for each in training if each.hard and each.sport != "swimming"]
    for each in training:
        day = [other for other in plan.workouts_on(each.date) if not other.is_strength]
        if len(day) > 2 or len({other.sport for other in day}) < len(day) or not facts.is_free(each.date):
            yield f"crowded or closed {each.date}"
        if each.sport == "swimming" and weekday_of(each.date) not in (
            profile.constraints.swim_days or WEEKDAYS
        ):
            yield f"no pool {each.date}"
        if each.brick and (
            [other.sport for other in day] != ["cycling", "running"] or not 15 <= each.duration_min <= 45
        ):
            yield f"no brick {each.date}"
        if each in hard and sum(abs((other.date - each.date).days) <= 1 for other in hard) > 1:
            yield f"hard days touch {each.date}"


def faults(plan, situation):
    profile, facts = situation.profile, literal.Facts(plan, situation)
    yield from (str(violation.reason) for violation in check_plan(plan, situation))
    for check in (literal.growth, literal.rhythm, literal.strength, days_and_bricks):
        yield from check(facts)
    for week in facts.weeks:
        if week.training and literal.minutes(week.training + week.done) > 60 * profile.hours_per_week + 1e-6:
            yield f"hours {week.start}"
        if sum(w.hard for w in week.runs + week.rides) > 3 or sum(w.hard for w in week.runs) > 2:
            yield f"too hard {week.start}"
    race_day = plan.workouts_on(plan.goal.date) if plan.goal.date else None
    if race_day is not None and [(w.sport, w.kind) for w in race_day] != [
        (sport, "race") for sport in SPORTS
    ]:
        yield "race day is not the three legs"
    if any(week in loading_weeks(plan) for week in plan.weeks[1:]):
        for noun in shortfalls(plan, profile):
            if not any(f"longest {noun} reaches" in warning for warning in plan.warnings):
                yield f"a short long {noun} with no warning"


def unconventional(plan, situation):
    weeks, minutes = loading_weeks(plan), Counter()
    for week in weeks:
        counts = Counter(each.sport for each in week.workouts)
        if min(counts[sport] for sport in SPORTS) < 2:
            yield f"a sport under twice {week.start}"
        for each in week.workouts:
            minutes[each.sport] += 0 if each.is_strength else each.duration_min
    for sport, (least, most) in SHARES.items():
        if not least - 0.02 <= (share := minutes[sport] / minutes.total()) <= most + 0.02:
            yield f"{sport} is {share:.0%}"
    if sum(any(each.brick for each in week.workouts) for week in plan.weeks) < 0.7 * len(plan.weeks):
        yield "few bricks"
    if situation.profile.hours_per_week >= ENOUGH_HOURS[plan.goal.type] and shortfalls(
        plan, situation.profile
    ):
        yield f"short: {longest_of(plan, situation.profile)}"
    if literal.daily_metrics(literal.Facts(plan, situation))[plan.goal.date].form <= 0:
        yield "tired on the day"


def judge(seeds):
    for seed in seeds:
        usual, awkward = usual_triathlete(seed), awkward_triathlete(seed)
        plan = generate_plan(usual)
        yield from (f"usual {seed}: {each}" for each in (*faults(plan, usual), *unconventional(plan, usual)))
        yield from (f"awkward {seed}: {each}" for each in faults(generate_plan(awkward), awkward))


@pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 360), marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_plans_keep_every_rule_and_meet_the_convention_or_say_that_they_do_not(seeds):
    assert list(judge(seeds)) == []
