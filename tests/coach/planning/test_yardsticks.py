"""What a good plan must build, for athletes who stand for their kinds and for seeded neighbours of each.

The figures are those of docs/coaching/plans.md. Neighbour 0 is the athlete described there.
"""

import random
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise, takewhile

import pytest

from coach.athlete import schedule
from coach.planning.generator import generate_plan
from coach.planning.rules import check_plan
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Constraints, Goal, Profile, RaceResult, SessionLimits
from tests.athletes import MONDAY, done, situation_of
from tests.chat import Chat
from tests.coach.planning.literal import Facts, daily_metrics, faults

neighbours = pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 40))]
)


class Neighbour:
    """Varies pace, volume, weeks, age and days around one athlete."""

    def __init__(self, seed):
        self._dice, self._is_original = random.Random(seed), seed == 0
        self.pace = self.pick(1, self._dice.uniform(0.93, 1.07))
        self.volume = self.pick(1, self._dice.uniform(0.92, 1.1))

    def pick(self, original, *others):
        return original if self._is_original else self._dice.choice([original, *others, *others])

    def profile(
        self, goal, weeks, *, age, hours, km=None, longest=None, race=None, runs=(None, None), **fields
    ):
        last_day = MONDAY + timedelta(
            weeks=self.pick(weeks, weeks + 1, weeks + 2, weeks + 4), days=-self.pick(1, 2)
        )
        rest_days = self.pick((), *[(day,) for day in WEEKDAYS[:5]])
        return Profile(
            age=self.pick(age, age - 9, age + 7, age + 14),
            hours_per_week=hours * max(1, self.pace) * max(1, self.volume),
            current_weekly_run_km=km and km * self.volume,
            current_longest_run_min=longest and longest * self.pace * self.volume,
            recent_race=race and RaceResult(distance_km=race[0], time_s=round(race[1] * 60 * self.pace)),
            goal=goal.replace(date=last_day),
            constraints=Constraints(
                rest_days=rest_days, min_run_days_per_week=runs[0], max_run_days_per_week=runs[1]
            ),
            **fields,
        )


def half(seed):
    return Neighbour(seed).profile(
        Goal(type="half_marathon"), 12, age=33, hours=6.5, km=40, longest=80, race=(10, 48.5), runs=(4, 5)
    )


def first_marathon(seed):
    return Neighbour(seed).profile(
        Goal(type="marathon"), 18, age=38, hours=7, km=28, longest=80, race=(21.0975, 135), runs=(4, 4),
        experience="beginner",
    )  # fmt: skip


def fast_marathon(seed):
    return Neighbour(seed).profile(
        Goal(type="marathon"), 18, age=35, hours=10, km=95, longest=135, race=(21.0975, 84), runs=(6, 7),
        experience="advanced",
    )  # fmt: skip


def first_5k(seed):
    return Neighbour(seed).profile(
        Goal(type="5k"), 12, age=51, hours=3, km=0, runs=(3, 3), experience="beginner"
    )


def fast_5k(seed):
    return Neighbour(seed).profile(
        Goal(type="5k"),
        12,
        age=29,
        hours=6,
        km=50,
        longest=80,
        race=(5, 19.6),
        runs=(5, 5),
        experience="advanced",
    )


def fondo(seed):
    near = Neighbour(seed)
    return near.profile(
        Goal(type="cycling_event", distance_km=near.pick(160, 155, 180)), 18, age=41,
        hours=near.pick(8, 9, 11), experience="advanced", primary_sport="cycling",
        ftp=near.pick(275, 230, 320), current_weekly_ride_hours=7 * near.volume,
    )  # fmt: skip


