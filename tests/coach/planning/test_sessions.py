"""What is inside the sessions of generated plans."""

from datetime import timedelta

import pytest

from coach.outputs.fit_workout import fit_workout
from coach.outputs.intervals_text import Wording, intervals_text
from coach.planning.generator import generate_plan
from coach.planning.workouts import edits
from coach.records.profile import Profile, RaceResult, TuneUpRace
from coach.training.predictions import at_volume, predicted_s
from tests.athletes import MONDAY, random_situation, situation_of
from tests.coach.outputs.test_workout_files import NOW, by_garmin_sdk
from tests.coach.planning.test_coaching import efforts, goal, plan_for, runner


def steps_at(plan, effort):
    return [step for workout in plan.workouts for step in workout.flat_steps if step.effort == effort]


def kinds(plan):
    return [workout.kind for workout in plan.workouts]


@pytest.mark.parametrize(
    ("kind", "km"),
    [("5k", None), ("10k", None), ("half_marathon", None), ("road_race", 1.609), ("road_race", 30)],
)
def test_goal_pace_is_the_races_own_and_no_repeat_is_over_a_third_of_it(kind, km):
    profile = runner(goal(kind, 14, distance_km=km))
    race_km = profile.goal.race_km

    plan = plan_for(profile)

    steps = steps_at(plan, "goal_pace")
    assert {step.pace_s_per_km for step in steps} == {plan.workouts[-1].steps[0].pace_s_per_km}
    zones = at_volume(situation_of(profile).zones, plan.peak_run_km)
    assert steps[0].pace_s_per_km.middle == pytest.approx(predicted_s(zones, race_km) / race_km, abs=1)
    repeats = [step for w in plan.workouts if w.kind == "goal_pace" for step in w.flat_steps if step.hard]
    assert max(step.expected_km for step in repeats) <= race_km / 3 + 0.01
    assert not steps_at(plan, "marathon")


@pytest.mark.parametrize(("target_s", "s_per_km"), [(3 * 3600, None), (4 * 3600, 341)])
def test_only_a_slower_target_sets_marathon_pace(target_s, s_per_km):
    free = plan_for(runner(goal("marathon", 18)))

    plan = plan_for(runner(goal("marathon", 18, target_time_s=target_s)))

    paces = {step.pace_s_per_km.middle for step in steps_at(plan, "marathon") + steps_at(plan, "race")}
    assert paces == {s_per_km or steps_at(free, "race")[0].pace_s_per_km.middle}


def test_marathon_pace_blocks_grow_and_the_last_long_run_before_the_taper_is_easy():
    plan = plan_for(runner(goal("marathon", 18), vdot=55, current_weekly_run_km=85, hours_per_week=10))

    long = [w for week in plan.weeks if week.phase != "taper" for w in week.workouts if w.kind == "long"]
    blocks = [step.distance_m for w in long for step in w.flat_steps if step.hard]
    assert blocks == sorted(blocks)
    assert (len(blocks) >= 4, blocks[-1] >= 16_000, long[-1].hard) == (True, True, False)


def test_a_first_marathon_has_one_hard_run_a_week_and_nothing_above_threshold():
    plan = plan_for(runner(goal("marathon", 18), experience="beginner", vdot=35, current_weekly_run_km=30))

    assert max(sum(w.hard and w.kind != "race" for w in week.workouts) for week in plan.weeks) == 1
    assert not {"interval", "repetition", "test"} & {effort for w in plan.workouts for effort in efforts(w)}
    assert {"tempo", "marathon_pace"} <= set(kinds(plan))


def test_a_first_5k_is_run_easy_after_one_taper_week_at_any_later_vdot():
    profile = Profile(age=52, experience="beginner", current_weekly_run_km=0, goal=goal("5k", 12))

    plan = plan_for(profile)

    race = plan.workouts[-1]
    assert [week.phase for week in plan.weeks].count("taper") == 1
    assert (efforts(race), race.purpose[:19]) == ({"easy"}, "Run easy and finish")
    assert edits.retargeted(race, situation_of(profile.replace(vdot=30))).steps[0].pace_s_per_km is None


def test_a_trial_comes_first_when_paces_are_unknown_and_gives_way_to_a_race():
    unpaced = plan_for(runner(goal("half_marathon", 12), vdot=None))
    assert next(w.kind for w in unpaced.workouts if w.hard) == "time_trial"

    profile = runner(goal("10k", 10), vdot=None, recent_race=RaceResult(distance_km=10, time_s=2700))
    (trial,) = [w for w in plan_for(profile).workouts if w.kind == "time_trial"]
    raced = profile.replace(races=[TuneUpRace(date=trial.date + timedelta(days=5), distance_km=5)])
    assert "time_trial" not in kinds(plan_for(raced))


def test_a_tune_up_is_suggested_only_with_time_for_it_and_no_race_entered():
    def is_offered(profile):
        return any("tune-up" in warning for warning in plan_for(profile).warnings)

    entered = [TuneUpRace(date=MONDAY + timedelta(days=69), distance_km=10)]
    assert is_offered(runner(goal("marathon", 18)))
    assert not is_offered(runner(goal("marathon", 18), races=entered))
    assert not is_offered(runner(goal("marathon", 7)))


@pytest.mark.parametrize("age", [30, 55])
def test_sweet_spot_begins_by_week_four_and_grows_to_an_hour(age):
    event = goal("cycling_event", 18, distance_km=160)
    profile = Profile(age=age, hours_per_week=9, ftp=260, current_weekly_ride_hours=7, goal=event)

    rides = [w for w in plan_for(profile.replace(primary_sport="cycling")).workouts if w.kind == "sweet_spot"]

    assert (rides[0].date - MONDAY).days < 28
    assert max(w.duration_min - w.easy_min for w in rides) >= 60


@pytest.mark.parametrize("kind", ["5k", "marathon", "ftp"])
def test_conditions_keep_hard_work_or_all_out_work_out_of_a_new_plan(kind):
    profile = runner(goal(kind, 14), ftp=200)

    easy = plan_for(profile.replace(conditions=["heart_condition"])).workouts[:-1]
    cleared = plan_for(profile.replace(conditions=["pregnancy"], doctor_cleared=["pregnancy"]))

    assert all(w.easy_min == w.duration_min for w in easy)
    assert any(w.hard for w in cleared.workouts[:-1])
    assert all(step.rpe.high < 9 for w in cleared.workouts[:-1] for step in w.flat_steps)
    assert not any("tune-up" in warning for warning in cleared.warnings)


def test_any_hard_session_ends_soon_after_its_work_and_can_be_eased_and_exported():
    for seed in range(0, 60, 2):
        situation = random_situation(seed)
        hard = {w.title: w for w in generate_plan(situation).workouts if w.hard and w.kind != "race"}
        for workout in hard.values():
            steps = workout.flat_steps
            last = max(index for index, step in enumerate(steps) if step.hard)
            assert workout.kind == "long" or sum(step.duration_s for step in steps[last + 1 :]) <= 25 * 60
            assert not edits.made_easy(workout, situation).hard
            assert edits.shortened_by(workout, 0.3).load < workout.load
            lines = [
                line for line in intervals_text(workout, Wording("pace")).splitlines() if line[:1] == "-"
            ]
            sent = [step for step in by_garmin_sdk(fit_workout(workout, "pace", NOW)) if "intensity" in step]
            assert len(lines) == len(sent) >= 3
