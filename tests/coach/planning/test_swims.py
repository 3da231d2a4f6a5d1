"""Swims: whole lengths in any pool, at any level and length."""

import pytest

from coach.planning.workouts import edits
from coach.planning.workouts.builders import named_workout
from coach.planning.workouts.disciplines import SWIMMING
from coach.planning.workouts.swims import minutes_to_swim, shortest_swim_min, swim_library, swim_workout
from coach.records.base import CoachError
from coach.records.profile import Profile
from coach.records.zones import Range
from tests.athletes import MONDAY, situation_of

SWIMMERS = {
    "new": Profile(experience="beginner"),
    "untested, long course": Profile(current_weekly_swim_min=90, pool_length_m=50),
    "fast, yards": Profile(css=75, units="imperial"),
    "slow, 33 m": Profile(css=220, pool_length_m=33.33),
}
USUAL = situation_of(Profile(css=110))


def swim(kind, minutes=45, situation=USUAL, progress=0.4):
    return swim_workout(situation, "w", MONDAY, kind, minutes, progress)


def test_the_discipline_offers_every_template():
    assert set(SWIMMING.kinds) == set(swim_library().kinds)


@pytest.mark.parametrize("level", SWIMMERS)
def test_every_kind_fills_its_time_with_whole_lengths(level):
    situation = situation_of(SWIMMERS[level])
    pool = situation.profile.pool
    for kind, template in swim_library().kinds.items():
        shortest = shortest_swim_min(situation, kind)
        assert shortest <= (45 if kind == "css_test" else 15), kind
        for minutes, progress in ((shortest, 1), (47, 0), (75, 1), (240, 0.5)):
            workout = swim(kind, minutes, situation, progress)
            assert workout.duration_min == minutes
            assert any(step.effort == template.effort for step in workout.flat_steps)
            for step in workout.flat_steps:
                if step.effort != "rest" and kind != "open_water":
                    assert abs(step.distance_m - pool.whole(step.distance_m)) <= 0.5
                assert not step.pace_s_per_km or situation.profile.css


@pytest.mark.parametrize(
    ("kind", "fast", "slow"),
    [("recovery", 125, 130), ("easy", 118, 122), ("threshold", 110, 110), ("fast", 105, 107)],
)
def test_paces_follow_critical_swim_speed(kind, fast, slow):
    main = next(step for step in swim(kind).flat_steps if step.pace_s_per_km)

    assert main.pace_s_per_km == Range(low=10 * fast, high=10 * slow)


def test_load_goes_with_the_cube_of_speed_and_rests_have_none():
    steps = swim("easy").flat_steps
    main = next(step for step in steps if step.pace_s_per_km)

    assert main.load == pytest.approx(100 * main.duration_s / 3600 * (110 / 120) ** 3, rel=0.01)
    assert {step.load for step in steps if step.effort == "rest"} == {0}


def test_a_new_swimmer_gets_short_repeats_and_is_sent_to_lessons():
    workout = swim("easy", 25, situation_of(SWIMMERS["new"]), progress=0)

    assert max(step.distance_m or 0 for step in workout.flat_steps) <= 100
    assert "lessons" in workout.purpose
    assert "lessons" not in swim("easy").purpose
    assert "alone" in swim("open_water").purpose


def test_a_test_that_does_not_fit_names_the_time_it_needs():
    with pytest.raises(CoachError, match=f"at least {shortest_swim_min(USUAL, 'css_test')} min"):
        named_workout(USUAL, "w", MONDAY, "swimming", "css_test", 15)


@pytest.mark.parametrize("metres", [1000, 1800, 2500, 3800])
def test_a_long_swim_can_be_sized_by_distance(metres):
    assert (
        metres <= 1000 * swim("long", minutes_to_swim(USUAL, metres), progress=1).distance_km < metres + 350
    )


def test_an_eased_swim_stays_a_swim_in_whole_lengths():
    easy = edits.made_easy(swim("threshold"), USUAL)
    shorter = edits.shortened_to(swim("threshold"), 30)

    assert (easy.title, easy.hard, easy.duration_min) == ("Aerobic swim", False, 45)
    assert (shorter.kind, shorter.hard, shorter.duration_min) == ("threshold", True, 30)
    assert 1000 * shorter.distance_km % 25 == 0
    assert not edits.shortened_to(swim("css_test"), 25).is_test


def test_a_first_test_or_another_pool_remakes_a_swim_in_the_same_time():
    guessed = swim("threshold", situation=situation_of(SWIMMERS["new"]))

    tested = edits.retargeted(guessed, USUAL)
    in_yards = edits.retargeted(tested, situation_of(Profile(css=110, pool_length_m=22.86)))

    assert (tested.duration_min, in_yards.duration_min) == (45, 45)
    assert tested.distance_km > 1.3 * guessed.distance_km
    assert in_yards.pool.name == "25 yd"
    assert edits.retargeted(tested, USUAL) == tested