def sound_plan(profile, sessions=(), gain=1.03):
    """A plan that keeps every rule, and leaves a follower fitter before the taper and fresh on race day."""
    situation = situation_of(profile, sessions=sessions)
    plan = generate_plan(situation)
    facts = Facts(plan, situation)
    days, taper = daily_metrics(facts), next(week for week in plan.weeks if week.phase == "taper")
    assert (check_plan(plan, situation), faults(facts)) == ([], [])
    at_first = days.get(MONDAY - timedelta(days=1)) or days[min(days)]
    assert days[taper.start - timedelta(days=1)].fitness >= gain * at_first.fitness
    assert days[plan.goal.date].form > 0
    for workout in training(plan):
        if workout.hard and workout.kind not in ("long", "medium_long"):
            padding = takewhile(lambda step: not step.hard, reversed(workout.flat_steps))
            assert sum(step.duration_s for step in padding) <= 25 * 60
    return plan


def training(part):
    return [workout for workout in part.workouts if workout.kind != "race"]


def loading(plan):
    return [week for week in plan.weeks if not week.recovery and week.phase != "taper"]


def km(week):
    return sum(workout.distance_km for workout in training(week))


def on_weekdays(part):
    return [workout for workout in training(part) if workout.date.weekday() < 5]


def steps_at(workout, *efforts):
    return [step for step in workout.flat_steps if step.effort in efforts]


def minutes_at(workout, *efforts):
    return sum(step.duration_s for step in steps_at(workout, *efforts)) / 60


def goal_pace_km(workout):
    return [step.expected_km for step in steps_at(workout, "goal_pace", "marathon")]


@neighbours
def test_a_runner_back_from_three_light_weeks_regains_the_summers_level_and_passes_it(seed):
    near = Neighbour(seed)
    profile = near.profile(Goal(type="half_marathon"), 12, age=37, hours=7, race=(10, 46.5), runs=(3, 5))
    weeks = [290, 320, 260, 300, 275, 330, 280, 300, 20, 60, 50, 235]
    history = [
        done(MONDAY + timedelta(weeks=index - 12, days=weekday), total * share * near.volume * near.pace)
        for index, total in enumerate(weeks)
        for weekday, share in {0: 0.18, 1: 0.2, 3: 0.2, 4: 0.17, 6: 0.25}.items()
    ]

    plan = sound_plan(profile, history, gain=1.2)

    assert 28 <= km(plan.weeks[0]) <= 42
    assert max(map(km, plan.weeks)) >= 52
    assert max(run.distance_km for run in training(plan)) >= 18


@neighbours
def test_a_half_marathon_builds_volume_a_long_run_and_goal_pace(seed):
    plan = sound_plan(half(seed))

    assert max(map(km, plan.weeks)) >= 52
    assert max(run.distance_km for run in training(plan)) >= 18
    at_goal_pace = [sum(goal_pace_km(run)) for run in training(plan) if goal_pace_km(run)]
    assert len(at_goal_pace) >= 3
    assert sum(at_goal_pace) >= 20


@neighbours
def test_a_first_marathon_has_two_runs_of_three_hours_and_short_weekdays(seed):
    plan = sound_plan(first_marathon(seed))

    lengths = sorted(run.duration_min for run in training(plan))
    assert lengths[-1] >= 195
    assert lengths[-2] >= 180
    assert max(run.duration_min for run in on_weekdays(plan)) <= 90
    assert not any(run.hard for week in plan.weeks if week.recovery for run in week.workouts)
    assert not any(steps_at(run, "interval", "repetition") for run in training(plan))


@neighbours
def test_a_fast_marathon_has_high_volume_with_long_medium_long_and_recovery_runs(seed):
    profile = fast_marathon(seed)

    plan = sound_plan(profile)

    assert km(plan.weeks[0]) >= 0.9 * profile.current_weekly_run_km
    assert 105 <= max(map(km, plan.weeks)) <= 125
    assert sum(run.distance_km >= 29 for run in training(plan)) >= 5
    assert sum(any(run.distance_km >= 20 for run in on_weekdays(week)) for week in plan.weeks) >= 8
    for week in loading(plan):
        assert any(run.kind == "recovery" and run.duration_min <= 45 for run in week.workouts)
    blocks = [block for run in training(plan) for block in goal_pace_km(run)]
    assert sum(blocks) >= 70
    assert max(blocks) >= 16
    assert "tune-up" in plan.warnings[-1]


