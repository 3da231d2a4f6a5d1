from datetime import timedelta
from math import exp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.records.health import Wellness
from coach.records.profile import Profile
from coach.records.zones import TrainingHistory
from coach.training.fitness import fitness_band, form_band, ratio_band
from coach.training.history import History
from coach.training.intensity import intensity_split, monotony
from coach.training.readiness import AS_PLANNED, HOLD_BACK, readiness_on
from tests.coach.training.sessions import TODAY, done, history_with

STEADY = [50] * 60
# Three to six sessions a week, spread over it, each within half of the athlete's usual load.
WEEK_SHAPES = ("1010100", "0101011", "1101010", "1110110", "0111111")


@st.composite
def usual_weeks(draw):
    usual, turn = draw(st.integers(35, 90)), draw(st.integers(0, 6))
    week = [usual * draw(st.floats(0.7, 1.4)) * int(day) for day in draw(st.sampled_from(WEEK_SHAPES))]
    return week[turn:] + week[:turn]


def readiness(loads, *wellness, cap=None):
    return readiness_on(history_with(loads), {day.date: day for day in wellness}, TODAY, cap)


def hrv(values):
    return [
        Wellness(date=TODAY - timedelta(days=ago), hrv_rmssd_ms=ms) for ago, ms in enumerate(values[::-1])
    ]


def test_a_constant_load_is_its_own_fitness_from_the_first_day():
    history = history_with(STEADY)
    for metrics in history.metrics_between(TODAY - timedelta(days=99), TODAY):
        assert (metrics.fitness, metrics.fatigue, metrics.form) == pytest.approx((50, 50, 0))


def test_a_big_day_moves_fitness_and_fatigue_at_once_and_form_the_day_after():
    history = history_with([*STEADY, 150, 0])
    big_day, next_day = history.metrics_between(TODAY - timedelta(days=1), TODAY)
    assert (big_day.fitness, big_day.fatigue, big_day.form) == pytest.approx((52.35, 63.31, 0), abs=0.01)
    assert next_day.form == pytest.approx(-10.96, abs=0.01)


def test_one_long_run_does_not_make_a_newcomer_fit():
    assert history_with([140]).metrics_on(TODAY).fitness < 15


@pytest.mark.parametrize(
    ("loads", "ratio"), [([50] * 27, None), ([50] * 28, 1), ([9] * 28, None), ([50] * 21 + [100] * 7, 1.6)]
)
def test_the_load_ratio_needs_28_days_of_real_training(loads, ratio):
    assert history_with(loads).metrics_on(TODAY).acwr == pytest.approx(ratio)


def test_bands_change_at_their_bounds():
    forms = [form_band(form) for form in (-26, -25, -10, 5, 15, 25, 26)]
    assert forms == [
        "overreached",
        "productive",
        "productive",
        "neutral",
        "fresh",
        "race_ready",
        "detraining",
    ]
    assert [fitness_band(fitness) for fitness in (19, 20, 101)] == ["beginner", "developing", "elite"]
    assert [ratio_band(ratio) for ratio in (0.79, 1.3, 1.5, 1.51)] == ["low", "normal", "caution", "spike"]


def test_a_projection_is_what_doing_the_plan_would_give():
    planned = {TODAY + timedelta(days=ahead): 80 for ahead in range(10)}
    projected = history_with([*STEADY, 0]).project(planned, max(planned))[-1]
    lived = history_with([*STEADY, *[80] * 10]).metrics_on(TODAY)
    assert (projected.fitness, projected.form, projected.acwr) == pytest.approx(
        (lived.fitness, lived.form, lived.acwr)
    )


def test_a_day_that_a_service_hid_is_not_a_rest_day():
    past = TrainingHistory(hidden_days=[TODAY - timedelta(days=ago) for ago in range(3)])
    history = history_with([*STEADY, 0, 0, 0], past)
    assert history.metrics_on(TODAY).fatigue == pytest.approx(50)
    assert readiness_on(history, {}, TODAY).confidence == "low"


def test_readiness_is_the_weighted_mean_of_the_inputs_that_exist():
    alone = readiness(STEADY)
    assert (alone.score, alone.confidence) == (80, "medium")
    tired = readiness(STEADY, Wellness(date=TODAY, sleep=2, energy=2, soreness=4))
    assert (tired.score, tired.band, tired.confidence) == (58, "hold_back", "high")


@pytest.mark.parametrize(("last_week", "ceiling"), [(91, 48), (100, 43), (200, 30)])
def test_a_spike_caps_readiness_however_good_the_athlete_feels(last_week, ceiling):
    great = Wellness(date=TODAY, sleep=5, energy=5, soreness=1)
    assert readiness([*STEADY, *[last_week] * 7], great).score == ceiling


def test_stale_data_keeps_the_score_but_calls_nobody_primed():
    result = readiness([*STEADY, *[0] * 12])
    assert (result.score, result.band, result.confidence) == (
        round((20 * 95 + 25 * 80) / 45),
        "as_planned",
        "low",
    )


def test_a_health_cap_leaves_the_uncapped_score_visible():
    result = readiness(STEADY, cap=25)
    assert (result.score, result.uncapped_score, result.limited_by) == (25, 80, "health")


@pytest.mark.parametrize(("deviations", "score"), [(1, 80), (-0.4, 80), (-1, 50), (-2, 20)])
def test_hrv_is_judged_against_the_athletes_own_month(deviations, score):
    month = [60 * exp(0.1), 60 * exp(-0.1)] * 14
    result = readiness(STEADY, *hrv(month + [60 * exp(0.1018 * deviations)] * 7))
    assert result.inputs["hrv"] == pytest.approx(score, abs=0.1)


def test_a_few_hrv_readings_are_no_baseline():
    assert "hrv" not in readiness(STEADY, *hrv([60] * 10)).inputs


@settings(max_examples=40)
@given(usual_weeks())
def test_steady_training_is_fit_to_train(week):
    history = history_with(week * 12)
    scores = [readiness_on(history, {}, TODAY - timedelta(days=ago)).score for ago in range(7)]
    assert min(scores) >= HOLD_BACK
    assert sum(scores) / 7 >= AS_PLANNED


@settings(max_examples=40)
@given(usual_weeks(), st.floats(1.9, 3))
def test_an_overload_week_is_not(week, factor):
    assert readiness(week * 8 + [load * factor for load in week]).score < HOLD_BACK


def test_the_split_uses_time_in_zone_where_there_are_streams_and_the_class_elsewhere():
    hr = {"first": 140, "step": 10, "seconds": [1800, 0, 0, 600, 1200]}
    week = [done(1, rpe=8, streams={"hr": hr}), done(2, 40, rpe=3), done(3, sport="climbing", rpe=8)]
    split = intensity_split(History(week, Profile(lthr=189), TODAY), TODAY - timedelta(days=6), TODAY)
    assert (split.low_min, split.moderate_min, split.high_min) == (70, 10, 20)


def test_monotony_is_finite_for_identical_days_and_unknown_for_none():
    assert monotony([70, 0] * 3) == pytest.approx(1)
    assert monotony([50] * 7) == 10
    assert monotony([0] * 7) is None
