import pytest

from coach.training.performance import threshold_speed_ms
from tests.coach.training.sessions import done, scored

HEART = {"max_hr": 190, "resting_hr": 50, "lthr": 170}


@pytest.mark.parametrize(
    ("hr", "rpe"), [(119, 2), (120, 3), (135, 3), (136, 4), (156, 5), (170, 6), (180, 7), (188, 8), (194, 9)]
)
def test_heart_rate_gives_the_effort(hr, rpe):
    assert scored(done(avg_hr=hr), max_hr=200).rpe == rpe


@pytest.mark.parametrize(
    ("points", "rpe"), [(20, 2), (30, 4), (60, 5), (90, 6), (120, 7), (150, 8), (180, 9)]
)
def test_relative_effort_gives_the_effort(points, rpe):
    assert scored(done(relative_effort=points)).rpe == rpe


@pytest.mark.parametrize(
    ("notes", "rpe"),
    [
        ("recovery jog", 2),
        ("30 min recovery run", 2),
        ("Easy one", 3.5),
        ("steady", 5.5),
        ("easy warm-up, then tough", 7.5),
        ("went all-out", 9.5),
        ("not too hard", 4),
        ("didn't feel hard, easy really", 3.5),
        ("hard-packed snow", 4),
        ("Richard came along", 4),
        ("intervals with 2 min recovery", 7),
    ],
)
def test_words_give_the_effort(notes, rpe):
    assert scored(done(notes=notes)).rpe == rpe


@pytest.mark.parametrize(
    ("fields", "rpe", "in_doubt"),
    [
        ({"avg_hr": 185, "notes": "easy", "rpe": 3}, 3, False),
        ({"avg_hr": 160, "notes": "easy"}, 5, False),
        ({"avg_hr": 160, "notes": "recovery, very hot"}, 2, False),
        ({"avg_hr": 175, "notes": "easy"}, 6, False),
        ({"avg_hr": 160, "notes": "hard intervals"}, 7.5, False),
        ({"avg_hr": 185, "notes": "easy"}, 7, True),
        ({"avg_hr": 125, "notes": "brutal"}, 9.5, True),
    ],
)
def test_heart_rate_and_words_are_reconciled(fields, rpe, in_doubt):
    session = scored(done(**fields), max_hr=200)
    assert (session.rpe, session.effort_in_doubt) == (rpe, in_doubt)


def test_on_a_treadmill_relative_effort_comes_before_words_and_pace_is_not_used():
    fields = {"notes": "easy", "relative_effort": 100, "distance_m": 12_000}
    indoors = scored(done(surface="treadmill", **fields), vdot=45)
    assert (indoors.rpe, indoors.load_method) == (6, "rpe")
    assert scored(done(**fields), vdot=45).rpe == 3.5


def test_an_activitys_own_peak_is_never_taken_as_max_hr():
    assert scored(done(avg_hr=140, max_hr=145)).rpe_source == "default"


def test_quality_races_and_real_intervals_are_hard():
    assert not scored(done(rpe=6)).hard
    assert scored(done(rpe=7)).hard
    assert scored(done(rpe=3, race=True)).effort_class == "race"
    assert scored(done(rpe=4, streams={"has_intervals": True})).hard


def test_an_hour_at_threshold_is_100_by_every_method():
    sessions = [
        scored(done(sport="cycling", weighted_power_w=250), ftp=250),
        scored(done(distance_m=threshold_speed_ms(50) * 3600), vdot=50),
        scored(done(avg_hr=170), **HEART),
        scored(done(rpe=8)),
    ]
    assert [session.load_method for session in sessions] == ["power", "pace", "hr", "rpe"]
    assert [session.load for session in sessions] == pytest.approx([100] * 4)
    assert all(session.hard for session in sessions[:2])


def test_an_hour_at_150_beats_is_63_3_and_a_little_more_for_a_woman():
    assert round(scored(done(avg_hr=150), **HEART).load, 1) == 63.3
    assert round(scored(done(avg_hr=150), gender="female", **HEART).load, 1) == 65.6


def test_a_timer_stop_adds_no_load():
    ride = done(sport="cycling", weighted_power_w=200, elapsed_s=7200)
    assert scored(ride, ftp=200).load == pytest.approx(100)