@neighbours
def test_a_first_5k_reaches_28_minutes_unbroken_in_good_time_and_is_run_to_finish(seed):
    plan = sound_plan(first_5k(seed))

    assert sum(week.recovery for week in plan.weeks) <= (len(plan.weeks) - 1) // 5 + (len(plan.weeks) > 12)
    assert max(run.duration_min for run in training(plan)) <= 45
    unbroken = [
        run for run in training(plan) if any(step.duration_s >= 28 * 60 for step in steps_at(run, "easy"))
    ]
    assert (plan.goal.date - unbroken[0].date).days >= 10
    assert sum(week.phase == "taper" for week in plan.weeks) == 1
    assert all((later.date - run.date).days > 1 for run, later in pairwise(plan.workouts[:-3]))
    assert "easy" in plan.workouts[-1].purpose
    assert "finish" in plan.workouts[-1].purpose


@neighbours
def test_a_fast_5k_has_two_quality_runs_a_week_goal_pace_repeats_and_a_time_trial(seed):
    profile = fast_5k(seed)

    plan = sound_plan(profile)

    assert 1.1 <= max(map(km, plan.weeks)) / profile.current_weekly_run_km <= 1.45
    assert all(sum(run.hard for run in week.workouts) == 2 for week in loading(plan) if week.phase != "base")
    assert sum(len(goal_pace_km(run)) > 1 for run in training(plan)) >= 2
    assert "time_trial" in {run.kind for run in training(plan)}


@neighbours
def test_a_fondo_has_four_rides_a_week_short_weekdays_sweet_spot_and_a_ride_of_four_hours(seed):
    plan = sound_plan(fondo(seed))

    assert all(len(week.workouts) >= 4 for week in plan.weeks if week.phase != "taper")
    assert max(ride.duration_min for ride in on_weekdays(plan)) <= 120
    assert max(ride.duration_min for ride in training(plan)) >= 240
    assert any(steps_at(ride, "sweet_spot") for week in plan.weeks[:4] for ride in week.workouts)
    assert max(minutes_at(ride, "sweet_spot") for ride in training(plan)) >= 60
    quality = [sum(ride.hard for ride in week.workouts) for week in plan.weeks if week.phase == "build"]
    assert quality.count(2) > len(quality) / 2


@pytest.mark.parametrize(
    ("athlete", "hours", "limits", "named"),
    [
        (half, 4, {}, "limit of 4 h a week"),
        (first_marathon, 7, {"max_long_run_min": 150}, "limit of 2 h 30 min for the long run"),
        (first_marathon, 7, {"max_session_min": SessionLimits(weekday=90, weekend=120)}, "2 h at weekends"),
        (fast_marathon, 10, {"max_session_min": SessionLimits(weekday=45)}, "limit of 45 min on weekdays"),
        (
            fast_marathon,
            10,
            {"min_run_days_per_week": 3, "max_run_days_per_week": 4},
            "limit of 4 runs a week",
        ),
        (fondo, 5, {}, "limit of 5 h a week"),
        (half, 5, {}, "limit of 5 h a week"),
        (fondo, 8, {"max_session_min": SessionLimits(weekday=60, weekend=210)}, "3 h 30 min at weekends"),
        (fast_marathon, 10, {"max_session_min": SessionLimits(weekday=75)}, "a midweek run of 1 h 55 min"),
    ],
)
def test_a_limit_that_rules_out_the_yardstick_is_named_with_what_lifting_it_gives(
    athlete, hours, limits, named
):
    free = athlete(0)
    limited = free.replace(hours_per_week=hours, constraints=free.constraints.replace(**limits))

    [warning] = [each for each in generate_plan(situation_of(limited)).warnings if "would reach" in each]

    assert named in warning
    assert not any("would reach" in each for each in generate_plan(situation_of(free)).warnings)


