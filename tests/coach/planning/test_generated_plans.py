"""Plans for seeded random athletes, judged by the checker and by a separate reading of the rules."""

from dataclasses import replace
from datetime import timedelta

import pytest

from coach.planning.generator import generate_plan
from coach.planning.rules import check_plan, violations_added
from coach.planning.workouts import edits
from coach.planning.workouts.builders import easy_workout
from tests.athletes import random_situation, shaped_situation
from tests.coach.planning.literal import Facts, daily_metrics, faults

QUICK_SEEDS = (*range(154), 3204)
SLOW_SEEDS = range(154, 2156)


def as_lifter(situation, seed):
    wants = {"strength_per_week": 1 + bool(seed % 4), "strength_equipment": ("none", "gym")[seed % 5 % 2]}
    return replace(situation, profile=situation.profile.replace(**wants))


def judge(seeds):
    """The faults found, whether each racer is fresh, and whether each day's load ratio is normal."""
    found, fresh, normal = [], [], []
    for seed in seeds:
        situation = random_situation(seed) if seed % 3 else as_lifter(random_situation(seed), seed)
        plan = generate_plan(situation)
        facts = Facts(plan, situation)
        found += [f"seed {seed}: {violation.reason}" for violation in check_plan(plan, situation)]
        found += [f"seed {seed}: {fault}" for fault in faults(facts)]
        if not facts.all:
            continue
        days = daily_metrics(facts)
        if plan.goal.type != "general_fitness" and plan.goal.date and len(plan.weeks) >= 6:
            fresh.append(days[plan.goal.date].form > 0)
        raced = {w.date + timedelta(days=n) for w in facts.all if w.kind == "race" for n in range(7)}
        normal += [
            m.ratio <= 1.3 for day, m in days.items() if m.ratio and day >= plan.starts and day not in raced
        ]
    return found, fresh, normal


@pytest.mark.parametrize(
    "seeds", [QUICK_SEEDS, pytest.param(SLOW_SEEDS, marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_plans_for_varied_athletes_keep_every_rule_and_are_worth_following(seeds):
    found, fresh, normal = judge(seeds)

    assert found == []
    assert sum(fresh) >= 0.95 * len(fresh)
    assert sum(normal) >= 0.96 * len(normal)


@pytest.mark.parametrize(
    "seeds", [range(42), pytest.param(range(42, 252), marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_plans_around_regulars_long_days_and_a_chosen_volume_keep_every_rule(seeds):
    for seed in seeds:
        situation = shaped_situation(seed)
        plan = generate_plan(situation)

        assert check_plan(plan, situation) == [], seed
        assert faults(Facts(plan, situation)) == [], seed


def test_a_plan_that_starts_next_monday_keeps_every_rule():
    for seed in range(40):
        situation = random_situation(seed)
        monday = situation.today + timedelta(days=7 - situation.today.weekday())

        plan = generate_plan(situation, first_day=monday)

        assert plan.weeks[0].start == monday
        assert check_plan(plan, situation) == [], seed


def test_easing_any_workout_is_always_allowed_and_tripling_a_run_never_is():
    for seed in range(0, 70, 7):
        situation = random_situation(seed)
        plan = generate_plan(situation)
        for workout in [w for w in plan.workouts if w.kind != "race"][::9]:
            for eased in (edits.shortened_by(workout, 0.4), edits.made_easy(workout, situation)):
                assert violations_added(plan, swapped(plan, eased), situation) == []
        run = max(
            (w for w in plan.workouts if w.sport == "running" and w.kind != "race"),
            key=lambda w: w.duration_min,
        )
        tripled = easy_workout(situation, run.id, run.date, "running", 3 * run.duration_min)
        assert violations_added(plan, swapped(plan, tripled), situation) != []


def swapped(plan, workout):
    weeks = [
        week.replace(workouts=tuple(workout if w.id == workout.id else w for w in week.workouts))
        for week in plan.weeks
    ]
    return plan.replace(weeks=tuple(weeks))