@pytest.mark.parametrize(("known", "method"), [({"vdot": 43}, "pace"), (HEART, "hr")])
def test_running_power_is_never_scored_against_a_cycling_ftp(known, method):
    run = done(minutes=40, distance_m=6700, avg_hr=138, avg_power_w=310, weighted_power_w=312)
    session = scored(run, ftp=200, **known)
    assert session.load_method == method
    assert session.load < 55


def test_hills_count_through_grade_adjusted_speed():
    run = done(distance_m=9000, streams={"avg_graded_speed_ms": threshold_speed_ms(45)})
    assert scored(run, vdot=45).load == pytest.approx(100)


@pytest.mark.parametrize(
    "fields",
    [
        {"distance_m": 60_000},
        {"distance_m": 40},
        {"avg_hr": 255},
        {"sport": "cycling", "weighted_power_w": 2000},
    ],
)
def test_an_impossible_reading_falls_back_to_the_next_method(fields):
    assert scored(done(**fields), vdot=45, ftp=200, **HEART).load_method == "rpe"


@pytest.mark.parametrize(("minutes", "intensity"), [(45, 1.10), (46, 1.05), (121, 0.95), (241, 0.85)])
def test_long_sessions_cap_the_intensity_of_a_rating(minutes, intensity):
    session = scored(done(minutes=minutes, rpe=10))
    assert session.load == pytest.approx(100 * minutes / 60 * intensity**2)
    assert session.base_effort_au == 10 * minutes


@pytest.mark.parametrize(
    ("fields", "systemic", "legs", "default_rpe"),
    [
        ({}, 100, 100, 4),
        ({"surface": "treadmill"}, 100, 90, 6),
        ({"surface": "trail"}, 105, 110, 5),
        ({"sport": "cycling"}, 85, 35, 4),
        ({"sport": "swimming"}, 70, 10, 5),
        ({"sport": "hiking"}, 60, 50, 4),
        ({"sport": "hiking", "distance_m": 4000, "ascent_m": 400}, 60, 60, 4),
        ({"sport": "climbing"}, 60, 10, 6),
        ({"sport": "strength"}, 55, 40, 6),
        ({"sport": "strength", "notes": "Squats and bench"}, 55, 60, 6),
        ({"sport": "strength", "notes": "upper body, no squats"}, 55, 25, 6),
        ({"sport": "crossfit"}, 75, 55, 7),
        ({"sport": "yoga"}, 35, 10, 2),
        ({"sport": "walking"}, 20, 10, 2),
        ({"sport": "curling"}, 70, 30, 5),
    ],
)
def test_each_sport_loads_the_body_and_the_legs_in_its_own_way(fields, systemic, legs, default_rpe):
    session = scored(done(rpe=8, **fields))
    assert (session.load, session.leg_load) == pytest.approx((systemic, legs))
    assert scored(done(**fields)).rpe == default_rpe


def test_the_systemic_multiplier_applies_only_to_ratings():
    session = scored(done(sport="cycling", avg_hr=170), **HEART)
    assert (session.load, session.leg_load) == pytest.approx((100, 35))


def test_for_climbing_a_rating_comes_before_heart_rate_and_for_swimming_it_does_not():
    assert scored(done(sport="climbing", avg_hr=110, rpe=8), **HEART).load_method == "rpe"
    assert scored(done(sport="swimming", avg_hr=110, rpe=8), **HEART).load_method == "hr"


def test_an_ebike_ride_without_power_is_light():
    session = scored(done(sport="cycling", ebike=True, avg_power_w=240), ftp=200)
    assert session.effort_class == "easy"
    assert session.load < 30


def test_an_athlete_can_override_one_multiplier():
    session = scored(done(sport="climbing", rpe=8), multipliers={"climbing": {"legs": 0.5}})
    assert (session.load, session.leg_load) == pytest.approx((60, 50))


def test_a_pause_left_inside_the_duration_adds_no_load_unless_the_athlete_set_that_duration():
    ride = done(minutes=120, sport="cycling", weighted_power_w=200, streams={"paused_s": 3600})
    assert scored(ride, ftp=200).load == pytest.approx(100)
    assert scored(ride.replace(duration_s=5400, corrected=["duration_s"]), ftp=200).load == pytest.approx(150)
