"""Single workouts: their targets, and the changes that can be made to them."""

import pytest

from coach.planning.generator import generate_plan
from coach.planning.workouts import edits
from coach.planning.workouts.builders import named_workout, new_workout_id
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.records.base import CoachError
from coach.records.profile import Goal, OwnZones, Profile
from coach.records.zones import Range
from tests.athletes import MONDAY, situation_of

ATHLETE = situation_of(Profile(vdot=45, ftp=250, lthr=170, max_hr=190, goal=Goal(type="10k")))
# Only a triathlon gives a ride a goal pace.
TRIATHLETE = situation_of(Profile(vdot=45, ftp=250, goal=Goal(type="triathlon_half")))
EVERY_KIND = [
    (sport, kind) for sport, each in DISCIPLINES.items() for kind in each.kinds if sport != "strength"
]


def build(sport, kind, minutes=60, situation=ATHLETE, **more):
    return named_workout(situation, "w", MONDAY, sport, kind, minutes, **more)


@pytest.mark.parametrize(("sport", "kind"), EVERY_KIND)
def test_every_kind_takes_the_time_asked_for_and_can_be_cut_to_any_length(sport, kind):
    workout = build(sport, kind, 70, TRIATHLETE if (sport, kind) == ("cycling", "goal_pace") else ATHLETE)

    assert workout.duration_min == 70
    for minutes in range(5, 70, 3):
        shorter = edits.shortened_to(workout, minutes)
        assert shorter.duration_min == minutes
        assert shorter.duration_min - shorter.easy_min <= workout.duration_min - workout.easy_min


def test_a_fifth_shorter_keeps_the_shape_with_less_work():
    workout = build("running", "intervals", 60)

    shorter = edits.shortened_by(workout, 0.2)

    assert (shorter.kind, shorter.duration_min, shorter.steps[0].role) == ("intervals", 50, "warmup")
    assert 0 < shorter.duration_min - shorter.easy_min < workout.duration_min - workout.easy_min
    assert shorter.distance_km < workout.distance_km


def test_a_shortened_ftp_test_becomes_an_easy_ride_rather_than_a_false_test():
    shorter = edits.shortened_to(build("cycling", "ftp_test"), 40)

    assert (shorter.kind, shorter.hard) == ("easy", False)


def test_quality_goes_into_a_long_run_and_out_again():
    long = build("running", "long", 90)

    harder = edits.with_quality_inside(long, ATHLETE, work_min=10)

    assert (harder.kind, harder.hard, harder.duration_min) == ("long", True, 90)
    assert 80 <= harder.easy_min <= 82
    assert edits.made_easy(harder, ATHLETE) == long


def test_retargeting_changes_the_paces_and_nothing_else():
    workout = build("running", "threshold")
    fitter = situation_of(ATHLETE.profile.replace(vdot=50))

    renewed = edits.retargeted(workout, fitter)

    work = next(step for step in renewed.flat_steps if step.effort == "threshold")
    assert work.pace_s_per_km == fitter.zones.paces.threshold
    assert [step.duration_s for step in renewed.flat_steps] == [
        step.duration_s for step in workout.flat_steps
    ]


def test_easy_targets_lie_inside_the_athletes_own_zone_two():
    own = OwnZones(power_w=(100, 140, 200, 260), run_hr=(120, 138, 155, 170))
    situation = situation_of(ATHLETE.profile.replace(zones=own))

    assert build("cycling", "easy", situation=situation).steps[0].power_w == Range(low=100, high=139)
    assert build("running", "easy", situation=situation).steps[0].hr == Range(low=120, high=137)


@pytest.mark.parametrize("sport", ["running", "cycling"])
def test_without_a_race_or_a_power_meter_targets_are_heart_rate_and_effort(sport):
    workout = build(sport, "threshold", situation=situation_of(Profile(max_hr=190)))

    work = next(step for step in workout.flat_steps if step.effort == "threshold")
    assert (work.pace_s_per_km, work.power_w, workout.distance_km) == (None, None, None)
    assert 160 <= work.hr.low < work.hr.high <= 171
    assert work.rpe == Range(low=7, high=8)


def test_a_small_week_caps_the_faster_work():
    workout = build("running", "intervals", week_min=100)

    assert 0 < workout.duration_min - workout.easy_min <= 8


@pytest.mark.parametrize(
    ("kind", "minutes"), [("sprints", 40), ("threshold", 6), ("easy", 0), ("easy", 5000)]
)
def test_an_impossible_request_is_refused_with_a_next_step(kind, minutes):
    with pytest.raises(CoachError, match=r"Choose from|Allow more time|Give another length"):
        build("running", kind, minutes)


def test_ids_are_short_unique_and_differ_between_plans():
    plan = generate_plan(ATHLETE)
    ids = [workout.id for workout in plan.workouts]
    first = plan.workouts[0]

    assert len(set(ids)) == len(ids)
    assert max(map(len, ids)) <= 12
    assert new_workout_id(plan, first.date, first.sport) not in ids
    assert not set(ids) & {workout.id for workout in generate_plan(ATHLETE, previous=plan).workouts}
    assert generate_plan(ATHLETE) == plan


def test_easy_heart_rate_is_anything_up_to_the_top_of_zone_two():
    easy = build("running", "easy").steps[0].hr

    assert easy.low < 100
    assert easy.high == ATHLETE.zones.run_hr[1].high - 1