def test_what_lifting_a_limit_would_give_is_what_the_plan_without_it_has():
    free = first_marathon(0)
    limited = free.replace(constraints=free.constraints.replace(max_long_run_min=120))

    warnings, plan = generate_plan(situation_of(limited)).warnings, generate_plan(situation_of(free))

    peak_min = max(sum(run.duration_min for run in training(week)) for week in plan.weeks)
    assert (peak_min, max(run.duration_min for run in training(plan))) == (400, 200)
    assert "longest run of 2 h. Without it the plan would reach 6 h 40 min and 3 h 20 min." in " ".join(
        warnings
    )


def in_weeks(profile, weeks):
    return profile.replace(goal=profile.goal.replace(date=MONDAY + timedelta(weeks=weeks, days=-1)))


def notes(profile):
    return " ".join(generate_plan(situation_of(profile)).warnings)


def test_a_plan_of_the_usual_length_is_not_called_too_short():
    assert "usually needs" not in notes(in_weeks(fast_marathon(0), 16))
    assert "You have 15 weeks; a marathon usually needs 16" in notes(in_weeks(fast_marathon(0), 15))


def test_a_short_plan_loads_for_two_weeks_before_its_recovery_week():
    plan = generate_plan(situation_of(in_weeks(half(0), 6)))

    assert [week.recovery for week in plan.weeks[:4]] == [False, False, True, False]


def test_a_first_5k_that_comes_too_soon_to_run_it_all_says_so():
    assert "20 min of running without a break" in notes(in_weeks(first_5k(0), 9))
    assert "without a break" not in notes(in_weeks(first_5k(0), 10))


def test_a_first_marathon_in_16_weeks_starts_from_the_present_long_run_to_reach_three_hours_twice():
    lengths = sorted(run.duration_min for run in training(sound_plan(in_weeks(first_marathon(0), 16))))

    assert lengths[-1] >= 195
    assert lengths[-2] >= 180


def test_the_real_runner_starts_near_his_last_week_and_builds_past_his_summer(tmp_path, samples):
    chat = Chat(tmp_path, now="2025-09-22T07:00:00+02:00")
    race = {"distance_km": 10, "time_s": 46 * 60, "date": "2025-08-15"}
    chat.with_profile(max_hr=190, recent_race=race, goal={"type": "half_marathon", "date": "2025-12-14"})
    assert chat.cli("import", samples / "history" / "activities.csv").code == 0
    monday = chat.athlete.transact(schedule.situation_of)

    plan, *later = (generate_plan(replace(monday, today=monday.today + timedelta(days=n))) for n in range(7))

    taper = next(week for week in plan.weeks if week.phase == "taper")
    assert 28 <= km(plan.weeks[0]) <= 42
    assert (peak_km := max(map(km, plan.weeks))) >= 52
    assert max(run.distance_km for run in training(plan)) >= 18
    assert daily_metrics(Facts(plan, monday))[taper.start - timedelta(days=1)].fitness >= 1.2 * monday.fitness
    assert [max(map(km, each.weeks)) for each in later] == pytest.approx([peak_km] * 6, rel=0.05)


def test_no_tune_up_is_suggested_that_is_far_longer_than_any_run_before_it():
    ready = in_weeks(first_marathon(0), 16)
    slow = RaceResult(distance_km=10, time_s=75 * 60)

    assert "tune-up" in notes(ready)
    assert "tune-up" not in notes(
        ready.replace(current_weekly_run_km=18, current_longest_run_min=55, recent_race=slow)
    )


@pytest.mark.parametrize(
    "limits",
    [
        Constraints(max_session_min=SessionLimits(weekday=30, weekend=150)),
        Constraints(rest_days=("wednesday", "friday", "saturday", "sunday")),
    ],
)
def test_a_rider_with_short_weekdays_or_few_days_still_gains_on_their_present_hours(limits):
    hours = 7 if limits.rest_days else 6
    rider = Profile(
        experience="beginner", primary_sport="cycling", hours_per_week=10, current_weekly_ride_hours=hours,
        goal=Goal(type="ftp"), constraints=limits,
    )  # fmt: skip

    plan = generate_plan(situation_of(in_weeks(rider, 16)))

    assert max(sum(ride.duration_min for ride in week.workouts) for week in plan.weeks) >= 1.1 * 60 * hours
